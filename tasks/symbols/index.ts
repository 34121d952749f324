export { checkSymbolSources } from './check-sources';
export { type LibraryQuery, type SymbolFinder, openSymbolSources, statusOfMiss } from './finder';
export type { Found, SymbolFile } from './search-source';

export { checkSymbolSources } from './check-sources';
export { type LibraryQuery, type SymbolFinder, openSymbolSources, statusOfMiss } from './finder';
export type * from './formats/types';
export { buildIdsDiffer, idFromGuid, normalizeId } from './ids';
export type { Found, SymbolFile } from './search-source';
export { readSymbolFile } from './symbol-file';

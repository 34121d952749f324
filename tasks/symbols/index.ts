export { type Cache, clearCache, type Key } from './cache';
export { WriteError } from './errors';
export { type LibraryQuery, type SymbolFinder, openSymbolSources, statusOfMiss } from './finder';
export { isRemote, placeOf } from './location';
export type { Found, SymbolFile } from './search-source';
export { checkSymbolSources } from './sources/check';

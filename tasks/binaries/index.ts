export { buildIdsDiffer, idFromGuid, normalizeId } from './ids';
export { readSymbolFile } from './read';
export type * from './types';

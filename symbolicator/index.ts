// The only file here that tasks/ imports: types, and small helpers that both sides need. The code that reads
// profiles is not behind it. The wrapper loads that from the bundle that the pin names, as a `Symbolicator`.
export type * from './interface/comparison';
export type * from './interface/costs';
export * from './interface/findings';
export * from './interface/jit-advice';
export * from './interface/formats';
export type * from './interface/imported';
export type * from './interface/library';
export * from './interface/symbolicator';
export * from './io/is-gzip';
export * from './io/original';
export * from './interface/milliseconds';
export * from './interface/plain-text';
export * from './interface/result';
export * from './interface/thresholds';
export type * from './interface/quality';
export type * from './interface/resolver';
export type * from './interface/highlights';
export type * from './interface/source-options';
export { asJslb, jsonPartsOf } from './jslb/in-memory';
export { isTooDense, TOO_DENSE } from './limits';
export { Checkout } from './sources/checkout';
export { locateBuildPaths } from './sources/build-paths';
export { nameRepository, parseRepositoryPath } from './sources/repository';

// The only file here that tasks/ imports: types, and small helpers that both sides need. The code that reads
// profiles is not behind it. The wrapper loads that from the bundle that the pin names, as a `Symbolicator`.
export * from './formats';
export * from './interface';
export * from './is-gzip';
export * from './plain-text';
export * from './result';
export * from './quality/thresholds';
export type * from './quality/types';
export type * from './highlights/types';
export type * from './sources/options';
export { isTooDense, TOO_DENSE } from './limits';
export { Checkout } from './sources/checkout';
export { locateBuildPaths } from './sources/build-paths';
export { nameRepository, parseRepositoryPath } from './sources/repository';

// The only file here that tasks/ imports. The code that reads profiles is not behind it:
// the wrapper loads that from the bundle that the pin names, as a `Symbolicator`.
export * from './formats';
export * from './interface';
export * from './result';
export * from './quality/thresholds';
export type * from './quality/types';
export type * from './highlights/types';
export type * from './sources/options';

// The only file here that other layers import. Nothing behind it loads a large library before it needs one.
export * from './atomic-file';
export type * from './context';
export * from './download';
export * from './errors';
export * from './files';
export * from './leftovers';
export * from './once';
export * from './pass-signals';
export * from './privacy';
export * from './processes';
export * from './rpc';
export * from './run-foreground';
export * from './run-program';
export * from './signals';
export * from './text';
export * from './usage-error';
export * from './v8-flags';
export * from './work-dir';

export interface Log {
  info(message: string): void;
  warn(message: string): void;
  /** Called as each profile of a batch ends. The last call has `done === total`. */
  progress?(done: number, total: number): void;
}

/** What a frontend (the command line, the action, a harness) lends to the work. */
export interface Context {
  env: NodeJS.ProcessEnv;
  log: Log;
  /** Aborted on SIGINT and SIGTERM. Work then stops, and cleans up after itself. */
  signal: AbortSignal;
  /** Whether profsym is the program, not a library in another, and so may change V8's settings. */
  ownsProcess?: boolean;
}

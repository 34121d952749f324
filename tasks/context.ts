export interface Log {
  info(message: string): void;
  warn(message: string): void;
}

/** What a front (the command line, the action, a harness) lends to the work. */
export interface Context {
  env: NodeJS.ProcessEnv;
  log: Log;
  /** Aborted on SIGINT and SIGTERM. Work then stops, and cleans up after itself. */
  signal: AbortSignal;
}

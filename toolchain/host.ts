/** What the caller lends to the toolchain. */
export interface Host {
  env: NodeJS.ProcessEnv;
  log: { info(message: string): void; warn(message: string): void };
  signal: AbortSignal;
}

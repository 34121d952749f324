/** For a temporary file. Loading node:crypto would cost each worker more than a small profile does. */
export function uniqueName(): string {
  return `profsym-${process.pid.toString(36)}${Math.random().toString(36).slice(2)}`;
}

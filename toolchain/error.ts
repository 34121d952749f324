/** A tool can't be had, built or pinned. The message gives the cause and the next step. */
export class ToolchainError extends Error {
  override readonly name: string = 'ToolchainError';
}

/** Something was there, but it is not what it must be: wrong bytes, or a wrong binary. */
export class FailedCheck extends ToolchainError {}

/** It can't be had just now, but nothing failed a check, so something else may stand in. */
export const isUnavailable = (error: unknown): error is ToolchainError =>
  error instanceof ToolchainError && !(error instanceof FailedCheck);

export const messageOf = (error: unknown): string => (error as Error)?.message || String(error);

export const codeOf = (error: unknown): string => String((error as NodeJS.ErrnoException)?.code ?? '');

export const isOutOfSpace = (error: unknown): boolean =>
  ['ENOSPC', 'EDQUOT', 'EFBIG'].includes(codeOf(error));

/** Runs `work`, and turns a fault of the file system into a message that starts with `what`. */
export async function explainingFaults<T>(what: string, wayOut: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof ToolchainError || !(error as NodeJS.ErrnoException)?.syscall) throw error;
    const advice = isOutOfSpace(error) ? 'Free some space' : 'Make that place writable';
    throw new ToolchainError(`${what}: ${messageOf(error)}. ${advice}, or ${wayOut}.`, { cause: error });
  }
}

/** The way out when a tool can't be built from source. */
export function insteadOfBuilding(tool: string): string {
  if (!['samply', 'dump_syms'].includes(tool)) return 'pin an archive of it';
  const [flag, variable] = [tool.replace('_', '-'), tool.toUpperCase()];
  return `name a ${tool} of your own with --${flag} PATH or PROFSYM_${variable}`;
}

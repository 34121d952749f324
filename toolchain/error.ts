import { errorText, isDiskFull } from '../base';

/** A tool can't be had, built or pinned. The message gives the cause and the next step. */
export class ToolchainError extends Error {
  override readonly name: string = 'ToolchainError';
}

/** Something was there, but it is not what it must be: wrong bytes, or a wrong binary. */
export class FailedCheck extends ToolchainError {}

/** It can't be had just now, but nothing failed a check, so something else may stand in. */
export const isUnavailable = (error: unknown): error is ToolchainError =>
  error instanceof ToolchainError && !(error instanceof FailedCheck);

/** Runs `work`, and turns a fault of the file system into a message that starts with `what`. */
export async function explainFileErrors<T>(
  what: string,
  alternative: string,
  work: () => Promise<T>,
): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const { syscall, path } = (error ?? {}) as NodeJS.ErrnoException;
    if (!syscall) throw error;
    const advice = isDiskFull(error) ? 'Free some space' : 'Make that place writable';
    const cause = path ? `${path}: ${errorText(error)}` : errorText(error);
    throw new ToolchainError(`${what}: ${cause}. ${advice}, or ${alternative}.`, { cause: error });
  }
}

/** The way out when a tool can't be built from source. */
export function insteadOfBuilding(tool: string): string {
  if (!['samply', 'dump_syms'].includes(tool)) return 'pin an archive of it';
  const [flag, variable] = [tool.replace('_', '-'), tool.toUpperCase()];
  return `name a ${tool} of your own with --${flag} PATH or PROFSYM_${variable}`;
}

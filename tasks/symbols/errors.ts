import { errorText } from '../../base';
import type { LibraryStatus } from '../../symbolicator';

/** The temporary folder took no more. It says nothing about the symbols, so it ends the search as an error. */
export class WriteError extends Error {
  readonly advice = 'Free some space there, or set TMPDIR (TEMP on Windows) to another folder';

  constructor(cause: unknown) {
    super(`symbols can't be saved in the temporary folder: ${errorText(cause)}`, { cause });
  }
}

/** For a `catch` that takes any other error as the source's fault. */
export function rethrowWriteError(error: unknown): undefined {
  if (error instanceof WriteError) throw error;
}

/** A refusal by the system, such as a lack of permission, says nothing against the file itself. */
export function statusOfError(error: unknown): LibraryStatus {
  rethrowWriteError(error);
  if (error instanceof SourceError) return error.status;
  const { syscall, code } = error as NodeJS.ErrnoException;
  if (!syscall) return 'corrupt';
  return code === 'ENOENT' || code === 'ELOOP' ? 'missing' : 'unreachable';
}

/** A source as a whole can't be searched. */
export class SourceError extends Error {
  constructor(
    readonly status: LibraryStatus,
    cause: string,
  ) {
    super(cause);
  }
}

import { errorText, isDiskFull } from '../../base';
import type { LibraryStatus } from '../../symbolicator';

/** A refusal by the system, such as a full disk, says nothing against the file itself. */
export function statusOfError(error: unknown): LibraryStatus {
  const { syscall, code } = error as NodeJS.ErrnoException;
  if (!syscall) return 'corrupt';
  return code === 'ENOENT' || code === 'ELOOP' ? 'missing' : 'unreachable';
}

/** Sources are only read, so a full disk is the one that they are unpacked to. */
export function causeOf(error: unknown): string {
  const cause = errorText(error);
  return isDiskFull(error)
    ? `no room to unpack it: ${cause}; set TMPDIR (TEMP on Windows) to a larger disk`
    : cause;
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

/** A fault of the input. The message gives the cause and the place; the caller adds the file and next step. */
export class ProfileError extends Error {
  override readonly name = 'ProfileError';
}

/** The input may be sound, but is more than we take. The message names the limit. */
export class LimitError extends ProfileError {}

/** The disk refused a result or a temporary file. */
export class WriteError extends Error {
  override readonly name = 'WriteError';

  constructor(cause: unknown) {
    super(messageOf(cause), { cause });
  }
}

export function messageOf(error: unknown): string {
  return (error as Error | undefined)?.message ?? String(error);
}

export function describeUnreadable(file: string, error: unknown): string {
  const fromSystem = typeof (error as NodeJS.ErrnoException | undefined)?.syscall === 'string';
  const nextStep = fromSystem
    ? 'Check its path and permissions.'
    : error instanceof LimitError
      ? 'Capture fewer threads, fewer markers or less time.'
      : 'Check that its program finished writing it, and capture it again.';
  return `${file} can't be read: ${messageOf(error)}. ${nextStep}`;
}

/** Wrong usage, or a run that can't start: exit code 2. The message gives the cause and the next step. */
export class UsageError extends Error {
  override readonly name = 'UsageError';
}

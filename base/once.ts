/** Runs `work` at the first call, and gives every call its result. */
export function once<T extends object>(work: () => T): () => T {
  let result: T | undefined;
  return () => (result ??= work());
}

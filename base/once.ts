/** Runs `work` at the first call, and gives every call its result. */
export function once<T extends object | string>(work: () => T): () => T {
  let result: T | undefined;
  return () => (result ??= work());
}

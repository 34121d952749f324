/** Runs `work` at the first call, and gives every call its result. */
export function once<T extends object | string>(work: () => T): () => T {
  let result: T | undefined;
  return () => (result ??= work());
}

/** The same, for each key: `work` runs only if `results` lacks that key. */
export function oncePerKey<K, V>(results: Map<K, V>, key: K, work: () => V): V {
  if (!results.has(key)) results.set(key, work());
  return results.get(key) as V;
}

// A raw capture's stack dumps hold the program's memory, and its environment with any secrets.
import type { Content } from './classify';

/** For one that is too damaged to tell, and for the parts that `perf record --threads` writes, which have no mark. */
const PERF_NAME = /(^|\/)perf\.data(\.old|\.gz|\.zst|\/data(\.\d+)?)?$/;

export function isRawCapture(name: string, content: Content | { kind: string }): boolean {
  return ('importer' in content && content.importer !== undefined) || PERF_NAME.test(name);
}

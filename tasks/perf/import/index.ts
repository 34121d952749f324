// Captures are what a profiler leaves in place of a profile. Each gives a new profile, and is never replaced.
import { statSync } from 'node:fs';
import path from 'node:path';
import { compressionOf, gunzipHead } from '../../archives/compression';
import type * as importer from './import-capture';

/** Most runs have no capture, so the code for it is loaded late. */
export const importCapture: typeof importer.importCapture = async (...args) =>
  (await import('./import-capture')).importCapture(...args);

/** `perf-data` needs `importCapture`. The symbolicator reads a `simpleperf-trace` itself. */
export type CaptureKind = 'perf-data' | 'simpleperf-trace';

/** `head` is a file's first 256 bytes, which is enough to see into a gzipped one. */
export function sniffCapture(head: Buffer): CaptureKind | undefined {
  const text = (compressionOf(head) === 'gzip' ? gunzipHead(head) : head).toString('latin1', 0, 10);
  if (/^(PERFILE2|2ELIFREP)/.test(text)) return 'perf-data';
  return text === 'SIMPLEPERF' ? 'simpleperf-trace' : undefined;
}

/** Whether a file that is too short to tell by its content was meant to be a capture. */
export function isNamedLikeCapture(fileName: string): boolean {
  return /^perf.*\.data$|\.perf\.data$/.test(fileName);
}

/** The name of the profile that is made from a capture. Treeherder links only names that start `profile_`. */
export function captureResultName(fileName: string): string {
  return `profile_${fileName.replace(/^profile_/, '')}.json.gz`;
}

/** The `binary_cache` folders that simpleperf's scripts left beside these captures, as symbol sources. */
export function binaryCachesBeside(captures: string[]): string[] {
  const candidates = new Set(captures.map((file) => path.resolve(path.dirname(file), 'binary_cache')));
  return [...candidates].filter((dir) => statSync(dir, { throwIfNoEntry: false })?.isDirectory());
}

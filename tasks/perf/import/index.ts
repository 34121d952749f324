import { statSync } from 'node:fs';
import path from 'node:path';
import type * as importer from './import-capture';
import type * as lister from './list-series';

/** Most runs have no capture, so the code for it is loaded late. */
export const importCapture: typeof importer.importCapture = async (...args) =>
  (await import('./import-capture')).importCapture(...args);
export const listSeries: typeof lister.listSeries = async (...args) =>
  (await import('./list-series')).listSeries(...args);

/** The `binary_cache` folders that simpleperf's scripts left beside these captures, as symbol sources. */
export function binaryCachesBeside(captures: string[]): string[] {
  const candidates = new Set(captures.map((file) => path.resolve(path.dirname(file), 'binary_cache')));
  return [...candidates].filter((dir) => statSync(dir, { throwIfNoEntry: false })?.isDirectory());
}

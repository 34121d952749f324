import type { ProfileResult } from '../interface/result';
import type { FormatEntry } from './format';

/** Thrown by a reader that finds only inside a container that there is nothing for it to read. */
export class Declined extends Error {
  constructor(readonly resultFor: (file: string) => ProfileResult) {
    super();
  }
}

/** What to say after the file's name, if its version is not among those that are read. */
export function refusalOf({ title, versions }: FormatEntry, version: number): string | undefined {
  if (!versions) return undefined;
  const { min, max } = versions;
  if (Number.isInteger(version) && version >= min && version <= max) return undefined;
  const nextStep =
    version > max
      ? 'Pin a newer symbolicator (`profsym pins bump symbolicator VERSION`), or pass a profiler-edit.js that knows the format as --engine.'
      : 'Pass a profiler-edit.js as --engine, or load it in the Firefox Profiler and save it again.';
  return `has ${title} format ${version}, and this symbolicator reads ${title} formats ${min} to ${max}. ${nextStep}`;
}

// A capture's stack dumps hold the command's environment, so it is made in a private folder, not among the results.
import { existsSync, mkdirSync, mkdtempSync, readdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { errorText, UsageError } from '../../../base';

export const CAPTURE = 'perf.data';
export const PROFILE = `profile_${CAPTURE}.json.gz`;

/** The subfolder of each run. Without --runs there is one run, and no subfolder. */
export function runFolders(runs: number | undefined): string[] {
  return runs ? Array.from({ length: runs }, (_, index) => `run-${index + 1}`) : [''];
}

/** A comparison would take the runs that an earlier recording left for runs of this one. */
export function prepareResults(out: string, folders: string[]): void {
  let names: string[];
  try {
    mkdirSync(out, { recursive: true });
    names = readdirSync(out).filter((name) => /^run-\d+$/.test(name));
  } catch (error) {
    throw new UsageError(`Can't make the folder ${out}: ${errorText(error)}. Give --out a writable folder.`);
  }
  const stale = ['', ...names]
    .filter((name) => !folders.includes(name))
    .map((name) => path.join(out, name, PROFILE))
    .find((file) => existsSync(file));
  if (stale) {
    throw new UsageError(
      `${stale} is from an earlier recording, and would pass for a run of this one. Remove it, or give --out another folder.`,
    );
  }
}

/** It is no work folder, which a later run would clear: a capture that gave no profile stays here. */
export function makeCaptureFolder(): string {
  try {
    return mkdtempSync(path.resolve(tmpdir(), 'profsym-capture-'));
  } catch (error) {
    throw new UsageError(
      `Can't make a temporary folder in ${tmpdir()}: ${errorText(error)}. Set TMPDIR to a writable folder.`,
    );
  }
}

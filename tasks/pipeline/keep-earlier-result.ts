import { copyFile } from 'node:fs/promises';
import { discard, privacyOf, statOf, tempBeside } from '../../base';
import type { Handling, LibraryResult, ProfileResult } from '../../symbolicator';
import type { Input } from '../inputs/discover';
import { resultBeside } from '../inputs/plan';
import type { ProcessProfile, Result } from './job';

const EARLIER: Handling = { gzip: true, result: 'replaces' };

/**
 * Makes a profile of a capture, at `temp`. If an earlier run left a profile of the same capture, and its
 * stacks and names are no worse, the work goes on from that one: so a run with poorer symbols loses no name.
 */
export async function processBeside(
  capture: Input & Handling,
  temp: string,
  mirrored: boolean,
  process: ProcessProfile,
): Promise<Result> {
  const { file, label: name = capture.name } = capture;
  const importJob = { name, input: file, output: { path: temp, gzip: true, onlyIfImproved: false } };
  const fresh = await process(importJob, capture);
  const input = resultBeside(capture);
  if (!fresh.written || !statOf(input)) return fresh;

  const asItIs = capture.importer && (await process({ name, input }, EARLIER));
  if (asItIs && namesMore(fresh, asItIs)) {
    if (!isAsGood(asItIs, fresh) || isAsGood(fresh, asItIs)) return fresh;
    await copyFile(input, temp);
    return { ...asItIs, written: true, event: fresh.event };
  }

  const output = { path: tempBeside(temp, privacyOf(capture.stats)), gzip: true, onlyIfImproved: !mirrored };
  try {
    const earlier = await process({ name, input, output }, EARLIER);
    if (earlier.status === 'failed' || !isAsGood(earlier, fresh) || !isOfSameInput(earlier, fresh))
      return fresh;
    if (earlier.written) await copyFile(output.path, temp);
    return { ...earlier, event: fresh.event };
  } finally {
    await discard(output.path);
  }
}

/** An import that had no file of a library could only guess where its code lay, so it must not get names now. */
function namesMore(fresh: ProfileResult, earlier: ProfileResult): boolean {
  const hasNames = ({ status }: LibraryResult): boolean =>
    ['resolved', 'incomplete', 'exports-only'].includes(status);
  const named = new Set(earlier.libraries.filter(hasNames).map(({ breakpadId }) => breakpadId));
  return fresh.libraries.some((library) => hasNames(library) && !named.has(library.breakpadId));
}

/** Files' times don't survive a download, so the same capture is told by its threads and their samples. */
function isAsGood({ quality: earlier }: ProfileResult, { quality: fresh }: ProfileResult): boolean {
  if (!earlier || !fresh) return false;
  const [a, b] = [earlier, fresh].map(({ threads }) =>
    threads.map(({ pid, tid, samples }) => `${pid}/${tid}/${samples}`).join(),
  );
  const faults = ['brokenStack', 'unresolvedProgram'] as const;
  return a === b && faults.every((fault) => earlier.shares[fault] <= fresh.shares[fault]);
}

/** A conversion says what it was made of. One that had fewer source maps or binaries gives way. */
function isOfSameInput(
  { conversion: earlier }: ProfileResult,
  { conversion: fresh }: ProfileResult,
): boolean {
  return earlier?.checksum === fresh?.checksum && (earlier?.placed ?? 0) >= (fresh?.placed ?? 0);
}

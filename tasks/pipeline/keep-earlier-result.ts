import { copyFile } from 'node:fs/promises';
import { discard, statOf, tempBeside } from '../../base';
import type { ProfileResult } from '../../symbolicator';
import type { Work } from '../inputs/classify';
import type { Input } from '../inputs/discover';
import { placeOf, resultBeside } from '../inputs/plan';
import { processWork, type Result } from './process-profile';
import type { Batch } from './run-batch';

/**
 * Makes a profile of a capture, at `temp`. If an earlier run left a profile of the same capture, and its
 * stacks and names are no worse, the work goes on from that one: so a run with poorer symbols loses no name.
 */
export async function processCapture(capture: Input & Work, temp: string, batch: Batch): Promise<Result> {
  const { name, file } = capture;
  const importJob = { name, input: file, output: { path: temp, gzip: true, onlyIfImproved: false } };
  const fresh = await processWork(capture, importJob, batch);
  const input = resultBeside(placeOf(capture));
  if (!fresh.written || !statOf(input)) return fresh;

  const output = { path: tempBeside(temp), gzip: true, onlyIfImproved: !batch.options.out };
  try {
    const earlier = await processWork({ kind: 'profile', gzip: true }, { name, input, output }, batch);
    if (earlier.status === 'failed' || !isAsGood(earlier, fresh)) return fresh;
    if (earlier.written) await copyFile(output.path, temp);
    return earlier;
  } finally {
    await discard(output.path);
  }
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

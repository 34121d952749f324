// Whenever profsym is killed, each input is whole: the original, or a complete result.
import { constants } from 'node:fs';
import { copyFile, rename } from 'node:fs/promises';
import type { Task } from '../discover/plan';
import { discard, moveIntoPlace, replaceFile } from '../system/atomic-file';
import type { Batch } from './batch';
import { asFailed, causeOfLoss } from './failures';
import type { Result } from './process-work';

export interface Outcome {
  results: Result[];
  /** The file that holds them now. */
  output: string;
}

/** In place, a symbolic link stays one, and the file behind it is replaced. */
export function destinationOf({ input, unchanged, target }: Task, { options }: Batch): string {
  return !options.out && target === unchanged ? input.file : target!;
}

/** Moves `temp` into place if it holds results. Otherwise the input stays, and is copied to --out. */
export async function deliver(
  task: Task,
  results: Result[],
  temp: string | undefined,
  batch: Batch,
): Promise<Outcome> {
  const { input, unchanged, target } = task;
  const { signal } = batch.context;
  const lose = (isLost: (result: Result) => boolean, error: unknown): Result[] =>
    results.map((result) => (isLost(result) ? asFailed(result, causeOfLoss(error, batch)) : result));

  try {
    if (results.some(({ written }) => written)) {
      if (input.kind === 'profile' && target !== unchanged && !batch.options.out)
        await replaceAndRename(temp!, task);
      else await moveIntoPlace(temp!, destinationOf(task, batch));
      return { results, output: target! };
    }
  } catch (error) {
    results = lose(({ written }) => written, error);
  } finally {
    if (temp) await discard(temp);
  }

  const keptEarlierResult = input.kind === 'capture' && target && results[0].status !== 'failed';
  if (keptEarlierResult && !batch.options.out) return { results, output: target };
  try {
    if (batch.options.out) {
      signal.throwIfAborted();
      await replaceFile(unchanged, (copy) => copyFile(input.file, copy, constants.COPYFILE_FICLONE));
    }
  } catch (error) {
    // What can't be opened can't be copied either, and has its finding.
    results = lose(() => input.kind !== 'broken', error);
  }
  return { results, output: unchanged };
}

/** In this order x.json and x.json.gz never both exist, which the next run would refuse. */
async function replaceAndRename(temp: string, { unchanged, target }: Task): Promise<void> {
  await rename(unchanged, target!);
  try {
    await moveIntoPlace(temp, target!);
  } catch (error) {
    await rename(target!, unchanged);
    throw error;
  }
}

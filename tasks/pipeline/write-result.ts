// Whenever profsym is killed, each input is whole: the original, or a complete result.
import { constants } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { discard, prepareToReplace, renamePatiently, replaceFile } from '../../base';
import { hasChanged } from '../inputs/list-files';
import type { Task } from '../inputs/plan';
import { causeOfLoss, lose, STILL_BEING_WRITTEN } from './failures';
import type { Result } from './process-profile';
import type { Batch } from './run-batch';

export interface Outcome {
  results: Result[];
  /** The file that holds them now. */
  output: string;
}

/** In place, a symbolic link stays one, and the file behind it is replaced. */
export function destinationOf({ input, unchanged, target }: Task, { options }: Batch): string {
  return !options.out && target === unchanged ? input.file : target!;
}

/** Does the slow part of a delivery ahead, so that little time lies between the last look at the input and its end. */
export async function prepareDelivery(
  task: Task,
  results: Result[],
  temp: string | undefined,
  batch: Batch,
): Promise<Result[]> {
  try {
    const replaced = gainsSuffix(task, batch) ? task.unchanged : destinationOf(task, batch);
    if (results.some(isWritten)) await prepareToReplace(temp!, replaced);
    return results;
  } catch (error) {
    return lose(results, isWritten, causeOfLoss(error, batch));
  }
}

/** Moves `temp` into place if it holds results. Otherwise the input stays, and is copied to --out. */
export async function deliver(
  task: Task,
  results: Result[],
  temp: string | undefined,
  batch: Batch,
): Promise<Outcome> {
  const { input, unchanged, target } = task;
  try {
    if (hasChanged(input)) results = lose(results, () => true, STILL_BEING_WRITTEN);
    if (results.some(isWritten)) {
      if (gainsSuffix(task, batch)) await replaceAndRename(temp!, task);
      else await renamePatiently(temp!, destinationOf(task, batch));
      return { results, output: target! };
    }
  } catch (error) {
    results = lose(results, isWritten, causeOfLoss(error, batch));
  } finally {
    if (temp) await discard(temp);
  }

  const keptEarlierResult = input.kind === 'capture' && target && results[0].status !== 'failed';
  if (keptEarlierResult && !batch.options.out) return { results, output: target };
  try {
    if (batch.options.out) {
      batch.context.signal.throwIfAborted();
      await replaceFile(unchanged, (copy) => copyFile(input.file, copy, constants.COPYFILE_FICLONE));
    }
  } catch (error) {
    // What can't be opened can't be copied either, and has its finding.
    results = lose(results, () => input.kind !== 'broken', causeOfLoss(error, batch));
  }
  return { results, output: unchanged };
}

function isWritten({ written }: Result): boolean {
  return written;
}

/** Whether --gzip turns x.json into x.json.gz in place. */
function gainsSuffix({ input, unchanged, target }: Task, { options }: Batch): boolean {
  return input.kind === 'profile' && target !== unchanged && !options.out;
}

/** In this order x.json and x.json.gz never both exist, which the next run would refuse. */
async function replaceAndRename(temp: string, { unchanged, target }: Task): Promise<void> {
  await renamePatiently(unchanged, target!);
  try {
    await renamePatiently(temp, target!);
  } catch (error) {
    await renamePatiently(target!, unchanged);
    throw error;
  }
}

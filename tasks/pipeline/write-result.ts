// Whenever profsym is killed, each input is whole: the original, or a complete result.
import { constants } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import path from 'node:path';
import { discard, prepareToReplace, privacyOf, PUBLIC, renamePatiently, replaceFile } from '../../base';
import { needsOriginal, placeForOriginal, sayWhereKept } from '../../symbolicator';
import { resultGoesBeside } from '../inputs/discover';
import { hasChanged } from '../inputs/list-files';
import { gainsSuffix, type PlannedInput } from '../inputs/plan';
import { causeOfLoss, markFailed, STILL_BEING_WRITTEN } from './failures';
import type { Result } from './job';

export interface Outcome {
  /** The input's name. */
  name: string;
  results: Result[];
  /** The file that holds them now. */
  output: string;
}

/** In place, a symbolic link stays one, and the file behind it is replaced. */
export function destinationOf({ input, unchanged, mirrored, target }: PlannedInput): string {
  return !mirrored && target === unchanged ? input.file : target!;
}

/** Does the slow part of the move ahead, so that little time lies between the last look at the input and its end. */
export async function prepareResult(
  planned: PlannedInput,
  results: Result[],
  temp: string | undefined,
  signal: AbortSignal,
): Promise<Result[]> {
  try {
    const replaced = gainsSuffix(planned) ? planned.unchanged : destinationOf(planned);
    const isNewFile = planned.mirrored || resultGoesBeside(planned.input);
    const privacy = isNewFile ? privacyOf(planned.input.stats) : PUBLIC;
    if (results.some(isWritten)) await prepareToReplace(temp!, replaced, privacy);
    const losesInput =
      !isNewFile && results.some(({ written, findings }) => written && needsOriginal(findings));
    if (!losesInput) return results;
    const place = placeForOriginal(planned.unchanged);
    await copyInput(planned, place);
    return results.map((result) => ({ ...result, findings: sayWhereKept(result.findings, place) }));
  } catch (error) {
    return markFailed(results, isWritten, causeOfLoss(error, signal));
  }
}

/** Moves `temp` into place if it holds results. Otherwise the input stays, and is copied to --out. */
export async function moveResultIntoPlace(
  planned: PlannedInput,
  results: Result[],
  temp: string | undefined,
  signal: AbortSignal,
): Promise<Outcome> {
  const { input, unchanged, mirrored, target } = planned;
  const name = input.label ?? input.name;
  try {
    if (hasChanged(input)) results = markFailed(results, () => true, STILL_BEING_WRITTEN);
    if (results.some(isWritten)) {
      if (gainsSuffix(planned)) await replaceAndRename(temp!, planned);
      else await renamePatiently(temp!, destinationOf(planned));
      return { name, results, output: target! };
    }
  } catch (error) {
    results = markFailed(results, isWritten, causeOfLoss(error, signal));
  } finally {
    if (temp) await discard(temp);
  }

  const keptEarlierResult = resultGoesBeside(input) && target && results[0].status !== 'failed';
  if (keptEarlierResult && !mirrored) return { name, results, output: target };
  try {
    if (mirrored && input.withheld) results = results.map((result) => sayWhereCaptureIs(result, input));
    // A container may hold anything besides, and is not copied.
    if (mirrored && !input.label && !input.withheld) {
      signal.throwIfAborted();
      await copyInput(planned, unchanged);
    }
  } catch (error) {
    // What can't be opened can't be copied either, and has its finding.
    results = markFailed(results, () => input.kind !== 'unreadable', causeOfLoss(error, signal));
  }
  return { name, results, output: unchanged };
}

function copyInput({ input }: PlannedInput, target: string): Promise<void> {
  return replaceFile(
    target,
    (copy) => copyFile(input.file, copy, constants.COPYFILE_FICLONE),
    privacyOf(input.stats),
  );
}

function sayWhereCaptureIs(result: Result, { root, name, label }: PlannedInput['input']): Result {
  const where = `A raw capture may hold secrets, so it is not copied to --out. It is still at ${path.join(root, label ?? name)}.`;
  const findings = result.findings.map((finding) =>
    finding.severity === 'error' ? { ...finding, message: `${finding.message} ${where}` } : finding,
  );
  return { ...result, findings };
}

function isWritten({ written }: Result): boolean {
  return written;
}

/** In this order x.json and x.json.gz never both exist, which the next run would refuse. */
async function replaceAndRename(temp: string, { unchanged, target }: PlannedInput): Promise<void> {
  await renamePatiently(unchanged, target!);
  try {
    await renamePatiently(temp, target!);
  } catch (error) {
    await renamePatiently(target!, unchanged);
    throw error;
  }
}

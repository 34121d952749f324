import path from 'node:path';
import { type Context, isBelow, privacyOf, PUBLIC, statOf, UsageError } from '../../../base';
import type { Run } from '../../../symbolicator';
import { folderOf } from '../../inputs/list-files';
import { type Lent, runBatch } from '../../pipeline/run-batch';
import type { BatchSettings } from '../../pipeline/settings';
import type { Side } from '../../report/comparison';

export interface FoundRun extends Run {
  /** The file on disk: the profile, or the archive that holds it. */
  file: string;
  /** What a report on that file alone calls it. */
  input: string;
  entry?: string;
  /** Which of a capture's events it holds, if that has several. */
  event?: string;
  /** Whether the Profiler would show the file as it was compared. */
  isReady: boolean;
  privacy: number;
}

/** Sends one side through the main job. Labels are relative to the settings' `resultsDir`. */
export async function measureSide(
  side: Side,
  paths: string[],
  settings: BatchSettings,
  lent: Lent,
  context: Context,
): Promise<FoundRun[]> {
  const root = settings.destination.resultsDir;
  const { report } = await runBatch({ ...settings, search: { ...settings.search, paths } }, context, lent);
  if (report.profiles.length === 0) {
    const [skipped] = report.skipped;
    const cause = skipped ? ` ${skipped.input} was skipped: ${skipped.reason}.` : '';
    throw new UsageError(
      `There is no profile in ${paths.join(', ')}.${cause} Give --${side} the profiles, or their folders.`,
    );
  }
  const runs = report.profiles.map(({ input, output, entry, event, format, findings, costs }): FoundRun => {
    // `input` is relative to one of the folders searched. `output` lies in the same folder as its file.
    const folder = path.dirname(path.resolve(root, output));
    const whole = paths.map((given) => path.join(folderOf(given), input)).find((each) => holds(folder, each));
    const inner = path.relative(folder, whole ?? path.resolve(root, output)).split(path.sep);
    const file = path.join(folder, inner[0]);
    const stats = statOf(file);
    const isLoadable =
      /^(gecko|processed)$/.test(format?.family ?? '') && /\.(json|jslb)(\.gz)?$/.test(entry ?? file);
    return {
      label: path.posix.join(path.posix.dirname(output), ...inner) + (entry ? `/${entry}` : ''),
      file,
      input: inner.join('/'),
      entry,
      event,
      isReady: isLoadable && inner.length === 1 && !costs?.gainedSymbols,
      privacy: stats ? privacyOf(stats) : PUBLIC,
      findings,
      costs,
    };
  });
  return runs.sort((a, b) => inNaturalOrder(a.label, b.label));
}

/** Puts run-2 before run-10, in any locale. */
export function inNaturalOrder(a: string, b: string): number {
  const [first, second] = [a, b].map(
    (text) => text.replace(/\d+/g, (digits) => digits.padStart(20, '0')) + text,
  );
  return first < second ? -1 : +(first > second);
}

const holds = (folder: string, other: string): boolean => other === folder || isBelow(other, folder);

/** The deepest folder that holds all of these. */
export function commonFolder([first, ...others]: string[]): string {
  let folder = first;
  while (folder !== path.dirname(folder) && !others.every((other) => holds(folder, other)))
    folder = path.dirname(folder);
  return folder;
}

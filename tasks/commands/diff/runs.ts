import path from 'node:path';
import { type Context, UsageError } from '../../../base';
import type { Run, ThreadChoice } from '../../../symbolicator';
import { runBatch } from '../../pipeline/run-batch';
import type { BatchSettings } from '../../pipeline/settings';
import type { Side } from '../../report/comparison';

export interface FoundRun extends Run {
  file: string;
  /** Its name in the zip that `file` is. */
  entry?: string;
  /** Whether the Profiler would show the file as it was compared. */
  isReady: boolean;
}

/** Sends one side through the main job, which then writes nothing. Labels are relative to `root`. */
export async function measureSide(
  side: Side,
  settings: BatchSettings,
  costs: ThreadChoice,
  root: string,
  context: Context,
): Promise<FoundRun[]> {
  const destination = { mode: 'none', resultsDir: root } as const;
  const { report } = await runBatch({ ...settings, destination, profile: { costs } }, context);
  if (report.profiles.length === 0) {
    const [skipped] = report.skipped;
    const cause = skipped ? ` ${skipped.input} was skipped: ${skipped.reason}.` : '';
    throw new UsageError(
      `There is no profile in ${settings.search.paths.join(', ')}.${cause} Give --${side} the profiles, or their folders.`,
    );
  }
  return report.profiles
    .map(({ output, entry, format, findings, costs }) => ({
      label: entry ? `${output}/${entry}` : output,
      file: path.resolve(root, output),
      entry,
      isReady: !costs?.gainedSymbols && ['gecko', 'processed'].includes(format?.family ?? ''),
      findings,
      costs,
    }))
    .sort((a, b) => inNaturalOrder(a.label, b.label));
}

/** Puts run-2 before run-10, in any locale. */
export function inNaturalOrder(a: string, b: string): number {
  const [first, second] = [a, b].map((text) => text.replace(/\d+/g, (digits) => digits.padStart(20, '0')) + text);
  return first < second ? -1 : +(first > second);
}

/** The deepest folder that holds all of these. */
export function commonFolder([first, ...others]: string[]): string {
  const holds = (folder: string, other: string): boolean =>
    other === folder || other.startsWith(path.join(folder, path.sep));
  let folder = first;
  while (folder !== path.dirname(folder) && !others.every((other) => holds(folder, other))) folder = path.dirname(folder);
  return folder;
}

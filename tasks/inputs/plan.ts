import path from 'node:path';
import { realPath, statOf, UsageError } from '../../base';
import type { RunOptions } from '../commands/run-options';
import { captureResultName } from '../perf/import';
import type { Input } from './discover';

export interface Task {
  input: Input;
  /** Where the input is, or is copied to, if it gives no result. */
  unchanged: string;
  /** Where the result goes. Absent if the input is only judged. */
  target?: string;
}

/** The input's path as the user knows it, with any symbolic links. */
export function placeOf({ root, name }: Input): string {
  return path.join(root, name);
}

/** Where the profile that is made from `capture` lies. */
export function resultBeside(capture: string): string {
  return path.join(path.dirname(capture), captureResultName(path.basename(capture)));
}

/** Says where each result goes, and refuses a plan in which one file would overwrite another. */
export function planOutputs(inputs: Input[], options: RunOptions, reportFile: string): Task[] {
  // What an earlier run made of a capture is dealt with together with that capture.
  const derived = new Set(
    inputs.filter(({ kind }) => kind === 'capture').map((input) => realPath(resultBeside(placeOf(input)))),
  );
  const tasks = inputs
    .filter(({ file }) => !derived.has(file))
    .map((input) => {
      const unchanged = options.out ? path.resolve(options.out, input.name) : placeOf(input);
      return { input, unchanged, target: targetOf(input, unchanged, options) };
    });
  refuseOverwrites(tasks, options, reportFile);
  return tasks;
}

function targetOf(input: Input, unchanged: string, { gzip }: RunOptions): string {
  if (input.kind === 'capture') return resultBeside(unchanged);
  const compress = gzip && input.kind === 'profile' && !input.gzip && !unchanged.endsWith('.gz');
  return compress ? `${unchanged}.gz` : unchanged;
}

/** For `check`. A capture whose result is there needs no import of its own. */
export function planChecks(inputs: Input[], reportFile?: string): Task[] {
  const files = new Set(inputs.map(({ file }) => keyOf(file)));
  if (reportFile && files.has(keyOf(reportFile))) throw reportInTheWay(reportFile);
  return inputs
    .filter((input) => input.kind !== 'capture' || !files.has(keyOf(resultBeside(placeOf(input)))))
    .map((input) => ({ input, unchanged: placeOf(input) }));
}

function refuseOverwrites(tasks: Required<Task>[], { out, since }: RunOptions, reportFile: string): void {
  const owners = new Map(tasks.map(({ input }) => [keyOf(input.file), input]));
  for (const { input, unchanged, target } of tasks) {
    for (const file of new Set([target, unchanged])) {
      const key = keyOf(file);
      const owner = owners.get(key);
      if (owner && owner !== input) {
        throw new UsageError(
          `${placeOf(owner)} and ${placeOf(input)} would both end up as ${file}. Nothing was written. Rename one, or give each its own run and --out.`,
        );
      }
      if (out && key === keyOf(input.file)) {
        throw new UsageError(
          `--out would overwrite the input ${file}. Choose another folder, or drop --out.`,
        );
      }
      owners.set(key, input);
    }
    // A test that has just written x.json again means to replace its last x.json.gz too.
    if (!out && !since && input.kind === 'profile' && target !== unchanged && statOf(target)) {
      throw new UsageError(
        `--gzip would overwrite ${target}. Nothing was written. Move it away, or use --out.`,
      );
    }
  }
  if (owners.has(keyOf(reportFile))) throw reportInTheWay(reportFile);
}

function reportInTheWay(file: string): UsageError {
  return new UsageError(`The report would overwrite the profile ${file}. Give --report another name.`);
}

/** The usual file systems of Windows and macOS ignore case. */
function keyOf(file: string): string {
  return process.platform === 'linux' ? realPath(file) : realPath(file).toLowerCase();
}

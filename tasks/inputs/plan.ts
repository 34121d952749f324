import path from 'node:path';
import { realPath, statOf, UsageError } from '../../base';
import { resultName } from './classify';
import { type Input, resultGoesBeside } from './discover';
import { resultEntryName } from './search-zip';

export interface Destination {
  /**
   * `mirror` copies the inputs' layout into `resultsDir`. With `none` they are only judged, as they are; with
   * `in-memory`, as they would be with symbols.
   */
  mode: 'in-place' | 'mirror' | 'none' | 'in-memory';
  resultsDir: string;
  reportFile?: string;
  gzip?: boolean;
  /** A test that has just written x.json again means to replace its last x.json.gz too. */
  replacesOldGzip?: boolean;
}

export interface PlannedInput {
  input: Input;
  /** Where the input is, or is copied to, if it gives no result. */
  unchanged: string;
  mirrored: boolean;
  /** Where the result goes. Absent if the input is only judged. */
  target?: string;
  /** Whether it gets symbols, though it has no target. */
  inMemory?: boolean;
  /** Whether a plain profile's result is to be compressed. */
  gzip?: boolean;
}

/** The input's path as the user knows it, with any symbolic links. */
export function pathOf({ root, name }: Input): string {
  return path.join(root, name);
}

/** `file` is where the input is, or would be under --out. */
export function resultBeside(input: Input, file = pathOf(input)): string {
  const event = input.kind === 'profile' ? input.event : undefined;
  return path.join(path.dirname(file), resultName(path.basename(file), event));
}

/** Says where each result goes, and refuses a plan in which one file would overwrite another. */
export function planOutputs(inputs: Input[], destination: Destination): PlannedInput[] {
  const { mode, resultsDir, reportFile, gzip } = destination;
  if (mode === 'none') return planChecks(inputs, reportFile);
  if (mode === 'in-memory') return planChecks(inputs).map((planned) => ({ ...planned, inMemory: true }));
  // What an earlier run made of a capture is dealt with together with that capture.
  const derived = new Set(inputs.filter(resultGoesBeside).map((input) => realPath(resultBeside(input))));
  const mirrored = mode === 'mirror';
  const plan = inputs
    .filter(({ file }) => !derived.has(file))
    .map((input) => {
      const unchanged = mirrored ? path.resolve(resultsDir, input.name) : pathOf(input);
      return { input, unchanged, mirrored, gzip, target: targetOf(input, unchanged, gzip) };
    });
  refuseOverwrites(plan, destination);
  return plan;
}

function targetOf(input: Input, unchanged: string, gzip?: boolean): string {
  if (resultGoesBeside(input)) return resultBeside(input, unchanged);
  const compress = gzip && input.kind === 'profile' && !input.gzip && !unchanged.endsWith('.gz');
  return compress ? `${unchanged}.gz` : unchanged;
}

/** Whether --gzip turns x.json into x.json.gz in place. */
export function gainsSuffix({ input, unchanged, mirrored, target = unchanged }: PlannedInput): boolean {
  return !mirrored && target !== unchanged && !resultGoesBeside(input);
}

/** A capture whose result is there needs no import of its own. */
function planChecks(inputs: Input[], reportFile?: string): PlannedInput[] {
  const files = new Set(inputs.map(({ file }) => keyOf(file)));
  if (reportFile && files.has(keyOf(reportFile))) throw reportInTheWay(reportFile);
  return inputs
    .filter((input) => !resultGoesBeside(input) || !files.has(keyOf(resultBeside(input))))
    .map((input) => ({ input, unchanged: pathOf(input), mirrored: false }));
}

function refuseOverwrites(
  plan: (PlannedInput & { target: string })[],
  { reportFile, replacesOldGzip }: Destination,
): void {
  const owners = new Map(plan.map(({ input }) => [keyOf(input.file), input]));
  for (const planned of plan) {
    const { input, unchanged, mirrored, target } = planned;
    for (const file of new Set([target, unchanged])) {
      const key = keyOf(file);
      const owner = owners.get(key);
      // The events of one capture are inputs of their own.
      if (owner && (owner.file !== input.file || pathOf(owner) !== pathOf(input))) {
        throw new UsageError(
          `${pathOf(owner)} and ${pathOf(input)} would both end up as ${file}. Nothing was written. Rename one, or give each its own run and --out.`,
        );
      }
      if (mirrored && key === keyOf(input.file)) {
        throw new UsageError(
          `--out would overwrite the input ${file}. Choose another folder, or drop --out.`,
        );
      }
      owners.set(key, input);
    }
    if (input.kind === 'zip') refuseTwinEntries(input);
    if (gainsSuffix(planned) && !replacesOldGzip && statOf(target)) {
      throw new UsageError(
        `--gzip would overwrite ${target}. Nothing was written. Move it away, or use --out.`,
      );
    }
  }
  if (reportFile && owners.has(keyOf(reportFile))) throw reportInTheWay(reportFile);
}

function refuseTwinEntries(zip: Input & { kind: 'zip' }): void {
  const owners = new Map(zip.members.map(({ entry }) => [entry.name, entry.name]));
  for (const { entry, event } of zip.members.filter(({ result }) => result === 'beside')) {
    const result = resultEntryName(entry.name, event);
    const owner = owners.get(result) ?? entry.name;
    if (owner !== entry.name) {
      throw new UsageError(
        `In ${pathOf(zip)}, ${owner} and ${entry.name} would both end up as ${result}. Nothing was written. Rename one.`,
      );
    }
    owners.set(result, entry.name);
  }
}

function reportInTheWay(file: string): UsageError {
  return new UsageError(`The report would overwrite the profile ${file}. Give --report another name.`);
}

/** The usual file systems of Windows and macOS ignore case. */
function keyOf(file: string): string {
  return process.platform === 'linux' ? realPath(file) : realPath(file).toLowerCase();
}

import { chmodSync, cpSync, rmSync, statfsSync, statSync } from 'node:fs';
import path from 'node:path';
import { type Context, errorText, type Log } from '../../base';
import { diskWarning } from '../perf/record/disk-space';
import { CAPTURE, makeCaptureFolder, prepareResults, PROFILE, runFolders } from '../perf/record/folders';
import { perfVersion, recordArgs } from '../perf/record/perf';
import { recordRuns } from '../perf/record/record-runs';
import { withJitNames } from '../perf/record/runtimes';
import { describeSettings, type Settings } from '../perf/record/settings';
import { requireProgram } from '../perf/record/under-perf';
import { withCiDefaults } from './ci-defaults';
import type { ExecResult } from './exec';
import { run, type RunResult } from './run';
import type { RunOptions } from './run-options';
import { validateOptions } from './validate-options';

export interface RecordOptions extends Settings, RunOptions {
  /** Where the profiles and the report go. */
  out: string;
  /** Records the command so many times, into `run-1` and so on. */
  runs?: number;
  /** Has Node, Python and Java write the names of their code. */
  jitNames: boolean;
}

/** Runs a command under perf, then symbolicates the captures. Once the command has run, nothing here fails. */
export async function record(command: string[], given: RecordOptions, context: Context): Promise<ExecResult> {
  const { runs, callGraph, stackSize, frequency, keepCaptures, jitNames, failOn = 'never', ...flags } = given;
  const settings = { callGraph, stackSize, frequency };
  const { env, log } = context;
  const folders = runFolders(runs);

  const recorder = await perfVersion(context);
  requireProgram(command[0], env);
  prepareResults(flags.out, folders);
  const captures = makeCaptureFolder();
  let result: RunResult | undefined;
  try {
    const options = { ...flags, failOn, paths: [captures] };
    await validateOptions(withCiDefaults(options, env));
    const { bavail, bsize } = statfsSync(captures);
    const warning = diskWarning(path.dirname(captures), bavail * bsize, settings);
    if (warning) log.warn(warning);

    const places = folders.map((folder) => path.join(captures, folder));
    const launch = jitNames ? await withJitNames(command, env) : { command, env, ownsMaps: false };
    const commandCode = await recordRuns(launch, recordArgs(settings, recorder), places, context);
    try {
      // A run that gives no profile must not seem to have the last recording's.
      for (const folder of folders) rmSync(path.join(flags.out, folder, PROFILE), { force: true });
      if (!places.some(hasCapture)) throw new Error('perf left no capture');
      // A result is as private as its input, and here the folder keeps that private.
      setMode(places, 0o644);
      result = await run({ ...options, capture: describeSettings(settings, recorder, command[0]) }, context);
      return { exitCode: commandCode || result.exitCode, result };
    } catch (error) {
      context.signal.throwIfAborted();
      log.warn(`There is no profile of this run. ${errorText(error)}.`);
      return { exitCode: commandCode || (failOn === 'never' ? 0 : 2) };
    }
  } finally {
    clearCaptures(captures, folders, result, keepCaptures ? flags.out : undefined, log);
  }
}

function hasCapture(folder: string): boolean {
  return Boolean(statSync(path.join(folder, CAPTURE), { throwIfNoEntry: false })?.size);
}

function setMode(folders: string[], mode: number): void {
  for (const folder of folders.filter(hasCapture)) chmodSync(path.join(folder, CAPTURE), mode);
}

/** Removes each capture that gave a profile or was copied to `keepIn`, and says where any other is. */
function clearCaptures(
  captures: string,
  folders: string[],
  result: RunResult | undefined,
  keepIn: string | undefined,
  log: Log,
): void {
  const converted = (folder: string): boolean =>
    result?.report.profiles.some(
      ({ input, status }) => input === path.posix.join(folder, CAPTURE) && status !== 'failed',
    ) ?? false;
  let left = folders.filter((folder) => hasCapture(path.join(captures, folder)));
  try {
    setMode(
      left.map((folder) => path.join(captures, folder)),
      0o600,
    );
    if (keepIn && left.length > 0) cpSync(captures, keepIn, { recursive: true, preserveTimestamps: true });
    left = keepIn ? [] : left.filter((folder) => !converted(folder));
  } catch (error) {
    log.warn(`Can't keep the captures in ${keepIn}: ${errorText(error)}.`);
  }
  const done = left.length > 0 ? folders.filter((folder) => !left.includes(folder)) : [''];
  for (const folder of done) rmSync(path.join(captures, folder), { recursive: true, force: true });
  if (left.length === 0) return;
  log.warn(
    `The raw capture is kept in ${captures}, which only you can read: it may hold secrets. ` +
      `To try it again: profsym run ${captures} --out DIR`,
  );
}

import { existsSync, mkdirSync, statfsSync } from 'node:fs';
import path from 'node:path';
import { type Context, errorText, UsageError, withWorkDir } from '../../base';
import { diskWarning } from '../perf/record/disk-space';
import { perfVersion, recordArgs, whyPerfRefuses } from '../perf/record/perf';
import { describeSettings, type Settings } from '../perf/record/settings';
import { requireProgram, runUnderPerf } from '../perf/record/under-perf';
import { withCiDefaults } from './ci-defaults';
import type { ExecResult } from './exec';
import { run } from './run';
import type { RunOptions } from './run-options';
import { validateOptions } from './validate-options';

export interface RecordOptions extends Settings, RunOptions {
  /** Where the capture, its profile and the report go. */
  out: string;
}

/** Runs a command under perf, then symbolicates the capture. Once the command has run, nothing here fails. */
export async function record(command: string[], given: RecordOptions, context: Context): Promise<ExecResult> {
  const { out, stackSize, frequency, failOn = 'never', ...flags } = given;
  const settings = { stackSize, frequency };
  const capture = path.resolve(out, 'perf.data');
  const { env, log } = context;

  const recorder = await perfVersion(context);
  requireProgram(command[0], env);
  const freeBytes = prepareFolder(out);
  await validateOptions(withCiDefaults({ ...flags, paths: [out] }, env));
  const warning = diskWarning(out, freeBytes, settings);
  if (warning) log.warn(warning);

  const commandCode = await withWorkDir(async (tempDir) => {
    const { exitCode, perfFailed } = await runUnderPerf(
      recordArgs(settings, capture),
      command,
      tempDir,
      context,
    );
    if (exitCode === undefined) throw new UsageError(await whyPerfRefuses(settings, tempDir, context));
    if (perfFailed)
      log.warn('perf failed while the command ran, so the capture may be incomplete. See its message above.');
    return exitCode;
  });

  try {
    if (!existsSync(capture)) throw new Error(`perf left no ${capture}`);
    const options = {
      ...flags,
      failOn,
      paths: [capture],
      capture: describeSettings(settings, recorder, command[0]),
    };
    const result = await run(options, context);
    return { exitCode: commandCode || result.exitCode, result };
  } catch (error) {
    context.signal.throwIfAborted();
    log.warn(`There is no profile of this run. ${errorText(error)}.`);
    return { exitCode: commandCode || (failOn === 'never' ? 0 : 2) };
  }
}

/** Gives the bytes that are free there. */
function prepareFolder(out: string): number {
  try {
    mkdirSync(out, { recursive: true });
    const { bavail, bsize } = statfsSync(out);
    return bavail * bsize;
  } catch (error) {
    throw new UsageError(`Can't make the folder ${out}: ${errorText(error)}. Give --out a writable folder.`);
  }
}

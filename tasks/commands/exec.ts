import { type Context, errorText, runInForeground, UsageError } from '../../base';
import { mozharnessUploadDirs, withMozharnessUploadDir } from '../ci/mozharness';
import { nameForTreeherder } from '../ci/treeherder';
import { takeSnapshot } from '../inputs/snapshot';
import { withCiDefaults } from './ci-defaults';
import { run, type RunResult } from './run';
import type { RunOptions } from './run-options';
import { validateOptions } from './validate-options';

export interface ExecResult {
  /** The command's own, unless that is 0 and `failOn` asks for more. */
  exitCode: number;
  /** Absent if symbolication could not start. */
  result?: RunResult;
}

/** Runs a test, then symbolicates the profiles that it wrote, however it ended. */
export async function exec(command: string[], given: RunOptions, context: Context): Promise<ExecResult> {
  const uploadDirs = mozharnessUploadDirs(command, context.env);
  const expected = withMozharnessUploadDir(uploadDirs, context.env);
  const { paths } = withCiDefaults(given, expected);
  if (!paths) {
    throw new UsageError(
      'No folder to search. Name one with --profiles, or set MOZ_UPLOAD_DIR or UPLOAD_DIR.',
    );
  }
  const since = takeSnapshot([...paths, ...uploadDirs, ...(withCiDefaults(given, context.env).paths ?? [])]);
  const options = { ...given, failOn: given.failOn ?? 'never', since };
  // A slip in the flags should not come to light only after an hour of tests.
  await validateOptions(withCiDefaults(options, expected));

  const testCode = await runInForeground(command, context);
  try {
    const after = { ...context, env: withMozharnessUploadDir(uploadDirs, context.env) };
    const result = await run(options, after);
    await nameForTreeherder(result.report, result.resultsDir, after);
    return { exitCode: testCode || result.exitCode, result };
  } catch (error) {
    context.signal.throwIfAborted();
    context.log.warn(`The profiles were not symbolicated. ${errorText(error)}.`);
    return { exitCode: testCode || (options.failOn === 'never' ? 0 : 2) };
  }
}

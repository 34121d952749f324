// The API for harnesses written in Node: what `profsym run` and `profsym check` do, without a child process.
import type { Context } from '../../../base';
import { check as checkProfiles, type CheckOptions } from '../../commands/check';
import { run as runBatch, type RunResult } from '../../commands/run';
import type { RunOptions as AllRunOptions } from '../../commands/run-options';
import { consoleLog } from '../console-log';
import { checkApiOptions } from './check-options';

export type { Finding, FindingCode, LibraryResult, ProfileStatus, Severity } from '../../../symbolicator';
export { ToolchainError } from '../../../toolchain';
export type { Log } from '../../../base/context';
export { type Snapshot, takeSnapshot } from '../../inputs/snapshot';
export type { ProfileReport, Report } from '../../report/report';
export { UsageError } from '../../../base/usage-error';
export type { CheckOptions, Context, RunResult };

/** The flags of `profsym run`, in camel case. */
export type RunOptions = Omit<AllRunOptions, 'cache' | 'capture' | 'only'>;

/**
 * Symbolicates every profile in `options.paths`, and writes the report. A profile's fault is a finding there.
 * Rejects with a `UsageError` or a `ToolchainError` if the run can't start, and with the reason of an abort.
 */
export async function run(options: RunOptions = {}, context: Partial<Context> = {}): Promise<RunResult> {
  checkApiOptions(options);
  return runBatch(options, complete(context));
}

/** Judges profiles as they are. It writes only the report, and that only if `options.report` names it. */
export async function check(options: CheckOptions, context: Partial<Context> = {}): Promise<RunResult> {
  checkApiOptions(options);
  return checkProfiles(options, complete(context));
}

function complete({ env = process.env, log, signal }: Partial<Context>): Context {
  return { env, log: log ?? consoleLog(process.stderr, env), signal: signal ?? new AbortController().signal };
}

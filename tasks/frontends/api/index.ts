// The API for harnesses written in Node: what `profsym run`, `check` and `diff` do, without a child process.
import type { Context } from '../../../base';
import { check as checkProfiles, type CheckOptions } from '../../commands/check';
import { diff as compare, type DiffOptions as AllDiffOptions, type DiffResult } from '../../commands/diff';
import { run as runBatch, type RunResult } from '../../commands/run';
import type { RunOptions as AllRunOptions } from '../../commands/run-options';
import { consoleLog } from '../console-log';
import { checkApiOptions, checkDiffOptions } from './check-options';

export type { Comparison, FunctionChange, Verdict } from '../../../symbolicator';
export type { Finding, FindingCode, LibraryResult, ProfileStatus, Severity } from '../../../symbolicator';
export { ToolchainError } from '../../../toolchain';
export { type Log, UsageError } from '../../../base';
export { type Snapshot, takeSnapshot } from '../../inputs/snapshot';
export type { ComparisonReport } from '../../report/comparison';
export type { ProfileReport, Report } from '../../report/report';
export type { CheckOptions, Context, DiffResult, RunResult };

/** The flags of `profsym run`, in camel case. */
export type RunOptions = Omit<AllRunOptions, 'cache' | 'capture' | 'only'>;

/** The flags of `profsym diff`, in camel case. */
export type DiffOptions = Omit<AllDiffOptions, 'cache'>;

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

/** Says which functions made each benchmark slower. It changes no profile, and writes only if `options.report` names a file. */
export async function diff(options: DiffOptions, context: Partial<Context> = {}): Promise<DiffResult> {
  checkDiffOptions(options);
  return compare(options, complete(context));
}

function complete({ env = process.env, log, signal }: Partial<Context>): Context {
  return { env, log: log ?? consoleLog(process.stderr, env), signal: signal ?? new AbortController().signal };
}

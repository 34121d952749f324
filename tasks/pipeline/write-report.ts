import { errorText } from '../../base';
import { type Report, REPORT_VERSION } from '../report/report';
import { exitCodeFor } from '../report/summary';
import { writeReport } from '../report/write';
import type { Batch } from './run-batch';

export interface RunResult {
  report: Report;
  /** Undefined if the report could not be written. */
  reportFile: string | undefined;
  resultsDir: string;
  /** 1 for a finding at or above `failOn`, or a report that could not be written. */
  exitCode: 0 | 1;
}

/** Writes the report. After an abort too, and then it throws the abort's reason. */
export async function conclude(
  { profiles, skipped }: Pick<Report, 'profiles' | 'skipped'>,
  { resultsDir, reportFile }: { resultsDir: string; reportFile?: string },
  { options, toolchain, context }: Batch,
): Promise<RunResult> {
  const { shard, artifactUrl, failOn = 'error' } = options;
  const report: Report = {
    version: REPORT_VERSION,
    toolchain,
    shard,
    artifactUrl,
    profiles,
    // Every shard sees the same look-alikes. One lists them.
    skipped: shard && shard.index > 1 ? [] : skipped,
  };
  const result = { report, reportFile, resultsDir, exitCode: exitCodeFor(report, failOn) };
  try {
    if (reportFile) await writeReport(report, reportFile);
  } catch (error) {
    context.log.warn(
      `Can't write the report ${reportFile}: ${errorText(error)}. Give --report another place.`,
    );
    result.reportFile = undefined;
    if (failOn !== 'never') result.exitCode = 1;
  }
  context.signal.throwIfAborted();
  return result;
}

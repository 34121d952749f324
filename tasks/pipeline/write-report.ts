import path from 'node:path';
import { type Context, errorText } from '../../base';
import type { Destination } from '../inputs/plan';
import { type ProfileWithDetail, storeDetails } from '../report/details';
import { type Report, REPORT_VERSION } from '../report/report';
import { byName, exitCodeFor } from '../report/summary';
import { writeReport } from '../report/write';
import type { ReportSettings } from './settings';
import type { Outcome } from './write-result';

export interface RunResult {
  report: Report;
  /** Undefined if the report could not be written. */
  reportFile: string | undefined;
  resultsDir: string;
  /** 1 for a finding at or above `failOn`, or a report that could not be written. */
  exitCode: 0 | 1;
}

type Found = Pick<Report, 'toolchain' | 'shard' | 'noProfiles' | 'skipped'> & { outcomes: Outcome[] };

/** Writes the report. After an abort too, and then it throws the abort's reason. */
export async function writeBatchReport(
  { toolchain, shard, noProfiles, outcomes, skipped }: Found,
  settings: Destination & ReportSettings & { privacy: number },
  context: Context,
): Promise<RunResult> {
  const { resultsDir, reportFile, artifactUrl, capture, failOn, privacy } = settings;
  const profiles = outcomes.flatMap(({ name, output, results }) =>
    results.map(({ written, conversion, entry, ...result }): ProfileWithDetail => ({
      input: name,
      output: path.relative(resultsDir, output).replaceAll(path.sep, '/'),
      entry,
      ...result,
      capture,
    })),
  );
  const report: Report = {
    version: REPORT_VERSION,
    toolchain,
    shard,
    artifactUrl,
    noProfiles,
    ...storeDetails(profiles.sort(byName)),
    // Every shard sees the same look-alikes. One lists them.
    skipped: shard && shard.index > 1 ? [] : skipped,
  };
  const result = { report, reportFile, resultsDir, exitCode: exitCodeFor(report, failOn) };
  try {
    if (reportFile) await writeReport(report, reportFile, privacy, [resultsDir]);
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

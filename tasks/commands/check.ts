import type { Context } from '../../base';
import { runBatch } from '../pipeline/run-batch';
import type { RunResult } from '../pipeline/write-report';
import type { ToolOptions } from '../tools/options';
import { batchSettings } from './batch-settings';
import type { RunOptions } from './run-options';

export type CheckOptions = Omit<ToolOptions, 'cache'> &
  Pick<RunOptions, 'report' | 'failOn' | 'thresholds' | 'jobs' | 'artifactUrl'> & { paths: string[] };

/** Judges every profile in `options.paths` as it is. It writes nothing but the report, and that only if asked. */
export async function check(options: CheckOptions, context: Context): Promise<RunResult> {
  const settings = await batchSettings(options, context);
  const { resultsDir, reportFile } = settings.destination;
  const destination = {
    mode: 'none',
    resultsDir,
    reportFile: options.report ? reportFile : undefined,
  } as const;
  return runBatch({ ...settings, destination, keepBinaries: false }, context);
}

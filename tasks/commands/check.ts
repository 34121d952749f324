import type { Context } from '../../base';
import { discover, listCandidates } from '../inputs/discover';
import { planChecks } from '../inputs/plan';
import { largestFirst } from '../inputs/shard';
import { processAll } from '../pipeline/process-all';
import { withBatch } from '../pipeline/run-batch';
import { needsImport, startSymbols } from '../pipeline/start-symbols';
import { conclude, type RunResult } from '../pipeline/write-report';
import type { ToolOptions } from '../tools/options';
import type { RunOptions } from './run-options';
import { checkPlaces } from './validate-options';

export type CheckOptions = ToolOptions &
  Pick<RunOptions, 'report' | 'failOn' | 'thresholds' | 'jobs' | 'artifactUrl'> & { paths: string[] };

/** Judges every profile in `options.paths` as it is. It writes nothing but the report, and that only if asked. */
export async function check(options: CheckOptions, context: Context): Promise<RunResult> {
  const places = await checkPlaces(options);
  const reportFile = options.report ? places.reportFile : undefined;
  const candidates = listCandidates(places, options);

  return withBatch(options, context, candidates.files.length, async (batch) => {
    const { inputs, skipped } = await discover(candidates, batch);
    const tasks = largestFirst(planChecks(inputs, reportFile));
    if (tasks.some(({ input }) => needsImport(input))) await startSymbols(tasks, batch);
    const profiles = await processAll(tasks, places.resultsDir, batch);
    return conclude({ profiles, skipped }, { ...places, reportFile }, batch);
  });
}

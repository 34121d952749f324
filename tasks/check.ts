import { withBatch } from './batch/batch';
import { conclude, type RunResult } from './batch/conclude';
import { checkPlaces } from './batch/places';
import { processAll } from './batch/process-all';
import { needsImport, startSymbols } from './batch/symbols';
import type { Context } from './context';
import { discover, listCandidates } from './discover/discover';
import { planChecks } from './discover/plan';
import { largestFirst } from './discover/shard';
import type { RunOptions, ToolOptions } from './run-options';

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

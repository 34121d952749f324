import { withBatch } from './batch/batch';
import { conclude, type RunResult } from './batch/conclude';
import { checkPlaces, warnOfUselessRepo } from './batch/places';
import { processAll } from './batch/process-all';
import { startSymbols } from './batch/symbols';
import { withCiDefaults } from './ci/defaults';
import type { Context } from './context';
import { discover, listCandidates } from './discover/discover';
import { finishedShards } from './discover/finished-shards';
import { planOutputs } from './discover/plan';
import { takeShard } from './discover/shard';
import { engineFor } from './engine/process-with-engine';
import type { RunOptions } from './run-options';
import { keepBinaries } from './view/keep-binaries';

export type { RunResult };

/**
 * Symbolicates every profile in `options.paths`, and writes the report. A profile's fault is a finding there;
 * this throws only if the run can't start, or is aborted.
 */
export async function run(given: RunOptions, context: Context): Promise<RunResult> {
  const options = withCiDefaults(given, context.env);
  const places = await checkPlaces(options);
  warnOfUselessRepo(given, context);
  const candidates = listCandidates(places, options);

  return withBatch(options, context, candidates.files.length, async (batch) => {
    if (options.engine) await engineFor(batch);
    const { inputs, skipped } = await discover(candidates, batch);
    const planned = planOutputs(inputs, options, places.reportFile);
    const tasks = takeShard(planned, options.shard, finishedShards(planned, places.resultsDir, options));
    if (tasks.length > 0) await startSymbols(tasks, batch);
    const profiles = await processAll(tasks, places.resultsDir, batch);
    // It ends while the report is written.
    batch.symbols?.service.stopServer();
    const result = await conclude({ profiles, skipped }, places, batch);
    if (options.keepBinaries && batch.symbols) {
      await keepBinaries(profiles, batch.symbols.service.symbols, places.resultsDir, batch.context);
    }
    return result;
  });
}

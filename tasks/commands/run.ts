import type { Context } from '../../base';
import { discover, listCandidates } from '../inputs/discover';
import { finishedShards } from '../inputs/finished-shards';
import { planOutputs } from '../inputs/plan';
import { takeShard } from '../inputs/shard';
import { engineFor } from '../pipeline/engine/process-with-engine';
import { keepBinaries } from '../pipeline/keep-binaries';
import { processAll } from '../pipeline/process-all';
import { withBatch } from '../pipeline/run-batch';
import { startSymbols } from '../pipeline/start-symbols';
import { conclude, type RunResult } from '../pipeline/write-report';
import { withCiDefaults } from './ci-defaults';
import type { RunOptions } from './run-options';
import { checkPlaces, warnOfUselessRepo } from './validate-options';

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

import { type Context, makeWorkDir, privacyOf, PUBLIC } from '../../base';
import { discover, listCandidates } from '../inputs/discover';
import { planOutputs } from '../inputs/plan';
import { takeShard } from '../inputs/shard';
import { splitByEvent } from '../inputs/split-events';
import { capacityOf, thisMachine } from '../workers/capacity';
import { WorkerPool } from '../workers/pool';
import { getBatchTools } from './batch-tools';
import { finishedShards } from './finished-shards';
import { keepBinaries } from './keep-binaries';
import { processInputs } from './process-input';
import { profileProcessor } from './process-profile';
import type { BatchSettings } from './settings';
import { startSymbols } from './start-symbols';
import { type RunResult, writeBatchReport } from './write-report';

/**
 * The main job. A profile's fault is a finding in the report; this throws only if the run can't start, or is aborted.
 * Afterwards no thread, process or temporary file of it is left.
 */
export async function runBatch(settings: BatchSettings, context: Context): Promise<RunResult> {
  const { destination, shard } = settings;
  const tools = await getBatchTools(settings.tools, context);
  using workDir = makeWorkDir();
  const tempDir = workDir.path;

  // Discover. The workers start meanwhile.
  const candidates = listCandidates(settings.search);
  const capacity = capacityOf(thisMachine(), settings.jobs);
  await using workers = new WorkerPool(
    { symbolicatorPath: tools.symbolicatorPath, capacity, expectedJobs: candidates.files.length, tempDir },
    context,
  );
  const { inputs, skipped } = await discover(candidates, tools.symbolicator(), tempDir, context.signal);
  const everything = planOutputs(await splitByEvent(inputs, tempDir, context.signal), destination);
  const plan = takeShard(everything, shard, finishedShards(everything, shard, destination));

  // Find symbols and look up, symbolicate, write.
  await using symbols = await startSymbols(plan, settings.symbols, tools, tempDir, context);
  const process = profileProcessor({ ...settings.profile, workers, symbols, engine: tools.engine }, context);
  const outcomes = await processInputs(plan, { process, admit: workers.admit, tempDir }, context);

  // Report. The threads and samply end meanwhile.
  void workers.close();
  symbols?.service.stopServer();
  const noProfiles =
    inputs.length > 0 ? undefined : { searched: settings.search.paths, files: candidates.files.length };
  const found = { toolchain: tools.used, shard, noProfiles, outcomes, skipped };
  const privacy = plan.reduce((mask, { input }) => mask & privacyOf(input.stats), PUBLIC);
  const result = await writeBatchReport(found, { ...destination, ...settings.report, privacy }, context);
  if (settings.keepBinaries && symbols) {
    await keepBinaries(result.report.profiles, symbols.service.symbols, destination.resultsDir, context);
  }
  return result;
}

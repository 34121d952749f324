import { type Context, makeWorkDir, privacyOf, PUBLIC } from '../../base';
import { discover, listCandidates } from '../inputs/discover';
import { planOutputs } from '../inputs/plan';
import { takeShard } from '../inputs/shard';
import { splitByEvent } from '../inputs/split-events';
import { capacityOf, thisMachine } from '../workers/capacity';
import { WorkerPool } from '../workers/pool';
import { type BatchTools, getBatchTools } from './batch-tools';
import { finishedShards } from './finished-shards';
import { keepBinaries } from './keep-binaries';
import { processInputs } from './process-input';
import { profileProcessor } from './process-profile';
import type { BatchSettings } from './settings';
import { startSymbols } from './start-symbols';
import { type RunResult, writeBatchReport } from './write-report';

/** What several batches may share. */
export interface Lent {
  tools: BatchTools;
  workers: WorkerPool;
}

/**
 * The main job. A profile's fault is a finding in the report; this throws only if the run can't start, or is aborted.
 * Afterwards no process or temporary file of it is left, and no thread but those of a `lent` pool.
 */
export async function runBatch(settings: BatchSettings, context: Context, lent?: Lent): Promise<RunResult> {
  const { destination, shard } = settings;
  const tools = lent?.tools ?? (await getBatchTools(settings.tools, context));
  using workDir = makeWorkDir();
  const tempDir = workDir.path;

  // Discover. The workers start meanwhile.
  const candidates = listCandidates(settings.search);
  await using own = lent
    ? undefined
    : startWorkers(tools, settings, candidates.files.length, tempDir, context);
  const workers = lent?.workers ?? own!;
  const { inputs, skipped } = await discover(candidates, tools.symbolicator(), tempDir, context.signal);
  const everything = planOutputs(await splitByEvent(inputs, tempDir, context.signal), destination);
  const plan = takeShard(everything, shard, finishedShards(everything, shard, destination));

  // Find symbols and look up, symbolicate, write.
  await using symbols = await startSymbols(plan, settings.symbols, tools, tempDir, context);
  const process = profileProcessor({ ...settings.profile, workers, symbols, engine: tools.engine }, context);
  const outcomes = await processInputs(plan, { process, admit: workers.admit, tempDir }, context);

  // Report. The threads and samply end meanwhile.
  void own?.close();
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

export function startWorkers(
  { symbolicatorPath }: BatchTools,
  { jobs }: BatchSettings,
  expectedJobs: number,
  tempDir: string,
  context: Context,
): WorkerPool {
  return new WorkerPool(
    { symbolicatorPath, capacity: capacityOf(thisMachine(), jobs), expectedJobs, tempDir },
    context,
  );
}

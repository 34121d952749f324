import { readFileSync } from 'node:fs';
import path from 'node:path';
import { statOf } from '../../base';
import type { Destination, PlannedInput } from '../inputs/plan';
import type { Shard } from '../inputs/shard';
import type { Report } from '../report/report';
import { defaultReportFile } from '../report/write';

/**
 * The other shards that have already worked in place in this very folder, each with its inputs.
 * They changed their files' sizes, so a new split of all files would miss some and repeat others.
 */
export function finishedShards(
  plan: PlannedInput[],
  shard: Shard | undefined,
  { mode, resultsDir }: Destination,
): Map<number, PlannedInput[]> {
  const finished = new Map<number, PlannedInput[]>();
  if (!shard || mode !== 'in-place') return finished;
  for (let index = 1; index <= Math.min(shard.count, plan.length); index++) {
    const reportFile = defaultReportFile(resultsDir, { ...shard, index });
    const written = index !== shard.index && statOf(reportFile)?.mtimeNs;
    if (!written) continue;
    const outputs = new Set(outputsOf(reportFile).map((output) => path.join(resultsDir, output)));
    const own = plan.filter(({ target, unchanged }) => outputs.has(target!) || outputs.has(unchanged));
    // Otherwise the report is of an earlier batch.
    const current = own.length === outputs.size && own.every(({ input }) => input.stats.mtimeNs <= written);
    if (current && own.length > 0) finished.set(index, own);
  }
  return finished;
}

function outputsOf(reportFile: string): string[] {
  try {
    return (JSON.parse(readFileSync(reportFile, 'utf8')) as Report).profiles.map(({ output }) => `${output}`);
  } catch {
    return [];
  }
}

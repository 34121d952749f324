import { readFileSync } from 'node:fs';
import path from 'node:path';
import { statOf } from '../../base';
import type { RunOptions } from '../commands/run-options';
import { defaultReportFile } from '../commands/validate-options';
import type { Report } from '../report/report';
import type { Task } from './plan';

/**
 * The other shards that have already worked in place in this very folder, each with its tasks.
 * They changed their files' sizes, so a new split of all files would miss some and repeat others.
 */
export function finishedShards(
  tasks: Task[],
  resultsDir: string,
  { shard, out }: RunOptions,
): Map<number, Task[]> {
  const finished = new Map<number, Task[]>();
  if (!shard || out) return finished;
  for (let index = 1; index <= Math.min(shard.count, tasks.length); index++) {
    const reportFile = defaultReportFile(resultsDir, { ...shard, index });
    const written = index !== shard.index && statOf(reportFile)?.mtimeNs;
    if (!written) continue;
    const outputs = new Set(outputsOf(reportFile).map((output) => path.join(resultsDir, output)));
    const own = tasks.filter(({ target, unchanged }) => outputs.has(target!) || outputs.has(unchanged));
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

import path from 'node:path';
import type { Task } from '../inputs/plan';
import type { ProfileReport } from '../report/report';
import { byName } from '../report/summary';
import type { Batch } from './run-batch';
import { processTask } from './process-input';

/** Tasks get their turn in the order given. The reports are sorted by name. */
export async function processAll(tasks: Task[], resultsDir: string, batch: Batch): Promise<ProfileReport[]> {
  const { capture } = batch.options;
  const countOf = ({ input }: Task): number => (input.kind === 'zip' ? input.members.length : 1);
  const total = tasks.reduce((sum, task) => sum + countOf(task), 0);
  let done = 0;
  const advance = (count: number): void => {
    done += count;
    batch.context.log.progress?.(done, total);
    batch.pool.shrinkFor(total - done);
  };
  advance(0);

  const reports = await Promise.all(
    tasks.map(async (task) => {
      let left = countOf(task);
      // A zip's last profile is done only when the zip is.
      const { results, output } = await processTask(task, batch, () => left > 1 && (left--, advance(1)));
      advance(left);
      return results.map(({ written, entry, ...result }) => ({
        input: task.input.name,
        output: path.relative(resultsDir, output).replaceAll(path.sep, '/'),
        entry,
        ...result,
        capture,
      }));
    }),
  );
  return reports.flat().sort(byName);
}

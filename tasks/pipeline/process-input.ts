// One input file, from where it lies to its result.
import { discard, readHead, statOf, tempBeside } from '../../base';
import { failedResult, isGzip } from '../../symbolicator';
import type { Input } from '../inputs/discover';
import { hasChanged } from '../inputs/list-files';
import type { Task } from '../inputs/plan';
import { asFailed, causeOfLoss } from './failures';
import { processCapture } from './keep-earlier-result';
import { needOf, processWork, type Result } from './process-profile';
import { processZip } from './process-zip';
import type { Batch } from './run-batch';
import { deliver, destinationOf, type Outcome, prepareDelivery } from './write-result';

/** Never rejects: every fault becomes a finding. */
export async function processTask(task: Task, batch: Batch, onMemberDone: () => void): Promise<Outcome> {
  let { input } = task;
  let temp: string | undefined;
  let results: Result[];
  const attempt = async (): Promise<Result[]> =>
    prepareDelivery(task, await produce(input, temp, batch, onMemberDone), temp, batch);
  try {
    temp = task.target && tempBeside(destinationOf(task, batch));
    results = await attempt();
    // Its writer may have finished by now, or been another profsym.
    const stats = statOf(input.file);
    if (input.kind === 'profile' && stats && hasChanged(input)) {
      input = { ...input, stats, size: Number(stats.size), gzip: isGzip(readHead(input.file, 256)) };
      if (temp) await discard(temp);
      results = await attempt();
    }
  } catch (error) {
    const lost = asFailed(undefined, causeOfLoss(error, batch));
    results =
      input.kind === 'zip' ? input.members.map(({ entry }) => ({ ...lost, entry: entry.name })) : [lost];
  }
  return deliver({ ...task, input }, results, temp, batch);
}

async function produce(
  input: Input,
  temp: string | undefined,
  batch: Batch,
  onMemberDone: () => void,
): Promise<Result[]> {
  if (input.kind === 'broken') return [failedResult('unreadable', input.message)];
  if (input.kind === 'zip')
    return processZip(
      { zip: input.file, name: input.name, members: input.members, temp, onMemberDone },
      batch,
    );
  const result = await batch.gate.admit(needOf(input, input.size), () => {
    const job = { name: input.name, input: input.file };
    if (!temp) return processWork(input, job, batch);
    if (input.kind === 'capture') return processCapture(input, temp, batch);
    const { gzip, out } = batch.options;
    const output = { path: temp, gzip: gzip || input.gzip, onlyIfImproved: !out };
    return processWork(input, { ...job, output }, batch);
  });
  return [result];
}

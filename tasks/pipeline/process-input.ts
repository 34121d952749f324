// Each input file, from where it lies to its result.
import { type Context, discard, privacyOf, readHead, statOf, tempBeside } from '../../base';
import { failedResult, isGzip } from '../../symbolicator';
import { hasChanged } from '../inputs/list-files';
import type { PlannedInput } from '../inputs/plan';
import { memoryForJob } from '../workers/capacity';
import { asFailed, causeOfLoss } from './failures';
import type { Processor, Result } from './job';
import { processBeside } from './keep-earlier-result';
import { processZip } from './process-zip';
import { destinationOf, moveResultIntoPlace, type Outcome, prepareResult } from './write-result';

/** Inputs get their turn in the order given. It never rejects: every fault becomes a finding. */
export function processInputs(
  plan: PlannedInput[],
  processor: Processor,
  context: Context,
): Promise<Outcome[]> {
  const countOf = ({ input }: PlannedInput): number => (input.kind === 'zip' ? input.members.length : 1);
  const total = plan.reduce((sum, planned) => sum + countOf(planned), 0);
  let done = 0;
  const advance = (count: number): void => {
    done += count;
    context.log.progress?.(done, total);
  };
  advance(0);

  return Promise.all(
    plan.map(async (planned) => {
      let left = countOf(planned);
      // A zip's last profile is done only when the zip is.
      const onMemberDone = (): unknown => left > 1 && (left--, advance(1));
      const outcome = await processInput(planned, processor, onMemberDone, context.signal);
      advance(left);
      return outcome;
    }),
  );
}

async function processInput(
  planned: PlannedInput,
  processor: Processor,
  onMemberDone: () => void,
  signal: AbortSignal,
): Promise<Outcome> {
  const { input } = planned;
  let temp: string | undefined;
  let results: Result[];
  const attempt = async (): Promise<Result[]> =>
    prepareResult(planned, await produce(planned, temp, processor, onMemberDone, signal), temp, signal);
  try {
    temp = planned.target && tempBeside(destinationOf(planned), privacyOf(input.stats));
    results = await attempt();
    // Its writer may have finished by now, or been another profsym.
    const stats = statOf(input.file);
    if (input.kind === 'profile' && input.result === 'replaces' && stats && hasChanged(input)) {
      const gzip = isGzip(readHead(input.file, 2));
      planned = { ...planned, input: { ...input, stats, size: Number(stats.size), gzip } };
      if (temp) await discard(temp);
      results = await attempt();
    }
  } catch (error) {
    const lost = asFailed(undefined, causeOfLoss(error, signal));
    results =
      input.kind === 'zip' ? input.members.map(({ entry }) => ({ ...lost, entry: entry.name })) : [lost];
  }
  return moveResultIntoPlace(planned, results, temp, signal);
}

/** Writes the input's result to `temp`, if there is one. */
async function produce(
  { input, mirrored, gzip }: PlannedInput,
  temp: string | undefined,
  processor: Processor,
  onMemberDone: () => void,
  signal: AbortSignal,
): Promise<Result[]> {
  if (input.kind === 'unreadable') return [failedResult('unreadable', input.message)];
  if (input.kind === 'zip') return processZip({ ...input, mirrored, temp, onMemberDone }, processor, signal);
  const { admit, process } = processor;
  const result = await admit(memoryForJob(input.size, input.gzip), () => {
    if (temp && input.result === 'beside') return processBeside(input, temp, mirrored, process);
    const output = temp ? { path: temp, gzip: gzip || input.gzip, onlyIfImproved: !mirrored } : undefined;
    return process({ name: input.label ?? input.name, input: input.file, output }, input);
  });
  return [result];
}

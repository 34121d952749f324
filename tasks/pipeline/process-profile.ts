// One profile or capture, be it a file or a zip's entry.
import type { ProfileResult } from '../../symbolicator';
import { importCapture } from '../perf/import';
import type { Work } from '../inputs/classify';
import { isUnsupported } from './engine/judge';
import { engineFor, processWithEngine } from './engine/process-with-engine';
import type { ProfileReport } from '../report/report';
import type { Batch } from './run-batch';
import { memoryForJob, unpackedSize } from '../workers/capacity';
import { type Job, processProfile, type WritingJob } from './run-symbolicator';

export type Result = ProfileResult & Pick<ProfileReport, 'entry' | 'engine'>;

/** The memory to ask of the gate for `size` bytes of this work. */
export function needOf(work: Work, size: number): number {
  return memoryForJob(unpackedSize(size, work.kind === 'profile' && work.gzip));
}

/** Without an output, the work is only judged. */
export async function processWork(work: Work, job: Job, batch: Batch): Promise<Result> {
  const { symbols, tempDir, context } = batch;
  context.signal.throwIfAborted();
  if (work.kind === 'profile' && job.output) return symbolicate({ ...job, output: job.output }, batch);
  // A trace holds its own names.
  if (work.kind === 'profile' || work.capture === 'simpleperf-trace')
    return processProfile(job, undefined, batch);

  const { importer, service, lookUp } = symbols!;
  const capture = {
    capture: job.input,
    title: batch.options.capture?.Command,
    samply: importer!,
    symbols: service.symbols,
    tempDir,
  };
  return importCapture(capture, context, (input, info) =>
    job.output
      ? symbolicate({ ...job, input, info, output: job.output }, batch)
      : processProfile({ ...job, input, info }, lookUp, batch),
  );
}

/** An engine that the user named takes every profile. One that is merely at hand takes those beyond us. */
async function symbolicate(job: WritingJob, batch: Batch): Promise<Result> {
  const ours = batch.options.engine ? undefined : await processProfile(job, batch.symbols!.lookUp, batch);
  if (ours && !isUnsupported(ours)) return ours;
  const engine = await engineFor(batch);
  return engine ? processWithEngine(engine, job, batch) : ours!;
}

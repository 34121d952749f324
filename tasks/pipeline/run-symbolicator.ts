import { mkdtempSync } from 'node:fs';
import path from 'node:path';
import { discard, errorText } from '../../base';
import {
  failedResult,
  type LookUp,
  type ProfileJob,
  type ProfileResult,
  type SourceOptions,
} from '../../symbolicator';
import { DEFAULT_EMBED_LIMIT_MIB, type RunOptions } from '../commands/run-options';
import { MIB } from '../workers/capacity';
import { inUsersTerms } from './hide-temp-paths';
import type { Batch } from './run-batch';

/** `name` is what the user calls the input, which may be a temporary file. */
export type Job = Pick<ProfileJob, 'input' | 'output' | 'info'> & { name: string };
export type WritingJob = Job & Required<Pick<Job, 'output'>>;

/** With less than this for all jobs, thread data goes to disk early. */
const TIGHT_BYTES = 510 * MIB;
const FRUGAL_BUDGET = 16 * MIB;

/** Runs the symbolicator on a worker thread. A thread that dies takes no other profile with it. */
export async function processProfile(
  job: Job,
  lookUp: LookUp | undefined,
  batch: Batch,
): Promise<ProfileResult> {
  const { options, gate, pool, context } = batch;
  for (let isRetry = false; ; isRetry = true) {
    const tempDir = mkdtempSync(path.join(batch.tempDir, 'job-'));
    const settings = {
      tempDir,
      memoryBudget: isRetry || gate.capacity.bytes < TIGHT_BYTES ? FRUGAL_BUDGET : undefined,
      thresholds: options.thresholds,
      sources: job.output && sourceOptions(options),
      info: job.info || options.capture ? { ...job.info, ...options.capture } : undefined,
    };
    try {
      const result = await pool.process({ ...job, ...settings }, lookUp);
      return { ...result, findings: inUsersTerms(result.findings, job, batch.tempDir) };
    } catch (error) {
      if (job.output) await discard(job.output.path);
      context.signal.throwIfAborted();
      if (isRetry) return failedResult('unreadable', describeCrash(error));
    } finally {
      await discard(tempDir);
    }
  }
}

function sourceOptions(options: RunOptions): SourceOptions | undefined {
  const { sourceRoot, sourceRepo: repo, sourceRev: rev, embedSources, embedLimit } = options;
  if (!embedSources && !(repo && rev)) return undefined;
  const embedBytes = embedSources ? Math.round((embedLimit ?? DEFAULT_EMBED_LIMIT_MIB) * MIB) : undefined;
  return { root: path.resolve(sourceRoot ?? '.'), repo, rev, embedBytes };
}

function describeCrash(error: unknown): string {
  return /out.of.memory|allocation failed/i.test(String(error))
    ? 'Reading it ran out of memory, also on a second try. Give the job more memory (and a larger --max-old-space-size, if NODE_OPTIONS sets one), or capture fewer threads or less time.'
    : `The symbolicator crashed on it: ${errorText(error)}. Please report this with the profile; --engine can run another symbolicator meanwhile.`;
}

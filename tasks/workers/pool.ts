import { mkdtempSync } from 'node:fs';
import path from 'node:path';
import { MessageChannel } from 'node:worker_threads';
import { Piscina } from 'piscina';
import { connect, type Context, discard, errorText } from '../../base';
import { failedResult, type ProfileJob, type ProfileResult } from '../../symbolicator';
import { packageFile } from '../tools/package-files';
import { type Admit, admitWithin } from './admission';
import { type Capacity, MIB } from './capacity';
import { tuneCompiler, tuneNewThreads } from './tune-v8';
import type { Message, SymbolCalls } from './worker';

/** More threads start when they have work: most files may turn out to be no profiles. */
const THREADS_AHEAD = 4;
/** With less than this for all jobs, thread data goes to disk early. */
const TIGHT_BYTES = 510 * MIB;
const FRUGAL_BUDGET = 16 * MIB;

export interface PoolOptions {
  symbolicatorPath: string;
  capacity: Capacity;
  /** At most so many jobs are expected. */
  expectedJobs: number;
  tempDir: string;
}

/** Each thread has one job at a time, so one that dies takes no other profile with it. */
export class WorkerPool implements AsyncDisposable {
  readonly admit: Admit;
  private readonly threads: Piscina;
  private readonly warm: Promise<unknown>;
  private closing?: Promise<void>;

  constructor(
    readonly options: PoolOptions,
    private readonly context: Context,
  ) {
    const { symbolicatorPath, capacity, expectedJobs } = options;
    const minThreads = Math.min(expectedJobs, THREADS_AHEAD, capacity.workers);
    if (context.ownsProcess) tuneNewThreads();
    this.admit = admitWithin(capacity);
    this.threads = new Piscina({
      filename: packageFile('profile-worker.js'),
      minThreads,
      maxThreads: capacity.workers,
      // Warm code is faster, so threads are kept.
      idleTimeout: Infinity,
      atomics: 'disabled',
      recordTiming: false,
      // A job's tables lie outside the heap. A larger young generation costs more in page faults than it saves.
      resourceLimits: { maxYoungGenerationSizeMb: 12 },
    });
    // A thread that dies between two jobs is replaced, and has spoilt nothing.
    this.threads.on('error', () => {});
    const warmUp = (): Promise<unknown> => this.threads.run(symbolicatorPath, { name: 'warmUp' });
    this.warm = Promise.allSettled(Array.from({ length: minThreads }, warmUp)).then(
      () => context.ownsProcess && tuneCompiler(),
    );
    context.signal.addEventListener('abort', this.close);
  }

  /** A job that crashes is tried once more, with little memory. It rejects only after an abort. */
  async process(job: Omit<ProfileJob, 'tempDir'>, symbols?: SymbolCalls): Promise<ProfileResult> {
    for (let isRetry = false; ; isRetry = true) {
      const tempDir = mkdtempSync(path.join(this.options.tempDir, 'job-'));
      const memoryBudget = isRetry || this.options.capacity.bytes < TIGHT_BYTES ? FRUGAL_BUDGET : undefined;
      try {
        return await this.attempt({ ...job, tempDir, memoryBudget }, symbols);
      } catch (error) {
        // Only a thread that is gone can write no more.
        await this.closing;
        if (job.output) await discard(job.output.path);
        this.context.signal.throwIfAborted();
        if (isRetry) return failedResult('unreadable', describeCrash(error));
      } finally {
        await discard(tempDir);
      }
    }
  }

  readonly close = (): Promise<void> => {
    this.context.signal.removeEventListener('abort', this.close);
    return (this.closing ??= this.threads.destroy());
  };

  readonly [Symbol.asyncDispose] = this.close;

  private async attempt(job: ProfileJob, symbols?: SymbolCalls): Promise<ProfileResult> {
    await this.warm;
    if (this.closing) throw new Error('the run has ended');
    const { port1, port2 } = new MessageChannel();
    connect(port1, symbols);
    const { symbolicatorPath } = this.options;
    const message: Message = { symbolicatorPath, job, port: symbols && port2 };
    return this.threads.run(message, { transferList: [port2] }).finally(() => port1.close());
  }
}

function describeCrash(error: unknown): string {
  return /out.of.memory|allocation failed/i.test(String(error))
    ? 'Reading it ran out of memory, also on a second try. Give the job more memory (and a larger --max-old-space-size, if NODE_OPTIONS sets one), or capture fewer threads or less time.'
    : `The symbolicator crashed on it: ${errorText(error)}. Please report this with the profile; --engine can run another symbolicator meanwhile.`;
}

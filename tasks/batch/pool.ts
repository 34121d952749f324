import { Worker } from 'node:worker_threads';
import type { LibraryAnswer, LookUp, ProfileJob, ProfileResult } from '../../symbolicator';
import { errorText } from '../system/errors';
import { packageFile } from '../tools/package-files';
import type { FromWorker, ToWorker, WorkerSetup } from './messages';

interface Order {
  job: ProfileJob;
  lookUp?: LookUp;
  /** Shares its thread, and so its heap, with no other job. */
  alone?: boolean;
}

type Pending = Order & { resolve(result: ProfileResult): void; reject(error: unknown): void };

interface Thread {
  worker: Worker;
  jobs: Map<number, Pending>;
  waiting: boolean;
}

/** Threads are kept, since warm code is several times faster. Each takes a second job while its first waits. */
export class Pool {
  private readonly threads = new Set<Thread>();
  private readonly queue: Pending[] = [];
  private nextJobId = 0;
  private closing?: Promise<unknown>;

  constructor(
    private readonly size: number,
    private readonly setup: WorkerSetup,
  ) {}

  /** Starts threads ahead of their jobs. */
  warmUp(count: number): void {
    while (this.threads.size < Math.min(count, this.size)) this.startThread();
  }

  /** Rejects if the job's thread dies, or the pool is closed. */
  process(order: Order): Promise<ProfileResult> {
    return new Promise((resolve, reject) => {
      this.queue.push({ ...order, resolve, reject });
      this.dispatch();
    });
  }

  /** A job is rejected only once its thread is gone, so it writes nothing after that. */
  close(): Promise<unknown> {
    this.closing ??= Promise.all([...this.threads].map(({ worker }) => worker.terminate()));
    this.dispatch();
    return this.closing;
  }

  private dispatch(): void {
    if (this.closing) this.queue.splice(0).forEach(({ reject }) => reject(new Error('the run has ended')));
    while (this.queue.length > 0) {
      const thread = this.threadFor(this.queue[0]);
      if (!thread) return;
      const pending = this.queue.shift()!;
      const jobId = this.nextJobId++;
      thread.jobs.set(jobId, pending);
      thread.waiting = false;
      send(thread, { type: 'job', jobId, job: pending.job, withLookUp: pending.lookUp !== undefined });
    }
  }

  private threadFor({ alone }: Order): Thread | undefined {
    const threads = [...this.threads];
    const idle = threads.find(({ jobs }) => jobs.size === 0);
    if (idle || threads.length < this.size) return idle ?? this.startThread();
    if (alone) return undefined;
    return threads.find(({ jobs, waiting }) => waiting && jobs.size === 1 && ![...jobs.values()][0].alone);
  }

  private startThread(): Thread {
    const worker = new Worker(packageFile('worker.js'), { workerData: this.setup });
    const thread: Thread = { worker, jobs: new Map(), waiting: false };
    let cause: unknown = new Error('its worker thread ended');
    this.threads.add(thread);
    worker.on('message', (message: FromWorker) => this.receive(thread, message));
    worker.on('error', (error) => (cause = error));
    worker.on('exit', () => {
      this.threads.delete(thread);
      thread.jobs.forEach(({ reject }) => reject(cause));
      this.dispatch();
    });
    return thread;
  }

  private receive(thread: Thread, message: FromWorker): void {
    if (message.type === 'look-up') {
      void thread.jobs
        .get(message.jobId)
        ?.lookUp?.(message.request)
        .catch(unanswered)
        .then((answer) => send(thread, { type: 'answer', lookUpId: message.lookUpId, answer }));
      return;
    }
    if (message.type === 'waiting') thread.waiting = true;
    else {
      thread.jobs.get(message.jobId)!.resolve(message.result);
      thread.jobs.delete(message.jobId);
    }
    this.dispatch();
  }
}

function send({ worker }: Thread, message: ToWorker): void {
  worker.postMessage(message);
}

function unanswered(error: unknown): LibraryAnswer {
  return { status: 'unreachable', lookedIn: [], serverFailure: errorText(error) };
}

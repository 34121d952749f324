import type { Worker } from 'node:worker_threads';
import { errorText } from '../../base';
import type { LibraryAnswer, LookUp, ProfileJob, ProfileResult } from '../../symbolicator';
import type { FromWorker, ToWorker } from '../pipeline/messages';

interface Pending {
  job: ProfileJob;
  lookUp?: LookUp;
  resolve(result: ProfileResult): void;
  reject(error: unknown): void;
}

interface Thread {
  worker: Worker;
  pending?: Pending;
  isEnding?: boolean;
}

/** Threads are kept, since warm code is faster. Each has one job at a time, so one that dies takes no other. */
export class Pool {
  private readonly threads = new Set<Thread>();
  private readonly queue: Pending[] = [];
  private isWarmingUp = false;
  private closing?: Promise<unknown>;

  constructor(
    private readonly size: number,
    private readonly symbolicatorPath: string,
    private readonly startWorker: () => Worker,
  ) {}

  /** Starts threads ahead of their jobs. Once all are loaded, and before any has a job, it calls `whileIdle`. */
  warmUp(count: number, whileIdle: () => void): void {
    const loaded = Array.from({ length: Math.min(count, this.size) }, () => {
      const { worker } = this.startThread();
      return new Promise((done) => worker.once('message', done).once('exit', done));
    });
    this.isWarmingUp = true;
    void Promise.all(loaded).then(() => {
      whileIdle();
      this.isWarmingUp = false;
      this.dispatch();
    });
  }

  /** Rejects if the job's thread dies, or the pool is closed. */
  process(job: ProfileJob, lookUp?: LookUp): Promise<ProfileResult> {
    return new Promise((resolve, reject) => {
      this.queue.push({ job, lookUp, resolve, reject });
      this.dispatch();
    });
  }

  /** Ends the idle threads that `jobsLeft` jobs won't need. That takes a while, which is better spent beside those. */
  shrinkFor(jobsLeft: number): void {
    const busy = [...this.threads].filter(({ pending }) => pending).length;
    for (const thread of this.idleThreads().slice(Math.max(0, jobsLeft - busy))) {
      thread.isEnding = true;
      void thread.worker.terminate();
    }
  }

  /** A job is rejected only once its thread is gone, so it writes nothing after that. */
  close(): Promise<unknown> {
    this.closing ??= Promise.all([...this.threads].map(({ worker }) => worker.terminate()));
    this.dispatch();
    return this.closing;
  }

  private dispatch(): void {
    if (this.closing) this.queue.splice(0).forEach(({ reject }) => reject(new Error('the run has ended')));
    while (this.queue.length > 0 && !this.isWarmingUp) {
      const [idle] = this.idleThreads();
      if (!idle && this.threads.size === this.size) return;
      const thread = idle ?? this.startThread();
      const { job, lookUp } = (thread.pending = this.queue.shift()!);
      send(thread, { type: 'job', job, withLookUp: lookUp !== undefined });
    }
  }

  private idleThreads(): Thread[] {
    return [...this.threads].filter(({ pending, isEnding }) => !pending && !isEnding);
  }

  private startThread(): Thread {
    const worker = this.startWorker();
    const thread: Thread = { worker };
    let cause: unknown = new Error('its worker thread ended');
    this.threads.add(thread);
    worker.on('message', (message: FromWorker) => this.receive(thread, message));
    worker.on('error', (error) => (cause = error));
    worker.on('exit', () => {
      this.threads.delete(thread);
      thread.pending?.reject(cause);
      this.dispatch();
    });
    send(thread, { type: 'load', symbolicatorPath: this.symbolicatorPath });
    return thread;
  }

  private receive(thread: Thread, message: FromWorker): void {
    if (message.type === 'loaded') return;
    if (message.type === 'look-up') {
      void thread.pending
        ?.lookUp?.(message.request)
        .catch(unanswered)
        .then((answer) => send(thread, { type: 'answer', lookUpId: message.lookUpId, answer }));
      return;
    }
    thread.pending!.resolve(message.result);
    thread.pending = undefined;
    this.dispatch();
  }
}

function send({ worker }: Thread, message: ToWorker): void {
  worker.postMessage(message);
}

function unanswered(error: unknown): LibraryAnswer {
  return { status: 'unreachable', lookedIn: [], serverFailure: errorText(error) };
}

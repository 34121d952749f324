import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Context } from '../../base';
import { packageFile } from '../tools/package-files';
import { startTuned } from '../workers/tune-v8';

const MOST_SPARES = 2;

/** A job's tables lie outside the heap. A larger young generation costs more in page faults than it saves. */
const resourceLimits = { maxYoungGenerationSizeMb: 12 };

const newWorker = (): Worker => new Worker(packageFile('worker.js'), { resourceLimits });

/** One that no batch takes has no say in how the process ends. */
export function startSpareWorkers(): Worker[] {
  const spares: Worker[] = [];
  try {
    while (spares.length < Math.min(MOST_SPARES, availableParallelism())) {
      const worker = startTuned(newWorker).on('error', () => {});
      worker.unref();
      spares.push(worker);
    }
  } catch {
    // The batch meets the same fault, and reports it.
  }
  return spares;
}

export function startWorker({ ownsProcess, spareWorkers }: Context): Worker {
  const spare = spareWorkers?.shift();
  // A thread that has ended has the id -1.
  if (!spare || spare.threadId < 0) return ownsProcess ? startTuned(newWorker) : newWorker();
  spare.ref();
  return spare;
}

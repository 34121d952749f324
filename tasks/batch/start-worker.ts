import { Worker } from 'node:worker_threads';
import type { Context } from '../context';
import { packageFile } from '../tools/package-files';
import { startTuned } from './tune-v8';

let spare: Worker | undefined;

/** Loading the rest of profsym leaves a core idle for about as long as a thread takes to start. */
export function startSpareWorker(context: Context): void {
  spare = startWorker(context);
  // If no batch takes it, it has no say in how the process ends.
  spare.on('error', () => {}).on('exit', () => (spare = undefined));
  spare.unref();
}

export function startWorker({ ownsProcess }: Context): Worker {
  const start = (): Worker => new Worker(packageFile('worker.js'));
  const worker = spare ?? (ownsProcess ? startTuned(start) : start());
  spare = undefined;
  worker.ref();
  return worker;
}

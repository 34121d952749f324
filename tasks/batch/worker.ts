// A worker thread. It runs the pinned symbolicator, and passes its look-ups to the main thread's cache.
import { parentPort, workerData } from 'node:worker_threads';
import type { LibraryAnswer, LookUp } from '../../symbolicator';
import { loadSymbolicator } from '../tools/load-symbolicator';
import type { FromWorker, ToWorker, WorkerSetup } from './messages';
import { tuneV8 } from './tune-v8';

const { symbolicatorPath, ownsProcess } = workerData as WorkerSetup;
const symbolicator = loadSymbolicator(symbolicatorPath);
// Only now, since Node loads its own modules without their code cache once a flag has changed.
if (ownsProcess) tuneV8();

const unanswered = new Map<number, (answer: LibraryAnswer) => void>();
let nextLookUpId = 0;

function send(message: FromWorker): void {
  parentPort!.postMessage(message);
}

function lookUpFor(jobId: number): LookUp {
  return (request) =>
    new Promise((resolve) => {
      const lookUpId = nextLookUpId++;
      unanswered.set(lookUpId, resolve);
      send({ type: 'look-up', jobId, lookUpId, request });
    });
}

parentPort!.on('message', (message: ToWorker) => {
  if (message.type === 'answer') {
    unanswered.get(message.lookUpId)!(message.answer);
    unanswered.delete(message.lookUpId);
    return;
  }
  const { jobId, job, withLookUp } = message;
  setImmediate(() => send({ type: 'waiting' }));
  symbolicator.processProfile(job, withLookUp ? lookUpFor(jobId) : undefined).then(
    (result) => send({ type: 'result', jobId, result }),
    // The thread's state can't be trusted now. It ends, and the pool starts another.
    (error: unknown) =>
      process.nextTick(() => {
        throw error;
      }),
  );
});

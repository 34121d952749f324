// A worker thread. It runs the pinned symbolicator, and passes its look-ups to the main thread's cache.
import { parentPort, workerData } from 'node:worker_threads';
import type { LibraryAnswer, LookUp } from '../../symbolicator';
import { loadSymbolicator } from '../tools/load-symbolicator';
import type { FromWorker, ToWorker } from './messages';

const symbolicator = loadSymbolicator(workerData as string);

const unanswered = new Map<number, (answer: LibraryAnswer) => void>();
let nextLookUpId = 0;

function send(message: FromWorker): void {
  parentPort!.postMessage(message);
}

const lookUp: LookUp = (request) =>
  new Promise((resolve) => {
    const lookUpId = nextLookUpId++;
    unanswered.set(lookUpId, resolve);
    send({ type: 'look-up', lookUpId, request });
  });

parentPort!.on('message', (message: ToWorker) => {
  if (message.type === 'answer') {
    unanswered.get(message.lookUpId)!(message.answer);
    unanswered.delete(message.lookUpId);
    return;
  }
  symbolicator.processProfile(message.job, message.withLookUp ? lookUp : undefined).then(
    (result) => send({ type: 'result', result }),
    // The thread's state can't be trusted now. It ends, and the pool starts another.
    (error: unknown) =>
      process.nextTick(() => {
        throw error;
      }),
  );
});

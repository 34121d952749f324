// A worker thread. It runs the pinned symbolicator, and passes its look-ups to the main thread's cache.
import { parentPort } from 'node:worker_threads';
import type { LibraryAnswer, LookUp, ProfileJob, Symbolicator } from '../../symbolicator';
import { loadSymbolicator } from '../tools/load-symbolicator';
import type { FromWorker, ToWorker } from '../pipeline/messages';

let symbolicator: Symbolicator;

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

function work(job: ProfileJob, withLookUp: boolean): void {
  symbolicator.processProfile(job, withLookUp ? lookUp : undefined).then(
    (result) => send({ type: 'result', result }),
    // The thread's state can't be trusted now. It ends, and the pool starts another.
    (error: unknown) =>
      process.nextTick(() => {
        throw error;
      }),
  );
}

parentPort!.on('message', (message: ToWorker) => {
  if (message.type === 'load') {
    symbolicator = loadSymbolicator(message.symbolicatorPath);
    send({ type: 'loaded' });
  } else if (message.type === 'answer') {
    unanswered.get(message.lookUpId)!(message.answer);
    unanswered.delete(message.lookUpId);
  } else {
    work(message.job, message.withLookUp);
  }
});

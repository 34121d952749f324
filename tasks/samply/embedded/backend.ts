import { Worker } from 'node:worker_threads';
import { type Context, errorText } from '../../../base';
import { packageFile } from '../../tools/package-files';
import { type Backend, OutOfMemory, type RunningBackend } from '../backend';
import type { FromWorker, ToWorker, WorkerData } from './messages';

export function embeddedBackend(moduleFile: string): Backend {
  return {
    tool: 'samply-wasm',
    parallel: 1,
    start: (options, context) => startThread({ ...options, moduleFile }, context),
  };
}

async function startThread(workerData: WorkerData, { signal }: Context): Promise<RunningBackend> {
  signal.throwIfAborted();
  const worker = new Worker(packageFile('samply-worker.js'), { workerData });
  const stop = async (): Promise<void> => void (await worker.terminate());
  signal.addEventListener('abort', stop);

  let ending = 'was stopped';
  worker.on('error', (error) => (ending = `crashed: ${errorText(error)}`));
  const ended = new Promise<string>((resolve) => worker.on('exit', () => resolve(ending)));
  void ended.then(() => signal.removeEventListener('abort', stop));

  const waiting: ((message: FromWorker | Error) => void)[] = [];
  let hasEnded = false;
  worker.on('message', (message: FromWorker) => waiting.shift()?.(message));
  worker.on('exit', () => {
    hasEnded = true;
    for (const settle of waiting.splice(0)) settle(new Error(ending));
  });

  function nextMessage(deadline: AbortSignal): Promise<FromWorker> {
    return new Promise((resolve, reject) => {
      if (hasEnded) throw new Error(ending);
      const giveUp = (): void => reject(deadline.reason);
      deadline.addEventListener('abort', giveUp);
      waiting.push((message) => {
        deadline.removeEventListener('abort', giveUp);
        return message instanceof Error ? reject(message) : resolve(message);
      });
    });
  }

  try {
    await nextMessage(signal);
  } catch (error) {
    await stop();
    signal.throwIfAborted();
    throw new Error(`samply (${workerData.moduleFile}) did not start: it ${errorText(error)}`, {
      cause: error,
    });
  }
  return {
    async query(endpoint, json, deadline) {
      deadline.throwIfAborted();
      worker.postMessage([endpoint, json] satisfies ToWorker);
      const reply = await nextMessage(deadline);
      if (typeof reply === 'string') throw new OutOfMemory();
      return [Buffer.from(reply)];
    },
    ended,
    stop,
  };
}

import { addAbortListener } from 'node:events';
import { Worker } from 'node:worker_threads';
import { connect, type Context, errorText } from '../../../base';
import { packageFile } from '../../tools/package-files';
import { type Backend, OutOfMemory, type RunningBackend } from '../backend';
import type { ModuleThread, WorkerData } from './worker';

export function embeddedBackend(moduleFile: string): Backend {
  return {
    tool: 'samply-wasm',
    parallel: 1,
    start: (options, context) =>
      startThread({ ...options, moduleFile, ownsProcess: context.ownsProcess }, context),
  };
}

async function startThread(workerData: WorkerData, { signal }: Context): Promise<RunningBackend> {
  signal.throwIfAborted();
  const worker = new Worker(packageFile('samply-worker.js'), { workerData });
  const thread = connect<ModuleThread>(worker);
  const stop = async (): Promise<void> => void (await worker.terminate());
  signal.addEventListener('abort', stop);

  let ending: string | undefined;
  /** After a trap the module is of no more use. */
  const crash = (error: unknown): Promise<void> => ((ending ??= `crashed: ${errorText(error)}`), stop());
  const ended = new Promise<string>((resolve) => {
    worker.on('error', crash).on('exit', () => {
      signal.removeEventListener('abort', stop);
      thread.$close(new Error((ending ??= 'was stopped')));
      resolve(ending);
    });
  });

  await thread.load().catch(async (cause: unknown) => {
    await crash(cause);
    signal.throwIfAborted();
    throw new Error(`samply (${workerData.moduleFile}) did not start: it ${ending}`, { cause });
  });
  return {
    async query(endpoint, json, deadline) {
      using _ = addAbortListener(deadline, stop);
      const reply = await thread.query(endpoint, json).catch(async (error: unknown) => {
        await crash(error);
        throw error;
      });
      if (reply === 'out-of-memory') throw new OutOfMemory();
      return [Buffer.from(reply)];
    },
    ended,
    stop,
  };
}

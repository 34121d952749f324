// The module's thread.
import { parentPort, workerData } from 'node:worker_threads';
import { connect, once, setV8Flags } from '../../../base';
import { OutOfMemory, type StartOptions } from '../backend';
import { locate } from './locate';
import { loadModule } from './module';

export interface WorkerData extends StartOptions {
  moduleFile: string;
  ownsProcess?: boolean;
}

const data = workerData as WorkerData;
// V8 would spend half as long again on optimising the module, and on checking the parts that a batch never calls.
if (data.ownsProcess) setV8Flags('--wasm-tiering-budget=100000000', '--wasm-lazy-validation');
const loaded = once(() => loadModule(data.moduleFile, (name, id) => locate(data, name, id)));

const functions = {
  load: (): void => void loaded(),
  /** An error's class would not survive the way to the other thread. */
  query(endpoint: string, json: string): ArrayBuffer | 'out-of-memory' {
    try {
      return loaded()(endpoint, json);
    } catch (error) {
      if (error instanceof OutOfMemory) return 'out-of-memory';
      throw error;
    }
  },
};
export type ModuleThread = typeof functions;

connect(parentPort!, functions);

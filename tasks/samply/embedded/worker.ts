// The module's thread. An error ends it, and so does the main thread if it hangs.
import { parentPort, workerData } from 'node:worker_threads';
import { OutOfMemory } from '../backend';
import { locate } from './locate';
import type { FromWorker, ToWorker, WorkerData } from './messages';
import { loadModule } from './module';

const data = workerData as WorkerData;
const query = loadModule(data.moduleFile, (name, id) => locate(data, name, id));

function send(message: FromWorker): void {
  parentPort!.postMessage(message, typeof message === 'string' ? [] : [message]);
}

parentPort!.on('message', ([endpoint, json]: ToWorker) => {
  try {
    send(query(endpoint, json));
  } catch (error) {
    if (error instanceof OutOfMemory) send('out-of-memory');
    throw error;
  }
});
send('ready');

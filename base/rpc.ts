import type { MessagePort, Worker } from 'node:worker_threads';
import { type BirpcReturn, createBirpc } from 'birpc';

/** Serves `functions` to the thread at the other end of `port`, and gives that thread's own. */
export function connect<Remote extends object>(
  port: MessagePort | Worker,
  functions: object = {},
): BirpcReturn<Remote, object> {
  return createBirpc<Remote, object>(functions, {
    post: (message) => port.postMessage(message),
    on: (receive) => port.on('message', receive),
    timeout: -1,
  });
}

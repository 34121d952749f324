import { MessageChannel, type MessagePort } from 'node:worker_threads';

let closed: MessagePort | undefined;

/** Gives a large array's memory back now, where the collector might wait until it has piled up. Every view of it empties. */
export function free({ buffer }: ArrayBufferView): void {
  if (!closed) (closed = new MessageChannel().port1).close();
  // What is sent to nobody is dropped.
  closed.postMessage(undefined, [buffer as ArrayBuffer]);
}

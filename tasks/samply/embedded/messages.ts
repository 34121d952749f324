import type { StartOptions } from '../backend';

export interface WorkerData extends StartOptions {
  moduleFile: string;
}

export type ToWorker = [endpoint: string, json: string];

/** The first is `ready`. Then each request gets one of the others, in order. */
export type FromWorker = 'ready' | 'out-of-memory' | ArrayBuffer;

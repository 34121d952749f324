// What the main thread and a worker say to each other.
import type { LibraryAnswer, LibraryRequest, ProfileJob, ProfileResult } from '../../symbolicator';

export interface WorkerSetup {
  symbolicatorPath: string;
  ownsProcess?: boolean;
}

export type ToWorker =
  | { type: 'job'; jobId: number; job: ProfileJob; withLookUp: boolean }
  | { type: 'answer'; lookUpId: number; answer: LibraryAnswer };

export type FromWorker =
  | { type: 'look-up'; jobId: number; lookUpId: number; request: LibraryRequest }
  /** The latest job waits for something, so another could use the thread. */
  | { type: 'waiting' }
  | { type: 'result'; jobId: number; result: ProfileResult };

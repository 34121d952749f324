// What the main thread and a worker say to each other.
import type { LibraryAnswer, LibraryRequest, ProfileJob, ProfileResult } from '../../symbolicator';

export type ToWorker =
  | { type: 'load'; symbolicatorPath: string }
  | { type: 'job'; job: ProfileJob; withLookUp: boolean }
  | { type: 'answer'; lookUpId: number; answer: LibraryAnswer };

export type FromWorker =
  | { type: 'loaded' }
  | { type: 'look-up'; lookUpId: number; request: LibraryRequest }
  | { type: 'result'; result: ProfileResult };

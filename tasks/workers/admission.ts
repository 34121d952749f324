import { Semaphore } from 'async-mutex';
import type { Capacity } from './capacity';

/** Runs `work` once a worker and `bytes` of memory are free for it. */
export type Admit = <T>(bytes: number, work: () => Promise<T>) => Promise<T>;

/** A semaphore's release takes time in proportion to its size, so memory is counted in this many parts. */
const PARTS = 1000;

/** First come, first served. Work that needs more than all the memory runs alone. */
export function admitWithin(capacity: Capacity): Admit {
  const [workers, memory] = [new Semaphore(capacity.workers), new Semaphore(PARTS)];
  const partsFor = (bytes: number): number =>
    Math.min(Math.ceil((PARTS * bytes) / capacity.bytes) || 1, PARTS);
  return (bytes, work) => workers.runExclusive(() => memory.runExclusive(work, partsFor(bytes)));
}

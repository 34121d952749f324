import { NONE } from '../model/row-table';
import type { Tables } from '../model/tables';

/** A healthy thread has one first function, and a few leaves of it that keep no frame of their own. */
const MIN_FUNCTIONS = 5;
/** Where frame pointers work, more of the stacks than this go deeper. */
const MAX_DEEPER = 0.05;
/** Stands in for a function where there are no symbols. */
const PAGE_SIZE = 4096;

/**
 * Code without frame pointers may leave the register as libc set it. Every stack then looks whole, but has
 * nothing between the start-up code and the leaf, so that one thread seems to begin in many functions.
 *
 * Takes one thread's `Unwind.firstCall` stacks with their weights, and the weight of its `deeper` whole ones.
 * Gives the weight of those that lack their callers.
 */
export function weighSkippedCallers(
  { stacks, frames }: Tables,
  firstCalls: ReadonlyMap<number, number>,
  deeper: number,
): number {
  const { lib, address, nativeSymbol } = frames.columns;
  const functions = new Map<number | string, number>();
  let all = 0;
  let largest = 0;
  for (const [stack, weight] of firstCalls) {
    const frame = stacks.frame[stack];
    const key =
      nativeSymbol[frame] !== NONE
        ? nativeSymbol[frame]
        : `${lib[frame]}/${Math.floor(address[frame] / PAGE_SIZE)}`;
    const sum = (functions.get(key) ?? 0) + weight;
    functions.set(key, sum);
    all += weight;
    largest = Math.max(largest, sum);
  }
  return functions.size >= MIN_FUNCTIONS && deeper < all * MAX_DEEPER ? all - largest : 0;
}

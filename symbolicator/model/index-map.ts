import { NONE } from './row-table';

/**
 * V8 drops a closure's optimised code along with the closure, and would compile it again for every profile.
 * So a map that is called for each row is a bound function, whose target lives on.
 */
export type IndexMap = (index: number) => number;

export const UNKNOWN = -2;

/** Calls `compute` at most once for each index. NONE maps to NONE. */
export function memoized(length: number, compute: IndexMap): IndexMap {
  return recall.bind(null, new Int32Array(length).fill(UNKNOWN), compute);
}

function recall(known: Int32Array, compute: IndexMap, index: number): number {
  if (index === NONE) return NONE;
  if (known[index] === UNKNOWN) known[index] = compute(index);
  return known[index];
}

/** From a place in `values` to its value's index in `list`. */
export function interning<Value>(values: Value[], list: { intern(value: Value): number }): IndexMap {
  return memoized(values.length, (internAt<Value>).bind(null, values, list));
}

function internAt<Value>(values: Value[], list: { intern(value: Value): number }, index: number): number {
  return list.intern(values[index]);
}

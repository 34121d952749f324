import { copyAs, uninitialized, zeros } from '../memory/arena';
import { NONE } from '../model/row-table';
import type { StackTable } from '../model/stack-table';
import { listCallees } from './call-tree';

/** Per stack, its own weight and that of all that it calls. */
export function totalsOfStacks(prefix: Int32Array, weightOfStack: Float64Array): Float64Array {
  const totals = copyAs(Float64Array, weightOfStack);
  for (let stack = totals.length - 1; stack >= 0; stack--) {
    if (prefix[stack] !== NONE) totals[prefix[stack]] += totals[stack];
  }
  return totals;
}

/** Per key, the weight of the samples that have it anywhere on their stack. Recursion counts once. */
export function totalsOfKeys(
  { sampledLength: length, prefix, frame }: StackTable,
  totals: Float64Array,
  keyOfFrame: Int32Array,
  keyCount: number,
): Float64Array {
  const [firstBelow, next] = [1, 2].map(() => uninitialized(Int32Array, length + 1).fill(NONE));
  listCallees(prefix, totals, firstBelow, next);
  const sums = zeros(Float64Array, keyCount);
  addOutermost(prefix, frame, firstBelow, next, totals, keyOfFrame, zeros(Int32Array, keyCount), sums);
  return sums;
}

/** Walks depth first. `open` counts each key's frames on the way down. */
function addOutermost(
  prefix: Int32Array,
  frame: Int32Array,
  firstBelow: Int32Array,
  next: Int32Array,
  totals: Float64Array,
  keyOfFrame: Int32Array,
  open: Int32Array,
  sums: Float64Array,
): void {
  for (let stack = firstBelow[totals.length]; stack !== NONE;) {
    const key = keyOfFrame[frame[stack]];
    if (open[key]++ === 0) sums[key] += totals[stack];
    let following = firstBelow[stack];
    for (; following === NONE && stack !== NONE; stack = prefix[stack]) {
      open[keyOfFrame[frame[stack]]]--;
      following = next[stack];
    }
    stack = following;
  }
}

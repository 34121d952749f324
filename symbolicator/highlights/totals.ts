import { copyAs, uninitialized, zeros } from '../memory/arena';
import { NONE } from '../model/row-table';
import type { StackTable } from '../model/stack-table';
import type { FrameNames } from './frame-names';

/** Per stack, its own weight and that of all that it calls. */
export function totalsOfStacks(prefix: Int32Array, weightOfStack: Float64Array): Float64Array {
  const totals = copyAs(Float64Array, weightOfStack);
  for (let stack = totals.length - 1; stack >= 0; stack--) {
    if (prefix[stack] !== NONE) totals[prefix[stack]] += totals[stack];
  }
  return totals;
}

/** The weight of the samples that have each key anywhere on their stack. Takes up to 16 keys. */
export function totalsOfKeys(
  { sampledLength: length, prefix, frame }: StackTable,
  totals: Float64Array,
  names: FrameNames,
  keys: number[],
): Float64Array {
  const rankOfKey = uninitialized(Int8Array, names.keyCount).fill(NONE);
  keys.forEach((key, rank) => (rankOfKey[key] = rank));
  const sums = new Float64Array(keys.length);
  addOutermost(prefix, frame, totals, names.keys, rankOfKey, zeros(Uint16Array, length), sums);
  return sums;
}

/** `seen` gets one bit for each key at or above a stack, so that recursion counts once. */
function addOutermost(
  prefix: Int32Array,
  frame: Int32Array,
  totals: Float64Array,
  keyOfFrame: Int32Array,
  rankOfKey: Int8Array,
  seen: Uint16Array,
  sums: Float64Array,
): void {
  for (let stack = 0; stack < seen.length; stack++) {
    if (totals[stack] === 0) continue;
    const above = prefix[stack] === NONE ? 0 : seen[prefix[stack]];
    const rank = rankOfKey[keyOfFrame[frame[stack]]];
    seen[stack] = rank === NONE ? above : above | (1 << rank);
    if (seen[stack] !== above) sums[rank] += totals[stack];
  }
}

import { NONE } from '../model/row-table';
import { StackTable } from '../model/stack-table';
import type { FrameNames } from './frame-names';

/** The sampled stacks, joined by function. A node's caller has a lower index. */
export interface CallTree {
  length: number;
  caller: Int32Array;
  /** A key of FrameNames. */
  key: Int32Array;
  /** The weight of the node and all that it calls. */
  total: Float64Array;
}

export function buildCallTree(stacks: StackTable, weightOfStack: Float64Array, names: FrameNames): CallTree {
  const { length, prefix, frame } = stacks;
  const totalOfStack = weightOfStack.slice();
  for (let stack = length - 1; stack >= 0; stack--) {
    if (prefix[stack] !== NONE) totalOfStack[prefix[stack]] += totalOfStack[stack];
  }

  const nodes = new StackTable();
  const nodeOf = new Int32Array(length);
  const total = new Float64Array(length);
  for (let stack = 0; stack < length; stack++) {
    if (totalOfStack[stack] === 0) continue;
    const caller = prefix[stack] === NONE ? NONE : nodeOf[prefix[stack]];
    nodeOf[stack] = nodes.intern(caller, names.keyOf(frame[stack]));
    total[nodeOf[stack]] += totalOfStack[stack];
  }
  return { length: nodes.length, caller: nodes.prefix, key: nodes.frame, total };
}

/** The weight of the samples that have each key anywhere on their stack. Takes up to 31 keys. */
export function totalsOf(tree: CallTree, keys: number[], keyCount: number): number[] {
  const totals = keys.map(() => 0);
  const rank = new Int8Array(keyCount).fill(NONE);
  keys.forEach((key, index) => (rank[key] = index));
  // One bit for each key at or above a node, so that recursion counts once.
  const seen = new Int32Array(tree.length);
  for (let node = 0; node < tree.length; node++) {
    seen[node] = tree.caller[node] === NONE ? 0 : seen[tree.caller[node]];
    const index = rank[tree.key[node]];
    if (index === NONE || seen[node] & (1 << index)) continue;
    seen[node] |= 1 << index;
    totals[index] += tree.total[node];
  }
  return totals;
}

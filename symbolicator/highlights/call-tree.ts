import { NONE } from '../model/row-table';
import type { StackTable } from '../model/stack-table';
import type { FrameNames } from './frame-names';

/** The stacks that reach one function through the same callers. */
export interface CallNode {
  /** A key of FrameNames. */
  key: number;
  /** The weight of the node and all that it calls. */
  total: number;
  /** Heaviest first. */
  callees: CallNode[];
}

/** Per stack, its own weight and that of all that it calls. */
export function totalsOfStacks({ length, prefix }: StackTable, weightOfStack: Float64Array): Float64Array {
  const totals = weightOfStack.slice();
  for (let stack = length - 1; stack >= 0; stack--) {
    if (prefix[stack] !== NONE) totals[prefix[stack]] += totals[stack];
  }
  return totals;
}

/** The roots of the call tree. It has no node below `leastWeight`, so most stacks are never visited. */
export function buildCallTree(
  stacks: StackTable,
  totals: Float64Array,
  names: FrameNames,
  leastWeight: number,
): CallNode[] {
  const firstCallee = new Int32Array(stacks.length + 1).fill(NONE);
  // A stack is in one list at a time: first that of its siblings, then that of its node's stacks.
  const next = new Int32Array(stacks.length);
  linkCallees(stacks.prefix, totals, firstCallee, next);
  const totalOfKey = new Float64Array(names.keyCount);
  const firstOfKey = new Int32Array(names.keyCount);

  /** Sorts a list of siblings into the lists of their keys, and adds the keys that are new to `keys`. */
  function group(first: number, keys: number[]): void {
    for (let stack = first, sibling; stack !== NONE; stack = sibling) {
      const key = names.keys[stacks.frame[stack]];
      const isNew = totalOfKey[key] === 0;
      if (isNew) keys.push(key);
      sibling = next[stack];
      next[stack] = isNew ? NONE : firstOfKey[key];
      firstOfKey[key] = stack;
      totalOfKey[key] += totals[stack];
    }
  }

  const waiting: { first: number; callees: CallNode[] }[] = [];
  function addNodes(keys: number[], nodes: CallNode[]): void {
    for (const key of keys) {
      const total = totalOfKey[key];
      totalOfKey[key] = 0;
      if (total < leastWeight) continue;
      const callees: CallNode[] = [];
      nodes.push({ key, total, callees });
      waiting.push({ first: firstOfKey[key], callees });
    }
    if (nodes.length > 1) nodes.sort((a, b) => b.total - a.total);
  }

  const roots: CallNode[] = [];
  const rootKeys: number[] = [];
  group(firstCallee[0], rootKeys);
  addNodes(rootKeys, roots);
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    const keys: number[] = [];
    for (let stack = node.first; stack !== NONE; stack = next[stack]) group(firstCallee[stack + 1], keys);
    addNodes(keys, node.callees);
  }
  return roots;
}

/** Lists each stack's sampled callees. `firstCallee` is moved up by one, so that NONE has the roots. */
function linkCallees(
  prefix: Int32Array,
  totals: Float64Array,
  firstCallee: Int32Array,
  next: Int32Array,
): void {
  for (let stack = totals.length - 1; stack >= 0; stack--) {
    if (totals[stack] === 0) continue;
    next[stack] = firstCallee[prefix[stack] + 1];
    firstCallee[prefix[stack] + 1] = stack;
  }
}

/** The weight of the samples that have each key anywhere on their stack. Takes up to 16 keys. */
export function totalsOfKeys(
  { length, prefix, frame }: StackTable,
  totals: Float64Array,
  names: FrameNames,
  keys: number[],
): Float64Array {
  const sums = new Float64Array(keys.length);
  const rank = new Int8Array(names.keyCount).fill(NONE);
  keys.forEach((key, index) => (rank[key] = index));
  // One bit for each key at or above a stack, so that recursion counts once.
  const seen = new Uint16Array(length);
  for (let stack = 0; stack < length; stack++) {
    if (totals[stack] === 0) continue;
    seen[stack] = prefix[stack] === NONE ? 0 : seen[prefix[stack]];
    const index = rank[names.keys[frame[stack]]];
    if (index === NONE || seen[stack] & (1 << index)) continue;
    seen[stack] |= 1 << index;
    sums[index] += totals[stack];
  }
  return sums;
}

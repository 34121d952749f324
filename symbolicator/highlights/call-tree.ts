import { uninitialized, zeros } from '../memory/arena';
import { NONE } from '../model/row-table';
import type { StackTable } from '../model/stack-table';
import type { FrameNames } from './frame-names';

/**
 * A node joins the stacks that reach one function through the same callers. Node 0 stands above the roots.
 * The callees of node N are those from `firstCallee[N]` up to `firstCallee[N + 1]`.
 */
export interface CallTree {
  /** A key of FrameNames. */
  key: Int32Array;
  /** The weight of the node and all that it calls. */
  total: Float64Array;
  firstCallee: Int32Array;
}

/** A node below `leastWeight` gets no callees, so most stacks are never visited. */
export function buildCallTree(
  { sampledLength: length, prefix, frame }: StackTable,
  totalOfStack: Float64Array,
  { keys, keyCount }: FrameNames,
  leastWeight: number,
): CallTree {
  // Lists of stacks, linked by `next`. A stack is first among its siblings, then among its node's stacks.
  const next = uninitialized(Int32Array, length + 1).fill(NONE);
  const firstBelow = uninitialized(Int32Array, length + 1).fill(NONE);
  listCallees(prefix, totalOfStack, firstBelow, next);

  const [key, firstCallee, firstStack] = [1, 2, 3].map(() => uninitialized(Int32Array, length + 2));
  const total = uninitialized(Float64Array, length + 2);
  [key[0], total[0], firstStack[0]] = [NONE, 0, length];
  const nodeOfKey = zeros(Int32Array, keyCount);
  joinStacks(
    frame,
    keys,
    totalOfStack,
    firstBelow,
    next,
    nodeOfKey,
    key,
    total,
    firstCallee,
    firstStack,
    leastWeight,
  );
  return { key, total, firstCallee };
}

/** The roots become the callees of a stack past the last. */
export function listCallees(
  prefix: Int32Array,
  totalOfStack: Float64Array,
  firstBelow: Int32Array,
  next: Int32Array,
): void {
  for (let stack = totalOfStack.length - 1; stack >= 0; stack--) {
    if (totalOfStack[stack] === 0) continue;
    const caller = prefix[stack] === NONE ? totalOfStack.length : prefix[stack];
    next[stack] = firstBelow[caller];
    firstBelow[caller] = stack;
  }
}

function joinStacks(
  frame: Int32Array,
  keyOfFrame: Int32Array,
  totalOfStack: Float64Array,
  firstBelow: Int32Array,
  next: Int32Array,
  nodeOfKey: Int32Array,
  key: Int32Array,
  total: Float64Array,
  firstCallee: Int32Array,
  firstStack: Int32Array,
  leastWeight: number,
): void {
  firstCallee[0] = 1;
  for (let node = 0, count = 1; node < count; firstCallee[++node] = count) {
    if (node > 0 && total[node] < leastWeight) continue;
    for (let own = firstStack[node]; own !== NONE; own = next[own]) {
      for (let stack = firstBelow[own], sibling; stack !== NONE; stack = sibling) {
        const itsKey = keyOfFrame[frame[stack]];
        // An earlier node of this key has another caller.
        if (nodeOfKey[itsKey] < firstCallee[node]) {
          key[count] = itsKey;
          total[count] = 0;
          firstStack[count] = NONE;
          nodeOfKey[itsKey] = count++;
        }
        const callee = nodeOfKey[itsKey];
        total[callee] += totalOfStack[stack];
        sibling = next[stack];
        next[stack] = firstStack[callee];
        firstStack[callee] = stack;
      }
    }
  }
}

import type { CostTree } from '../../interface/costs';
import { uninitialized } from '../../memory/arena';
import { NONE } from '../../model/row-table';
import { StackTable } from '../../model/stack-table';
import type { FunctionList } from './function-list';

const MAX_CALLERS = 8;

/** Sums time by path. A StackTable is a tree that finds a node by its parent and a number. */
class TreeBuilder {
  private readonly nodes = new StackTable();
  private readonly ms: number[] = [];

  add(parent: number, func: number, ms: number): number {
    const node = this.nodes.intern(parent, func);
    this.ms[node] = (this.ms[node] ?? 0) + ms;
    return node;
  }

  /** The result owns its memory. No node outweighs its parent, so none loses it. */
  build(leastMs: number): CostTree {
    const kept: number[] = [];
    const placeOf = new Int32Array(this.ms.length);
    this.ms.forEach((ms, node) => ms >= leastMs && (placeOf[node] = kept.push(node) - 1));
    const { prefix, frame } = this.nodes;
    return {
      parent: Int32Array.from(kept, (node) => (prefix[node] === NONE ? NONE : placeOf[prefix[node]])),
      func: Int32Array.from(kept, (node) => frame[node]),
      ms: Float64Array.from(kept, (node) => this.ms[node]),
    };
  }
}

/** `totalMs` is each stack's time with all that it calls. */
export function callTree(
  { prefix, frame }: StackTable,
  totalMs: Float64Array,
  functions: FunctionList,
  leastMs: number,
): CostTree {
  const tree = new TreeBuilder();
  const nodeOfStack = uninitialized(Int32Array, totalMs.length);
  for (let stack = 0; stack < totalMs.length; stack++) {
    if (totalMs[stack] === 0) continue;
    const parent = prefix[stack] === NONE ? NONE : nodeOfStack[prefix[stack]];
    nodeOfStack[stack] =
      parent !== NONE && functions.isCodeOf(frame[stack], frame[prefix[stack]])
        ? parent
        : tree.add(parent, functions.ofFrame(frame[stack]), totalMs[stack]);
  }
  return tree.build(leastMs);
}

/** A function that calls itself counts as one caller. */
export function callerTree(
  { prefix, frame }: StackTable,
  stacks: number[],
  selfMs: Float64Array,
  functions: FunctionList,
  leastMs: number,
): CostTree {
  const tree = new TreeBuilder();
  for (const leaf of stacks) {
    let [node, last, depth] = [NONE, NONE, 0];
    // Recursion can be very deep, so the walk is bounded too.
    for (
      let at = leaf, steps = 0;
      at !== NONE && depth <= MAX_CALLERS && steps < 200;
      at = prefix[at], steps++
    ) {
      const func = functions.ofFrame(frame[at]);
      if (func !== last) [node, last, depth] = [tree.add(node, func, selfMs[leaf]), func, depth + 1];
    }
  }
  return tree.build(leastMs);
}

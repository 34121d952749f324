import type { FlameBox, Named } from '../interface/highlights';
import type { CallTree } from './call-tree';
import type { FrameNames } from './frame-names';
import { shareOf } from './weights';

export const MAX_BOXES = 600;
export const NARROWEST_SHARE = 0.003;

// A browser's stacks begin with dozens of frames that only pass the work on. Such a run keeps its two ends.
const PASSED_ON = 0.9;
const RUN_HEAD = 3;
const RUN_TAIL = 5;
const SHORTEST_FOLD = 6;

interface Box {
  node: number;
  depth: number;
  folds: number;
}

export function pruneFlame(tree: CallTree, total: number, names: FrameNames): FlameBox[] {
  let boxes: Box[] | undefined;
  for (let share = NARROWEST_SHARE; !boxes; share *= 1.4) boxes = layOut(tree, share * total);
  return boxes.map(({ node, depth, folds }) => {
    const { name, kind, library }: Named = folds
      ? { name: `${folds} more frames`, kind: 'folded' }
      : names.describe(tree.key[node]);
    return { name, kind, library, depth, share: shareOf(tree.total[node], total) };
  });
}

/** The nodes of at least this weight, callers first; undefined if they are too many. */
function layOut(tree: CallTree, leastWeight: number): Box[] | undefined {
  const { total, firstCallee } = tree;
  const boxes: Box[] = [];
  const waiting = calleeBoxes(tree, 0, 0, leastWeight);
  for (let start = waiting.pop(); start; start = waiting.pop()) {
    const run = runFrom(total, firstCallee, start.node, leastWeight);
    const folds = run.length - RUN_HEAD - RUN_TAIL;
    let { depth } = start;
    for (let i = 0; i < run.length; i++) {
      const isFold = i === RUN_HEAD && folds >= SHORTEST_FOLD;
      boxes.push({ node: run[i], depth: depth++, folds: isFold ? folds : 0 });
      if (isFold) i += folds - 1;
    }
    if (boxes.length > MAX_BOXES) return undefined;
    waiting.push(...calleeBoxes(tree, run[run.length - 1], depth, leastWeight));
  }
  return boxes;
}

/** The heaviest last. */
function calleeBoxes({ total, firstCallee }: CallTree, caller: number, depth: number, least: number): Box[] {
  const callees = wideCallees(total, firstCallee, caller, least).sort((a, b) => total[a] - total[b] || b - a);
  return callees.map((node) => ({ node, depth, folds: 0 }));
}

function wideCallees(total: Float64Array, firstCallee: Int32Array, caller: number, least: number): number[] {
  const callees: number[] = [];
  for (let node = firstCallee[caller]; node < firstCallee[caller + 1]; node++) {
    if (total[node] >= least) callees.push(node);
  }
  return callees;
}

/** `start`, and each only callee that gets nearly all of its weight. */
function runFrom(total: Float64Array, firstCallee: Int32Array, start: number, least: number): number[] {
  const run = [start];
  for (;;) {
    const callees = wideCallees(total, firstCallee, run[run.length - 1], least);
    if (callees.length !== 1 || total[callees[0]] < total[start] * PASSED_ON) return run;
    run.push(callees[0]);
  }
}

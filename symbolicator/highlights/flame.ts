import type { CallNode } from './call-tree';
import type { FrameNames } from './frame-names';
import type { FlameBox, Named } from './types';
import { shareOf } from './weights';

export const MOST_BOXES = 600;
export const NARROWEST_SHARE = 0.003;

// A browser's stacks begin with dozens of frames that only pass the work on. Such a run keeps its two ends.
const PASSED_ON = 0.9;
const RUN_HEAD = 3;
const RUN_TAIL = 5;
const SHORTEST_FOLD = 6;

interface Box {
  node: CallNode;
  depth: number;
  folds?: number;
}

export function pruneFlame(roots: CallNode[], total: number, names: FrameNames): FlameBox[] {
  let boxes: Box[] | undefined;
  for (let share = NARROWEST_SHARE; !boxes; share *= 1.4) boxes = layOut(roots, share * total);
  return boxes.map(({ node, depth, folds }) => {
    const { name, kind, library }: Named = folds
      ? { name: `${folds} more frames`, kind: 'folded' }
      : names.describe(node.key);
    return { name, kind, library, depth, share: shareOf(node.total, total) };
  });
}

/** The nodes of at least this weight, callers first; undefined if they are too many. */
function layOut(roots: CallNode[], leastWeight: number): Box[] | undefined {
  const boxes: Box[] = [];
  const waiting: Box[] = [];
  const visit = (nodes: CallNode[], depth: number): void => {
    for (let i = nodes.length - 1; i >= 0; i--) {
      if (nodes[i].total >= leastWeight) waiting.push({ node: nodes[i], depth });
    }
  };
  visit(roots, 0);
  for (let start = waiting.pop(); start; start = waiting.pop()) {
    const run = runFrom(start.node, leastWeight);
    const folds = run.length - RUN_HEAD - RUN_TAIL;
    let { depth } = start;
    for (let i = 0; i < run.length; i++) {
      const isFold = i === RUN_HEAD && folds >= SHORTEST_FOLD;
      boxes.push({ node: run[i], depth: depth++, folds: isFold ? folds : 0 });
      if (isFold) i += folds - 1;
    }
    if (boxes.length > MOST_BOXES) return undefined;
    visit(run[run.length - 1].callees, depth);
  }
  return boxes;
}

/** `start`, and each only callee that gets nearly all of its weight. */
function runFrom(start: CallNode, leastWeight: number): CallNode[] {
  const run = [start];
  const least = Math.max(leastWeight, start.total * PASSED_ON);
  for (
    let { callees } = start;
    callees.length > 0 && callees[0].total >= least;
    callees = callees[0].callees
  ) {
    if (callees.length > 1 && callees[1].total >= leastWeight) break;
    run.push(callees[0]);
  }
  return run;
}

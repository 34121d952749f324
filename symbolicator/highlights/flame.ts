import { NONE } from '../model/row-table';
import type { CallTree } from './call-tree';
import type { FrameNames } from './frame-names';
import type { FlameBox } from './types';
import { shareOf } from './weights';

export const MOST_BOXES = 600;
const NARROWEST_SHARE = 0.003;

// A browser's stacks begin with dozens of frames that only pass the work on. Such a run keeps its two ends.
const PASSED_ON = 0.9;
const RUN_HEAD = 3;
const RUN_TAIL = 5;
const SHORTEST_FOLD = 6;

interface Box {
  node: number;
  depth: number;
  folds?: number;
}

export function pruneFlame(tree: CallTree, total: number, names: FrameNames): FlameBox[] {
  let boxes: Box[] | undefined;
  for (let share = NARROWEST_SHARE; !boxes; share *= 1.4) boxes = layOut(tree, share * total);
  return boxes.map(({ node, depth, folds }) => ({
    ...(folds ? { name: `${folds} more frames`, kind: 'folded' } : names.describe(tree.key[node])),
    depth,
    share: shareOf(tree.total[node], total),
  }));
}

/** The nodes of at least this weight, callers first; undefined if they are too many. */
function layOut(tree: CallTree, leastWeight: number): Box[] | undefined {
  const callees = new Map<number, number[]>();
  for (let node = 0; node < tree.length; node++) {
    if (tree.total[node] < leastWeight) continue;
    const siblings = callees.get(tree.caller[node]);
    if (siblings) siblings.push(node);
    else callees.set(tree.caller[node], [node]);
  }

  const boxes: Box[] = [];
  const waiting: Box[] = [];
  const visitCallees = (caller: number, depth: number): void => {
    const widestFirst = (callees.get(caller) ?? []).sort((a, b) => tree.total[b] - tree.total[a]);
    waiting.push(...widestFirst.reverse().map((node) => ({ node, depth })));
  };
  visitCallees(NONE, 0);
  for (let start = waiting.pop(); start; start = waiting.pop()) {
    const run = [start.node];
    const least = tree.total[start.node] * PASSED_ON;
    for (let next = callees.get(start.node); next?.length === 1 && tree.total[next[0]] >= least;) {
      run.push(next[0]);
      next = callees.get(next[0]);
    }
    let { depth } = start;
    for (const box of fold(run)) boxes.push({ ...box, depth: depth++ });
    if (boxes.length > MOST_BOXES) return undefined;
    visitCallees(run[run.length - 1], depth);
  }
  return boxes;
}

function fold(run: number[]): Omit<Box, 'depth'>[] {
  const whole = (nodes: number[]): { node: number }[] => nodes.map((node) => ({ node }));
  const folds = run.length - RUN_HEAD - RUN_TAIL;
  if (folds < SHORTEST_FOLD) return whole(run);
  return [...whole(run.slice(0, RUN_HEAD)), { node: run[RUN_HEAD], folds }, ...whole(run.slice(-RUN_TAIL))];
}

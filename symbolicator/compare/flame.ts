import type { FlameChange } from '../interface/comparison';
import { type JointNode, jointTree } from './joint-tree';
import { round } from './rounding';
import { mean } from './stats/basics';
import type { Row } from './stats/design';
import { nameOf, type Table } from './table';

const MAX_BOXES = 1500;
const NARROWEST_SHARE = 0.002;

/** The widest boxes on either side, each followed by its callees, widest first. */
export function differentialFlame(table: Table, slow: Row): FlameChange[] {
  const roots = jointTree(table, 'calls', slow);
  for (let leastMs = mean(table.totals) * NARROWEST_SHARE; ; leastMs *= 1.4) {
    const boxes = layOut(table, roots, leastMs);
    if (boxes.length <= MAX_BOXES) return boxes;
  }
}

function layOut(table: Table, roots: JointNode[], leastMs: number): FlameChange[] {
  const widestLast = (nodes: JointNode[], depth: number): [JointNode, number][] =>
    nodes
      .filter(({ baseMs, newMs }) => Math.max(baseMs, newMs) >= leastMs)
      .sort((a, b) => a.newMs - b.newMs || a.baseMs - b.baseMs)
      .map((node) => [node, depth]);
  const boxes: FlameChange[] = [];
  const waiting = widestLast(roots, 0);
  for (let next; boxes.length <= MAX_BOXES && (next = waiting.pop());) {
    const [{ func, baseMs, newMs, children }, depth] = next;
    const { library } = table.functions[func];
    boxes.push({ name: nameOf(table, func), library, depth, baseMs: round(baseMs), newMs: round(newMs) });
    waiting.push(...widestLast(children, depth + 1));
  }
  return boxes;
}

// The list of functions: each one's times and verdict, and what explains those that changed.
import type { FunctionChange, FunctionVerdict } from '../interface/comparison';
import { explainCallers } from './callers';
import { jointTree } from './joint-tree';
import { explainLines } from './lines';
import { measuredChange } from './rounding';
import type { Row } from './stats/design';
import type { Evidence } from './stats/evidence';
import { difference, freedomOf } from './stats/noise';
import { scaled } from './stats/speed';
import { criticalT } from './stats/student';
import { nameOf, type Table } from './table';

const MAX_UNCHANGED = 20;
const MAX_EXPLAINED = 20;

export type Moves = Map<number, NonNullable<FunctionChange['move']>>;

/** `rows` are those that the evidence is about, in its order. */
export function listFunctions(
  table: Table,
  rows: Map<number, Row>,
  evidence: Evidence,
  moves: Moves,
): FunctionChange[] {
  const { slow, noise, leastMs } = evidence;
  const funcs = [...rows.keys()];
  const holds = new Map(evidence.indexes.map((index, place) => [funcs[index], evidence.tested[place].holds]));
  const isNew = slow.map((_, run) => run >= table.baseRuns);
  const hasIntervals = Math.min(table.baseRuns, table.newRuns) > 1;
  // One run a side can only suggest, so there the bar is lower.
  const bar = hasIntervals ? criticalT(0.05, freedomOf(table)) : 1.5;

  const listed = [...new Set([...holds.keys(), ...moves.keys()])].flatMap((func) => {
    const move = moves.get(func);
    const isMoved = move && !holds.get(func);
    const own = (isMoved ? table.rows : rows).get(func);
    if (!own) return [];
    const row = scaled(own, slow);
    const { deltaMs, errorMs } = difference(row, isNew, noise);
    let verdict: FunctionVerdict = isMoved ? 'moved' : 'unchanged';
    if (holds.get(func)) verdict = deltaMs > 0 ? 'slower' : 'faster';
    else if (!isMoved && Math.abs(deltaMs) >= Math.max(leastMs, bar * errorMs)) verdict = 'candidate';
    const change: FunctionChange = {
      name: nameOf(table, func),
      library: table.functions[func].library,
      verdict,
      ...(move && { move }),
      ...measuredChange(row, table, hasIntervals ? bar * errorMs : undefined),
    };
    return [{ func, change }];
  });
  listed.sort((a, b) => Math.abs(b.change.deltaMs) - Math.abs(a.change.deltaMs) || a.func - b.func);

  const explained = listed.filter(
    ({ change }) => change.verdict !== 'unchanged' && change.verdict !== 'moved',
  );
  const roots = explained.length > 0 ? jointTree(table, 'callers', slow) : [];
  for (const { func, change } of explained.slice(0, MAX_EXPLAINED)) {
    const root = roots.find((node) => node.func === func);
    change.callers = root ? explainCallers(table, root) : [];
    change.lines = explainLines(table, slow, func, change.deltaMs);
  }
  let unchanged = 0;
  return listed
    .map(({ change }) => change)
    .filter(({ verdict }) => verdict !== 'unchanged' || unchanged++ < MAX_UNCHANGED);
}

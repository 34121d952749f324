import type { Comparison, FunctionChange } from '../interface/comparison';
import type { Costs, Run } from '../interface/costs';
import { differentialFlame } from './flame';
import { listFunctions, type Moves } from './functions';
import { undoInlining } from './inlining';
import { findRenames } from './renames';
import { measuredChange, round } from './rounding';
import { findSpoiler } from './spoilers';
import { mean, squares } from './stats/basics';
import { LEAST_CHANGE, type Row, sidesOf } from './stats/design';
import { differs, type Evidence, marginOf, weighEvidence } from './stats/evidence';
import { detectableMs, runsToSettle, typicalMs } from './stats/power';
import { isWitness, slowness } from './stats/speed';
import { joinRuns, nameOf, renamed, type Table } from './table';
import { giveVerdict } from './verdict';

/** A function with fewer samples than this, in all the runs of a side, may be absent from the other by chance. */
const LEAST_SAMPLES_TO_MISS = 12;
/** Of the total: the change for which runs are advised where there is no candidate. */
const USUAL_CHANGE = 0.03;

/** Says which functions made a benchmark slower or faster, or why that can't be told. Each side has a run at least. */
export function compareRuns(name: string, baseRuns: Run[], newRuns: Run[]): Comparison {
  const [base, next] = [baseRuns, newRuns].map(withoutCopies);
  const runs = { base: base.map(({ label }) => label), new: next.map(({ label }) => label) };
  const spoiler = findSpoiler([...base, ...next]);
  if (spoiler) return { name, verdict: 'inconclusive', summary: spoiler, runs, functions: [] };

  const costsOf = (side: Run[]): Costs[] => side.map((run) => run.costs!);
  const { table, rows, moves } = undoMoves(joinRuns(costsOf(base), costsOf(next)));
  const evidence = weighEvidence([...rows.values()], table.totals, table);
  const functions = listFunctions(table, rows, evidence, moves);

  const total = measuredChange(table.totals, table, marginOf(table.totals, table));
  const typical = typicalMs([...rows.values()], evidence, table);
  const suspect =
    functions.find(({ verdict }) => verdict === 'candidate') ??
    (total.intervalMs ? undefined : { baseMs: typical, newMs: typical + total.baseMs * USUAL_CHANGE });
  const figures = {
    functions,
    total,
    evenMs: round(total.baseMs * (mean(sidesOf(evidence.slow, table)[1]) - 1)),
    detectableMs: round(detectableMs(typical, evidence, table)),
    ...(suspect && { runsNeeded: runsFor(suspect, evidence, table) }),
  };
  const lacksSymbols = [...base, ...next].some(({ findings }) =>
    findings.some(({ code }) => code === 'symbols-missing'),
  );
  const { verdict, summary } = giveVerdict({
    ...figures,
    lacksSymbols,
    evenHolds: differs(evidence.slow, table),
  });
  const copies = baseRuns.length + newRuns.length - table.runs.length;
  const note = copies > 0 ? ` ${copies} of the files only repeat another, and were left out.` : '';
  return {
    name,
    verdict,
    summary: summary + note,
    runs,
    ...figures,
    flame: differentialFlame(table, evidence.slow),
  };
}

/** A capture and its result, or a file and its copy, are one run. Counted twice, it would hide the noise. */
function withoutCopies(runs: Run[]): Run[] {
  const keys = runs.map(({ costs }, index) =>
    costs ? `${costs.startTime} ${costs.selfMs.toSorted().join()}` : index,
  );
  return runs.filter((_, index) => keys.indexOf(keys[index]) === index);
}

/** Puts back the time that only moved, so that it shows as no change. */
function undoMoves(joined: Table): { table: Table; rows: Map<number, Row>; moves: Moves } {
  const speedOf = (table: Table): Row =>
    slowness(
      [...table.rows.values()].filter((row) => isWitness(row, table)),
      table.totals,
      table,
    );
  const leastMs = Math.max(
    (mean(sidesOf(joined.totals, joined)[0]) * LEAST_CHANGE) / 2,
    (joined.sampleMs * LEAST_SAMPLES_TO_MISS) / Math.min(joined.baseRuns, joined.newRuns),
  );
  const renames = findRenames(joined, speedOf(joined), leastMs);
  const table = renamed(joined, renames);
  const { rows, inlinings } = undoInlining(table, speedOf(table), leastMs);
  const moves: Moves = new Map();
  for (const [func, { how, host }] of inlinings) moves.set(func, { how, other: nameOf(table, host) });
  for (const [old, func] of renames) moves.set(func, { how: 'renamed', other: nameOf(table, old) });
  return { table, rows, moves };
}

type Suspect = Pick<FunctionChange, 'baseMs' | 'newMs'> & Partial<FunctionChange>;

function runsFor(suspect: Suspect, { noise, indexes }: Evidence, table: Table): number {
  const { baseMs, newMs, baseRunsMs = [], newRunsMs = [] } = suspect;
  const varianceOf = (ms: number, runs: number[]): number =>
    Math.max(noise(ms), runs.length > 1 ? squares(runs) / (runs.length - 1) : 0);
  const variance = varianceOf(baseMs, baseRunsMs) + varianceOf(newMs, newRunsMs);
  return runsToSettle(newMs - baseMs, variance, indexes.length, table);
}

// Tests all functions at once, so that chance convicts any of them in at most one comparison of twenty.
import { seededRandom, shuffled } from './basics';
import type { Design, Row } from './design';
import { type Difference, difference, freedomOf, type Noise } from './noise';
import { criticalT } from './student';

/** Below the 5% that is promised: the runs of a side follow each other, and so are a little more alike than others. */
const ERROR_RATE = 0.04;
const MAX_DEALS = 1000;

export interface Tested extends Difference {
  holds: boolean;
}

export interface Family {
  tested: Tested[];
  /** The t that one more function would have needed. */
  critical: number;
}

/** Bonferroni's bound, for the comparisons that have too few runs to deal them anew. */
export function boundT(functions: number, design: Design): number {
  return criticalT(ERROR_RATE / Math.max(1, functions), freedomOf(design));
}

/** Convicts step by step: a function that has changed no longer raises the bar for the others. */
export function testFamily(rows: Row[], design: Design, noise: Noise, leastMs: number): Family {
  const strength = ({ deltaMs, errorMs }: Difference): number =>
    Math.abs(deltaMs) >= leastMs ? Math.abs(deltaMs) / errorMs : 0;
  const deals = dealRuns(design);
  const tested = rows.map((row) => ({ ...difference(row, deals[0], noise), holds: false }));
  if (Math.min(design.baseRuns, design.newRuns) < 2) return { tested, critical: boundT(rows.length, design) };

  const rank = Math.floor(deals.length * ERROR_RATE);
  const byChance =
    rank > 0 ? rows.map((row) => deals.map((deal) => strength(difference(row, deal, noise)))) : [];
  for (;;) {
    const open = rows.map((_, index) => index).filter((index) => !tested[index].holds);
    let critical = boundT(open.length, design);
    if (rank > 0) {
      // How large the largest t gets when the runs are dealt to the sides at random (Westfall and Young).
      const largest = deals.map((_, deal) =>
        open.reduce((most, row) => Math.max(most, byChance[row][deal]), 0),
      );
      critical = Math.max(largest.sort((a, b) => b - a)[rank], boundT(1, design));
    }
    const convicted = open.filter((index) => strength(tested[index]) > critical);
    if (convicted.length === 0) return { tested, critical };
    for (const index of convicted) tested[index].holds = true;
  }
}

/** Ways to call some of the runs new, the true one first: all of them, or a fixed draw if they are many. */
function dealRuns({ baseRuns, newRuns }: Design): boolean[][] {
  const truth = Array.from({ length: baseRuns + newRuns }, (_, run) => run >= baseRuns);
  let ways = 1;
  for (let run = 1; run <= newRuns; run++) ways *= (baseRuns + run) / run;
  if (ways > MAX_DEALS) {
    const random = seededRandom(20_260_101);
    return [truth, ...Array.from({ length: MAX_DEALS - 1 }, () => shuffled(truth, random))];
  }
  const deal = (base: number, next: number): boolean[][] =>
    base + next === 0
      ? [[]]
      : [
          ...(base > 0 ? deal(base - 1, next).map((rest) => [false, ...rest]) : []),
          ...(next > 0 ? deal(base, next - 1).map((rest) => [true, ...rest]) : []),
        ];
  return deal(baseRuns, newRuns);
}

// What the runs could have shown, and how many more it would take.
import { mean, median } from './basics';
import { type Design, type Row, sidesOf } from './design';
import type { Evidence } from './evidence';
import { boundT } from './family';
import { scaled } from './speed';

/** A t is this far above its bar, on average, if it clears it four times in five. */
const POWER_MARGIN = 0.84;
const FEWEST_RUNS = 4;
const MOST_RUNS = 100;

/** The self time of the function in the middle, among those that are large enough to matter. */
export function typicalMs(rows: Row[], { indexes, slow, leastMs }: Evidence, design: Design): number {
  const sizes = indexes.map((index) => mean(sidesOf(scaled(rows[index], slow), design)[0]));
  return median(sizes.filter((ms) => ms >= leastMs)) ?? leastMs;
}

/** The growth of a function of `baseMs` that would be convicted four times in five. */
export function detectableMs(baseMs: number, { noise, critical, leastMs }: Evidence, design: Design): number {
  let deltaMs = 0;
  // The growth adds noise of its own.
  for (let step = 0; step < 4; step++) {
    const errorMs = Math.sqrt(noise(baseMs) / design.baseRuns + noise(baseMs + deltaMs) / design.newRuns);
    deltaMs = Math.max((critical + POWER_MARGIN) * errorMs, leastMs + POWER_MARGIN * errorMs);
  }
  return deltaMs;
}

/** The runs a side that would convict this change four times in five. `variance` is that of one run less another. */
export function runsToSettle(deltaMs: number, variance: number, functions: number, design: Design): number {
  let runs = Math.max(FEWEST_RUNS, Math.min(design.baseRuns, design.newRuns) + 1);
  const needed = (): number => boundT(functions, { ...design, baseRuns: runs, newRuns: runs }) + POWER_MARGIN;
  while (runs < MOST_RUNS && Math.abs(deltaMs) / Math.sqrt(variance / runs) < needed()) runs++;
  return runs;
}

// From each function's time in each run to the functions that changed. docs/comparing.md has the method in words.
import { mean, squares } from './basics';
import { type Design, LEAST_CHANGE, type Row, sidesOf } from './design';
import { type Family, testFamily } from './family';
import { fitNoise, type Noise } from './noise';
import { ENOUGH_SAMPLES, isWitness, sayOf, scaled, slowness } from './speed';
import { criticalT } from './student';

/** Of all witnesses' say. A function with this much pulls the median its way. */
const DOMINANT_SHARE = 0.25;
/** Witnesses with less say than this are in effect one or two functions, which may themselves have changed. */
const FIRM_SAY = 2 * ENOUGH_SAMPLES;

export interface Evidence extends Family {
  /** The rows that `tested` is about: those that could have changed by `leastMs`. */
  indexes: number[];
  slow: Row;
  noise: Noise;
  leastMs: number;
}

export function weighEvidence(rows: Row[], totals: Row, design: Design): Evidence {
  const leastMs = mean(sidesOf(totals, design)[0]) * LEAST_CHANGE;
  const testAgainst = (reference: Row[]): Evidence => {
    const slow = slowness(reference, totals, design);
    const indexes = [...rows.keys()].filter((index) =>
      rows[index].some((ms, run) => ms >= leastMs * slow[run]),
    );
    const family = indexes.map((index) => scaled(rows[index], slow));
    const noise = fitNoise(family, design);
    return { ...testFamily(family, design, noise, leastMs), indexes, slow, noise, leastMs };
  };

  const changedIn = ({ indexes, tested }: Evidence): Row[] =>
    indexes.filter((_, place) => tested[place].holds).map((index) => rows[index]);

  const all = rows.filter((row) => isWitness(row, design));
  const suspect = dominantSuspect(all, totals, design);
  const rest = all.filter((row) => row !== suspect);
  const trial = suspect && testAgainst(rest);
  const [witnesses, first] =
    trial && changedIn(trial).includes(suspect) ? [rest, trial] : [all, testAgainst(all)];
  const changed = changedIn(first);
  if (changed.length === 0) return first;

  // What has changed is no witness. But if that is half of them, either half may be the one that changed.
  const steady = witnesses.filter((row) => !changed.includes(row));
  const others = witnesses.filter((row) => changed.includes(row));
  const drift = (group: Row[]): number => Math.abs(logRatio(slowness(group, totals, design), design));
  const swaps = others.length >= steady.length && others.length > 0 && drift(others) < drift(steady);
  const reference = swaps ? others : steady;
  const evidence = testAgainst(reference);

  // A function that took as long as before, while all the others changed, may be the only one that stood still.
  // Where the others are few, it must have changed far more than they did.
  if (differs(evidence.slow, design)) {
    const still =
      Math.abs(logRatio(evidence.slow, design)) * (sayOf(reference, design) < FIRM_SAY ? 2 : 1 / 4);
    evidence.tested.forEach((tested, place) => {
      tested.holds &&= Math.abs(logRatio(rows[evidence.indexes[place]], design)) > still;
    });
  }
  return evidence;
}

/** The largest witness, if it dominates, and it alone says that the machine has changed. */
function dominantSuspect(witnesses: Row[], totals: Row, design: Design): Row | undefined {
  const [largest, ...rest] = witnesses.toSorted((a, b) => mean(b) - mean(a));
  if (rest.length === 0 || sayOf([largest], design) < sayOf(witnesses, design) * DOMINANT_SHARE)
    return undefined;
  const slow = slowness(rest, totals, design);
  const driftsMore = Math.abs(logRatio(largest, design)) > Math.abs(logRatio(slow, design));
  return driftsMore && differs(largest, design) && !differs(slow, design) ? largest : undefined;
}

function logRatio(row: Row, design: Design): number {
  const [base, next] = sidesOf(row, design).map(mean);
  return Math.log(next / base);
}

/** Half the width of the 95% interval for the change of one row, by Welch. Undefined with one run on a side. */
export function marginOf(row: Row, design: Design): number | undefined {
  const sides = sidesOf(row, design);
  if (sides.some(({ length }) => length < 2)) return undefined;
  const [base, next] = sides.map((side) => squares(side) / (side.length - 1) / side.length);
  const freedom = (base + next) ** 2 / (base ** 2 / (design.baseRuns - 1) + next ** 2 / (design.newRuns - 1));
  return base + next > 0 ? criticalT(0.05, freedom) * Math.sqrt(base + next) : 0;
}

export function differs(row: Row, design: Design): boolean {
  const [base, next] = sidesOf(row, design).map(mean);
  return Math.abs(next - base) > (marginOf(row, design) ?? Infinity);
}

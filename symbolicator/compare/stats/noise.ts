// A few runs say little about one function's variance. So it is drawn up towards what all the functions show.
import { mean, median, squares } from './basics';
import { type Design, type Row, sidesOf } from './design';

/** The model counts for as much as this many more runs on each side. */
export const MODEL_RUNS = 6;
/** How much a function's share varies between runs, where the runs can't tell. */
const ASSUMED_SPREAD = 0.08;
const LEAST_SAMPLES = 20;

/** The variance between runs that a function of this many milliseconds is expected to have. */
export type Noise = (ms: number) => number;

/** Sampling adds a variance in proportion to the time, and the machine one in proportion to its square. */
export function fitNoise(rows: Row[], design: Design): Noise {
  const { baseRuns, newRuns, sampleMs } = design;
  const freedom = baseRuns + newRuns - 2;
  // The median of a sample variance lies below its mean by this factor (Wilson and Hilferty).
  const bias = (1 - 2 / (9 * freedom)) ** 3;
  const spreads = rows
    .filter((row) => freedom > 0 && mean(row) >= LEAST_SAMPLES * sampleMs)
    .map((row) => {
      const [base, next] = sidesOf(row, design);
      return ((squares(base) + squares(next)) / freedom / bias - sampleMs * mean(row)) / mean(row) ** 2;
    });
  const spread = spreads.length > 0 ? Math.max(0, median(spreads)) : ASSUMED_SPREAD ** 2;
  return (ms) => sampleMs * Math.max(ms, sampleMs) + spread * ms * ms;
}

export interface Difference {
  deltaMs: number;
  /** Its standard error. */
  errorMs: number;
}

/** Welch's, with moderated variances. `isNew` says which runs count as new. It runs millions of times. */
export function difference(row: Row, isNew: readonly boolean[], noise: Noise): Difference {
  let baseRuns = 0, baseSum = 0, baseSquares = 0, newSum = 0, newSquares = 0; // prettier-ignore
  for (let run = 0; run < row.length; run++) {
    const ms = row[run];
    if (isNew[run]) {
      newSum += ms;
      newSquares += ms * ms;
    } else {
      baseRuns++;
      baseSum += ms;
      baseSquares += ms * ms;
    }
  }
  const newRuns = row.length - baseRuns;
  const variance =
    varianceOfMean(baseRuns, baseSum, baseSquares, noise) +
    varianceOfMean(newRuns, newSum, newSquares, noise);
  return { deltaMs: newSum / newRuns - baseSum / baseRuns, errorMs: Math.sqrt(variance) };
}

function varianceOfMean(runs: number, sum: number, squares: number, noise: Noise): number {
  const own = squares - (sum * sum) / runs;
  const moderated = (own + MODEL_RUNS * noise(sum / runs)) / (runs - 1 + MODEL_RUNS);
  // Some functions, such as a collector's, really are noisier than the rest.
  return Math.max(moderated, runs > 1 ? own / (runs - 1) : 0) / runs;
}

export const freedomOf = ({ baseRuns, newRuns }: Design): number => baseRuns + newRuns - 2 + MODEL_RUNS;

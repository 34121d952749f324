// How fast the machine was in each run. It is what most functions agree on, so that one that changed can't sway it.
import { mean, sum, weightedMedian } from './basics';
import { type Design, type Row, sidesOf } from './design';

const LEAST_SAMPLES = 3;
/** More samples than this give a function no more say, or one that fills half a profile could never be slower. */
export const ENOUGH_SAMPLES = 100;

/** Whether a function ran enough, on both sides, to tell the machine's speed. */
export function isWitness(row: Row, design: Design): boolean {
  return sidesOf(row, design).every((side) => mean(side) >= LEAST_SAMPLES * design.sampleMs);
}

/** What these witnesses weigh together, in samples. */
export function sayOf(witnesses: Row[], { sampleMs }: Design): number {
  return sum(witnesses.map((row) => 1 / (sampleMs / mean(row) + 1 / ENOUGH_SAMPLES)));
}

/** How long each run took for the same work, where the base's mean is 1. `totals` serve if there is no witness. */
export function slowness(witnesses: Row[], totals: Row, design: Design): Row {
  const means = witnesses.map(mean);
  const weights = witnesses.map((row) => sayOf([row], design));
  const ratios = totals.map((total, run) => {
    const ofRun = witnesses.map((row, index) => row[run] / means[index]);
    return (witnesses.length > 0 && weightedMedian(ofRun, weights)) || (total * totals.length) / sum(totals);
  });
  const base = mean(sidesOf(ratios, design)[0]);
  return ratios.map((ratio) => ratio / base);
}

export const scaled = (row: Row, slow: Row): Row => row.map((ms, run) => ms / slow[run]);

import fc from 'fast-check';
import { mean, seededRandom, sum } from '../../../symbolicator/compare/stats/basics';
import { weighEvidence } from '../../../symbolicator/compare/stats/evidence';
import { criticalT } from '../../../symbolicator/compare/stats/student';
import { normal, sampled } from './runs';

/** The last is as unsteady as a garbage collector. */
const FUNCTIONS = [300, 200, 100, 80, 60, 50, 40, 30, 30, 20, 20, 10, 60];

function draw(runs, random, extraMs = () => 0) {
  const speeds = Array.from({ length: runs }, () => Math.exp(0.15 * normal(random)));
  return FUNCTIONS.map((ms, func) =>
    speeds.map((speed, run) => sampled((ms + extraMs(func, run)) * speed, random, func === 12 ? 0.35 : 0.04)),
  );
}

function convicted(rows, baseRuns) {
  const totals = rows[0].map((_, run) => sum(rows.map((row) => row[run])));
  const { indexes, tested } = weighEvidence(rows, totals, {
    baseRuns,
    newRuns: totals.length - baseRuns,
    sampleMs: 1,
  });
  return indexes.filter((_, place) => tested[place].holds);
}

const rate = (trials, trial) => mean(Array.from({ length: trials }, () => +trial()));

test.each([
  [0.05, 1, 12.706],
  [0.05, 2, 4.303],
  [0.01, 5, 4.032],
  [0.001, 30, 3.646],
])("Student's t for %d and %d degrees of freedom is the tables' %d", (chance, freedom, t) => {
  expect(criticalT(chance, freedom)).toBeCloseTo(t, 3);
});

test.each([
  [2, 2],
  [3, 3],
  [4, 4],
  [5, 5],
  [2, 6],
])('%d runs against %d of the same build raise few false alarms', (base, next) => {
  const random = seededRandom(base * 1000 + next);
  expect(rate(120, () => convicted(draw(base + next, random), base).length > 0)).toBeLessThanOrEqual(0.05);
});

test('five runs a side mostly find a function that grew by 3% of the total', () => {
  const random = seededRandom(4242);
  const grow = (func, run) => (func === 7 && run >= 5 ? 30 : 0);
  expect(rate(30, () => convicted(draw(10, random, grow), 5).includes(7))).toBeGreaterThanOrEqual(0.8);
});

/** Five runs a side of a small benchmark, in which the second side has other times. */
function drawSmall(base, next, random) {
  const speeds = Array.from({ length: 10 }, () => Math.exp(0.03 * normal(random)));
  return base.map((ms, func) =>
    speeds.map((speed, run) => sampled((run < 5 ? ms : next[func]) * speed, random)),
  );
}

test.each([[[1300, 210, 20, 10]], [[1000, 30, 25, 20, 20, 15, 10, 10, 8]]])(
  'the function that fills a benchmark of %j is found when it grows by 60%',
  (base) => {
    const random = seededRandom(77);
    const trial = () => convicted(drawSmall(base, base.with(0, base[0] * 1.6), random), 5).join() === '0';
    expect(rate(30, trial)).toBeGreaterThanOrEqual(0.9);
  },
);

test('on a faster machine, the growth of one of two functions seldom makes the other faster', () => {
  const random = seededRandom(78);
  const trial = () => convicted(drawSmall([1300, 400], [1300 * 0.8 * 1.5, 400 * 0.8], random), 5).includes(1);
  expect(rate(30, trial)).toBeLessThanOrEqual(0.1);
});

test('the order of the runs within a side changes nothing', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e9 }), (seed) => {
      const rows = draw(8, seededRandom(seed), (func, run) => (func === 5 && run >= 4 ? 35 : 0));
      const reordered = rows.map((row) => [3, 1, 0, 2, 6, 7, 5, 4].map((run) => row[run]));
      expect(convicted(reordered, 4)).toEqual(convicted(rows, 4));
    }),
    { seed: 1, numRuns: 10 },
  );
});

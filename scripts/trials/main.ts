// npx tsx scripts/trials/main.ts POOL [TRIALS]: how often `profsym diff` is right, on the runs that record.sh made.
// Each folder of POOL holds runs of one build. Every trial is seeded, so a pool always gives the same figures.
import { readdirSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { compareRuns } from '../../symbolicator/compare/compare';
import { mean, seededRandom, shuffled, sum } from '../../symbolicator/compare/stats/basics';
import { joinRuns } from '../../symbolicator/compare/table';
import type { Costs, Run } from '../../symbolicator/interface/costs';
import { processProfile } from '../../symbolicator/process-profile';

const SIZES = [[2, 2], [3, 3], [4, 4], [5, 5], [2, 5], [10, 3], [10, 10], [20, 20]]; // prettier-ignore
const GROWTH = 0.03;
/** Of the total. The function that grows is drawn from those that have this much. */
const LEAST_SHARE = 0.005;

type Measured = Run & { costs: Costs };
type Random = () => number;

async function readPool(folder: string): Promise<Measured[]> {
  const runs: Measured[] = [];
  for (const label of readdirSync(folder).sort()) {
    const { findings, costs } = await processProfile({
      input: path.join(folder, label),
      tempDir: os.tmpdir(),
      costs: {},
    });
    if (!costs) throw new Error(`${label} in ${folder} is no profile.`);
    runs.push({ label, findings, costs });
  }
  return runs;
}

const totalOf = ({ costs }: Measured): number => sum([...costs.selfMs]);

function poisson(expected: number, random: Random): number {
  let count = 0;
  for (let time = -Math.log(random()); time < expected; time -= Math.log(random())) count++;
  return count;
}

/** The run as it would be if the function had more work: it gains samples at random, and has its share of this run's speed. */
function grown(run: Measured, func: Costs['functions'][number], random: Random): Measured {
  const { functions, sampleMs } = run.costs;
  const own = functions.findIndex(({ name, library }) => name === func.name && library === func.library);
  const index = own < 0 ? functions.length : own;
  const selfMs = Float64Array.from(
    { length: Math.max(run.costs.selfMs.length, index + 1) },
    (_, at) => run.costs.selfMs[at] ?? 0,
  );
  selfMs[index] += poisson((totalOf(run) * GROWTH) / sampleMs, random) * sampleMs;
  return { ...run, costs: { ...run.costs, selfMs, functions: own < 0 ? [...functions, func] : functions } };
}

/** Shares of the trials. Runs `inOrder` follow each other, as those of two CI steps do, so a drift of the machine stays in. */
function trials(pool: Measured[], [baseRuns, newRuns]: number[], count: number): Record<string, number> {
  const random = seededRandom(1000 * baseRuns + newRuns);
  const table = joinRuns(
    pool.map(({ costs }) => costs),
    [],
  );
  const suspects = [...table.rows]
    .filter(([func, row]) => table.functions[func].name && mean(row) >= mean(table.totals) * LEAST_SHARE)
    .map(([func]) => table.functions[func]);
  const convicted = (runs: Measured[], change = (run: Measured): Measured => run): string[] =>
    compareRuns('', runs.slice(0, baseRuns), runs.slice(baseRuns, baseRuns + newRuns).map(change))
      .functions.filter(({ verdict }) => verdict === 'slower' || verdict === 'faster')
      .map(({ name, verdict }) => `${name} ${verdict}`);
  const rate = (length: number, trial: (index: number) => boolean): number =>
    mean(Array.from({ length }, (_, index) => +trial(index)));

  return {
    'false alarms': rate(count, () => convicted(shuffled(pool, random)).length > 0),
    'in order': rate(
      pool.length - baseRuns - newRuns + 1,
      (start) => convicted(pool.slice(start)).length > 0,
    ),
    power: rate(count, () => {
      const [func] = shuffled(suspects, random);
      return convicted(shuffled(pool, random), (run) => grown(run, func, random)).includes(
        `${func.name} slower`,
      );
    }),
  };
}

async function main([folder, count = '200']: string[]): Promise<void> {
  if (!folder) throw new Error('Usage: npx tsx scripts/trials/main.ts POOL [TRIALS]');
  const pools = new Map<string, Measured[]>();
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory() && entry.name[0] !== '.')
      pools.set(entry.name, await readPool(path.join(folder, entry.name)));
  }
  for (const [name, pool] of pools) {
    const totals = pool.map(totalOf).map(Math.round);
    const samples = Math.round(mean(totals) / pool[0].costs.sampleMs);
    console.log(
      `${name}: ${pool.length} runs of ${Math.min(...totals)} to ${Math.max(...totals)} ms, ${samples} samples each`,
    );
  }
  // The largest sizes are slow, and get fewer trials.
  for (const size of SIZES) {
    const results = [...pools.values()]
      .filter(({ length }) => length >= sum(size))
      .map((pool) => trials(pool, size, Number(count) / (sum(size) >= 20 ? 8 : 1)));
    const figures = Object.keys(results[0] ?? {}).map((kind) => {
      const each = results.map((result) => result[kind] * 100);
      return `${kind} ${mean(each).toFixed(1)}% (${each.map(Math.round).join(' ')})`.padEnd(32);
    });
    console.log(`${size.join(' against ').padEnd(15)}${figures.join('')}`);
  }
}

main(process.argv.slice(2)).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});

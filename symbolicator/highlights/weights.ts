import type { Highlights, ThreadCalls } from '../interface/highlights';
import { uninitialized, zeros } from '../memory/arena';
import type { Profile } from '../model/profile';
import { NONE } from '../model/row-table';
import { StackRows } from '../model/stack-rows';
import { findIdleStacks } from './idle';
import { cpuUnit, weightUnit } from './units';

/** Stands in for a column that a thread doesn't have. */
const ABSENT = new Float64Array(0);

export type ThreadWeights = Pick<ThreadCalls, 'stacks' | 'all' | 'awake'>;

/** How much work was seen at each stack, and on each thread. */
export interface Weights {
  weighting: Highlights['weighting'];
  threads: ThreadWeights[];
  /** These leave out sleep, and any thread in another unit. */
  unit: string;
  ofStack: Float64Array;
  ofThread: Float64Array;
  total: number;
}

/** Most threads of a browser sleep, so a sample counts for the CPU time that it used, where that is known. */
export function weighSamples(profile: Profile): Weights {
  const { sampledLength } = profile.tables.stacks;
  const sums = new Sums(findIdleStacks(profile), sampledLength);
  const cpu = cpuUnit(profile.meta);
  const summed = profile.threads.map(({ data }) => {
    const { samples } = data.get();
    const { unit, isTime } = weightUnit(samples, profile.meta);
    const { stack = ABSENT, weight = ABSENT, threadCPUDelta = ABSENT } = samples.numbers;
    sums.add(samples.length, stack, weight, isTime ? threadCPUDelta : ABSENT, cpu.ofBusySample);
    return { unit, isTime, ...sums.take(cpu.scale) };
  });
  const threads = summed.map(({ unit, isTime, stacks, all, busy, used }) => ({
    stacks,
    all: { unit, values: all },
    awake: sums.hasReading && isTime ? { unit: cpu.unit, values: used } : { unit, values: busy },
  }));

  const unit = threads.find(({ stacks }) => stacks.length > 0)?.awake.unit ?? 'samples';
  const ofStack = zeros(Float64Array, sampledLength);
  const ofThread = Float64Array.from(threads, ({ stacks, awake }) =>
    awake.unit === unit ? spread(stacks, awake.values, ofStack) : 0,
  );
  const total = ofThread.reduce((sum, weight) => sum + weight, 0);
  const weighting = sums.hasReading && unit === cpu.unit ? 'cpu' : 'samples';
  return { weighting, threads, unit, ofStack, ofThread, total };
}

function spread(stacks: number[], weights: number[], ofStack: Float64Array): number {
  let sum = 0;
  for (let row = 0; row < stacks.length; row++) {
    ofStack[stacks[row]] += weights[row];
    sum += weights[row];
  }
  return sum;
}

/** One thread's samples at a time, summed by their stack. */
class Sums {
  hasReading = false;
  private readonly rows: StackRows;
  /** Per row. */
  private readonly weight: Float64Array;
  private readonly cpu: Float64Array;

  constructor(
    private readonly idle: Uint8Array,
    stackCount: number,
  ) {
    this.rows = new StackRows(stackCount);
    this.weight = uninitialized(Float64Array, stackCount);
    this.cpu = uninitialized(Float64Array, stackCount);
  }

  add(
    count: number,
    stacks: Float64Array,
    weights: Float64Array,
    readings: Float64Array,
    unread: number,
  ): void {
    const { weight, cpu, idle, rows } = this;
    for (let sample = 0; sample < count; sample++) {
      const given = sample < weights.length ? weights[sample] : NaN;
      const own = Number.isNaN(given) ? 1 : given;
      // A sample without a stack has NaN. The difference of two profiles has negative weights, which no box can show.
      if (!(stacks[sample] >= 0 && own > 0 && own < Infinity)) continue;
      const stack = stacks[sample] | 0;
      let row = rows.rowOf(stack);
      if (row === NONE) {
        row = rows.add(stack);
        weight[row] = cpu[row] = 0;
      }
      weight[row] += own;
      if (idle[stack] === 1) continue;
      const reading = sample < readings.length ? readings[sample] : NaN;
      if (reading > 0) this.hasReading = true;
      if (reading !== Infinity) cpu[row] += reading >= 0 ? reading : own * unread;
    }
  }

  take(cpuScale: number): Record<'stacks' | 'all' | 'busy' | 'used', number[]> {
    const { weight, cpu, idle, rows } = this;
    const stacks = Array.from(rows.stacks.subarray(0, rows.length).sort());
    const all = stacks.map((stack) => weight[rows.rowOf(stack)]);
    const busy = stacks.map((stack, at) => (idle[stack] === 1 ? 0 : all[at]));
    const used = stacks.map((stack) => Math.round((cpu[rows.rowOf(stack)] / cpuScale) * 1000) / 1000);
    rows.clear();
    return { stacks, all, busy, used };
  }
}

/** A share to a hundredth of a percent, which keeps reports short. */
export function shareOf(weight: number, total: number): number {
  return Math.round((weight / total) * 1e4) / 1e4;
}

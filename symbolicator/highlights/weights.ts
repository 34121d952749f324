import type { Highlights } from '../interface/highlights';
import { uninitialized, zeros } from '../memory/arena';
import type { JsonObject, Profile } from '../model/profile';
import { NONE } from '../model/row-table';

const UNITS_PER_MS: Record<string, number> = { ns: 1e6, µs: 1e3 };

/** How much work was seen at each stack, and on each thread. */
export interface Weights {
  weighting: Highlights['weighting'];
  ofStack: Float64Array;
  ofThread: Float64Array;
  total: number;
}

/** Most threads of a browser sleep, so a sample counts for the CPU time that it used, where that is known. */
export function weighSamples(profile: Profile): Weights {
  const [cpu, counted] = (['cpu', 'samples'] as const).map((weighting) => ({
    weighting,
    ofStack: zeros(Float64Array, profile.tables.stacks.sampledLength),
    ofThread: new Float64Array(profile.threads.length),
  }));
  const idle = findIdleStacks(profile);
  const unmeasured = cpuOfBusySample(profile.meta);
  let measured = false;

  profile.threads.forEach((thread, index) => {
    const { length, numbers } = thread.data.get().samples;
    const absent = uninitialized(Float64Array, length).fill(NaN);
    const { stack, weight = absent, threadCPUDelta = absent } = numbers;
    measured ||= hasReading(length, stack, threadCPUDelta, idle);
    cpu.ofThread[index] = add(length, stack, threadCPUDelta, weight, unmeasured, idle, cpu.ofStack);
    if (!measured) counted.ofThread[index] = add(length, stack, absent, weight, 1, idle, counted.ofStack);
  });
  const weights = measured ? cpu : counted;
  return { ...weights, total: weights.ofThread.reduce((sum, weight) => sum + weight, 0) };
}

function hasReading(length: number, stack: Float64Array, reading: Float64Array, idle: Uint8Array): boolean {
  for (let i = 0; i < length; i++) if (reading[i] > 0 && idle[stack[i]] === 0) return true;
  return false;
}

/** Adds each sample's reading, or else its weight in `unit`, to its stack. Gives their sum. */
function add(
  length: number,
  stack: Float64Array,
  reading: Float64Array,
  weight: Float64Array,
  unit: number,
  idle: Uint8Array,
  ofStack: Float64Array,
): number {
  let sum = 0;
  for (let i = 0; i < length; i++) {
    const otherwise = (Number.isNaN(weight[i]) ? 1 : weight[i]) * unit;
    const amount = reading[i] >= 0 ? reading[i] : otherwise;
    // A sample without a stack has NaN. The difference of two profiles has negative weights, which no box can show.
    if (!(stack[i] >= 0 && amount > 0 && amount < Infinity) || idle[stack[i]] === 1) continue;
    ofStack[stack[i]] += amount;
    sum += amount;
  }
  return sum;
}

/** Firefox has no reading for a process's first samples. Like the Profiler, take those as busy. */
function cpuOfBusySample({ interval, sampleUnits }: JsonObject): number {
  const unit = (sampleUnits as JsonObject | null | undefined)?.threadCPUDelta;
  return Number(interval) * UNITS_PER_MS[String(unit)] || 0;
}

/** 1 for each stack in the Idle category. */
function findIdleStacks({ meta, tables }: Profile): Uint8Array {
  const { sampledLength: length, prefix, frame } = tables.stacks;
  const idle = zeros(Uint8Array, length);
  const categories = Array.isArray(meta.categories) ? (meta.categories as (JsonObject | null)[]) : [];
  const idleCategory = categories.findIndex((category) => category?.name === 'Idle');
  if (idleCategory >= 0) markIdle(prefix, frame, tables.frames.columns.category, idleCategory, idle);
  return idle;
}

/** A frame without a category has its caller's. */
function markIdle(
  prefix: Int32Array,
  frame: Int32Array,
  category: ArrayLike<number>,
  idleCategory: number,
  idle: Uint8Array,
): void {
  for (let stack = 0; stack < idle.length; stack++) {
    const own = category[frame[stack]];
    const inherited = prefix[stack] === NONE ? 0 : idle[prefix[stack]];
    idle[stack] = +(own === idleCategory) | (own === NONE ? inherited : 0);
  }
}

/** A share to a hundredth of a percent, which keeps reports short. */
export function shareOf(weight: number, total: number): number {
  return Math.round((weight / total) * 1e4) / 1e4;
}

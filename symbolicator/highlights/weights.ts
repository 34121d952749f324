import type { JsonObject, Profile } from '../model/profile';
import { NONE } from '../model/row-table';
import type { Highlights } from './types';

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
  const [cpu, samples] = (['cpu', 'samples'] as const).map((weighting) => ({
    weighting,
    ofStack: new Float64Array(profile.tables.stacks.length),
    ofThread: new Float64Array(profile.threads.length),
    total: 0,
  }));
  const idle = findIdleStacks(profile);
  const unmeasured = cpuOfBusySample(profile.meta);
  let measured = false;

  profile.threads.forEach((thread, index) => {
    const { length, numbers } = thread.data.get().samples;
    const { stack, weight, threadCPUDelta } = numbers;
    for (let i = 0; i < length; i++) {
      const at = stack[i];
      // Also passes over NaN, which is a sample without a stack.
      if (idle[at] !== 0) continue;
      const count = weight === undefined || Number.isNaN(weight[i]) ? 1 : weight[i];
      const delta = threadCPUDelta === undefined ? NaN : threadCPUDelta[i];
      if (delta > 0) measured = true;
      add(samples, at, index, count);
      add(cpu, at, index, delta >= 0 ? delta : count * unmeasured);
    }
  });
  return measured ? cpu : samples;
}

function add(weights: Weights, stack: number, thread: number, amount: number): void {
  // The difference of two profiles has negative weights, which no box can show.
  if (!(amount > 0 && amount < Infinity)) return;
  weights.ofStack[stack] += amount;
  weights.ofThread[thread] += amount;
  weights.total += amount;
}

/** Firefox has no reading for a process's first samples. Like the Profiler, take those as busy. */
function cpuOfBusySample({ interval, sampleUnits }: JsonObject): number {
  const unit = (sampleUnits as JsonObject | null | undefined)?.threadCPUDelta;
  return Number(interval) * UNITS_PER_MS[String(unit)] || 0;
}

/** 1 for each stack in the Idle category. A frame without a category has its caller's. */
function findIdleStacks({ meta, tables }: Profile): Uint8Array {
  const { length, prefix, frame } = tables.stacks;
  const idle = new Uint8Array(length);
  const categories = Array.isArray(meta.categories) ? (meta.categories as (JsonObject | null)[]) : [];
  const idleCategory = categories.findIndex((category) => category?.name === 'Idle');
  if (idleCategory < 0) return idle;
  const { category } = tables.frames.columns;
  for (let stack = 0; stack < length; stack++) {
    const own = category[frame[stack]];
    if (own !== NONE) idle[stack] = own === idleCategory ? 1 : 0;
    else if (prefix[stack] !== NONE) idle[stack] = idle[prefix[stack]];
  }
  return idle;
}

/** A share to a hundredth of a percent, which keeps reports short. */
export function shareOf(weight: number, total: number): number {
  return Math.round((weight / total) * 1e4) / 1e4;
}

import { uninitialized, zeros } from '../memory/arena';
import type { Columns, JsonObject } from '../model/profile';
import { countedEvent } from '../model/sample-units';

/** Stands in for a column that a thread doesn't have. */
const ABSENT = new Float64Array(0);

/** The CPU time since the last sample up to which a thread counts as waiting: half the interval. -1 if none does. */
export function idleCpuLimit(meta: JsonObject): number {
  if (countedEvent(meta)) return -1;
  const unit = (meta.sampleUnits as JsonObject | undefined)?.threadCPUDelta;
  const unitsPerMs = unit === 'ns' ? 1e6 : unit === 'µs' ? 1e3 : 0;
  return typeof meta.interval === 'number' ? (meta.interval * unitsPerMs) / 2 : 0;
}

/** Samples, summed by their stack. There are far fewer distinct stacks than samples to judge. */
export class StackWeights {
  length = 0;
  /** A row for each stack that has samples: their count, their weight, and the weight of those that used no CPU time. */
  readonly stacks: Int32Array;
  readonly samples: Uint32Array;
  readonly weight: Float64Array;
  readonly idle: Float64Array;
  /** Per stack: its row + 1. Most stacks are only callers, and rows that are never written take no memory. */
  private readonly rowOf: Int32Array;

  constructor(stackCount: number) {
    this.stacks = uninitialized(Int32Array, stackCount);
    this.samples = uninitialized(Uint32Array, stackCount);
    this.weight = uninitialized(Float64Array, stackCount);
    this.idle = uninitialized(Float64Array, stackCount);
    this.rowOf = zeros(Int32Array, stackCount);
  }

  add({ length, numbers }: Columns, idleCpu = 0): void {
    if (length === 0) return;
    this.addColumns(
      length,
      numbers.stack,
      numbers.weight ?? ABSENT,
      numbers.threadCPUDelta ?? ABSENT,
      idleCpu,
    );
  }

  clear(): void {
    while (this.length > 0) this.rowOf[this.stacks[--this.length]] = 0;
  }

  private addColumns(
    count: number,
    stacks: Float64Array,
    weights: Float64Array,
    cpu: Float64Array,
    idleCpu: number,
  ): void {
    const { samples, weight, idle, rowOf } = this;
    for (let sample = 0; sample < count; sample++) {
      if (!(stacks[sample] >= 0)) continue;
      const stack = stacks[sample] | 0;
      const given = sample < weights.length ? weights[sample] : NaN;
      // A comparison of two profiles has negative weights.
      const own = Number.isFinite(given) ? Math.abs(given) : 1;
      const used = sample < cpu.length ? cpu[sample] : NaN;
      // Where CPU time was not recorded, a wait shows as the same stack, sample after sample.
      const repeats =
        (sample > 0 && stacks[sample - 1] === stack) || (sample + 1 < count && stacks[sample + 1] === stack);
      if (rowOf[stack] === 0) {
        this.stacks[this.length] = stack;
        samples[this.length] = weight[this.length] = idle[this.length] = 0;
        rowOf[stack] = ++this.length;
      }
      const row = rowOf[stack] - 1;
      samples[row]++;
      weight[row] += own;
      idle[row] += (Number.isNaN(used) ? repeats && idleCpu >= 0 : used <= idleCpu) ? own : 0;
    }
  }
}

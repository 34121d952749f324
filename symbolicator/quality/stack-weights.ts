import { uninitialized } from '../memory/arena';
import type { Columns, JsonObject } from '../model/profile';
import { NONE } from '../model/row-table';
import { countedEvent } from '../model/sample-units';
import { StackRows } from '../model/stack-rows';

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
  readonly rows: StackRows;
  /** Per row: its samples, their weight, and the weight of those that used no CPU time. */
  readonly samples: Uint32Array;
  readonly weight: Float64Array;
  readonly idle: Float64Array;

  constructor(stackCount: number) {
    this.rows = new StackRows(stackCount);
    this.samples = uninitialized(Uint32Array, stackCount);
    this.weight = uninitialized(Float64Array, stackCount);
    this.idle = uninitialized(Float64Array, stackCount);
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

  private addColumns(
    count: number,
    stacks: Float64Array,
    weights: Float64Array,
    cpu: Float64Array,
    idleCpu: number,
  ): void {
    const { samples, weight, idle, rows } = this;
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
      let row = rows.rowOf(stack);
      if (row === NONE) {
        row = rows.add(stack);
        samples[row] = weight[row] = idle[row] = 0;
      }
      samples[row]++;
      weight[row] += own;
      idle[row] += (Number.isNaN(used) ? repeats && idleCpu >= 0 : used <= idleCpu) ? own : 0;
    }
  }
}

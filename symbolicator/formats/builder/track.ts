import { toRaw } from '../../json/writer';
import type { Thread } from '../../model/profile';
import { NONE } from '../../model/row-table';
import { toTimeDeltas } from '../../model/time';
import { importedThread } from '../imported';

/**
 * What a track's amounts are. With `cpu` (in µs) and `cycles`, each sample also counts as one. `ms` is other time,
 * such as a wait's, and `count` is a number of events or things.
 */
export interface Measure {
  name: string;
  unit: 'samples' | 'cpu' | 'cycles' | 'ms' | 'bytes' | 'count';
}

export interface ThreadName {
  name: string;
  pid: number;
  tid: number;
}

/** Up to this many, samples that came summed get a row each, as a recorder would give them. */
const MAX_SPREAD = 1_000_000;
const WEIGHT_TYPES: Partial<Record<Measure['unit'], string>> = { ms: 'tracing-ms', bytes: 'bytes' };

export const isSampled = ({ unit }: Measure): boolean =>
  unit === 'samples' || unit === 'cpu' || unit === 'cycles';

/** One measure of one thread. */
export class Track {
  private readonly rows = { stack: [] as number[], count: [] as number[], amount: [] as number[] };
  private readonly times: number[] = [];

  constructor(
    readonly thread: ThreadName,
    readonly measure: Measure,
  ) {}

  /** `count` samples that come to `amount` in all. Either all rows have a `time`, in ms, or none. */
  add(stack: number, count: number, amount: number, time?: number): void {
    this.rows.stack.push(stack === NONE ? NaN : stack);
    this.rows.count.push(count);
    this.rows.amount.push(amount);
    if (time !== undefined) this.times.push(time);
  }

  /** Times are counted from `start`. */
  toThread(isMain: boolean, interval: number, start: number): Thread {
    const { thread, measure } = this;
    const hasCpu = isMain && (measure.unit === 'cpu' || measure.unit === 'cycles');
    const { order, parts } = this.arrange(hasCpu || measure.unit === 'samples');
    const column = (values: number[]): Float64Array =>
      Float64Array.from(order, (row) => values[row] / parts(row));
    const stack = Float64Array.from(order, (row) => this.rows.stack[row]);
    const isCpuTime = !hasCpu && measure.unit === 'cpu';
    const weight = column(hasCpu ? this.rows.count : this.rows.amount).map((each) =>
      isCpuTime ? each / 1000 : each,
    );
    const timeDeltas = this.hasTimes
      ? toTimeDeltas(
          Float64Array.from(order, (row) => this.times[row]),
          -start,
        )
      : weight.map((each) => (hasCpu ? Math.abs(each) : 1) * interval);

    const info = {
      name: isMain || thread.name === measure.name ? thread.name : `${thread.name} (${measure.name})`,
      pid: String(thread.pid),
      // Each track needs an id of its own.
      tid: isMain ? thread.tid : `${thread.tid}:${measure.name}`,
      isMainThread: isMain && thread.tid === thread.pid,
      ...(!isMain && { profsymOtherMeasure: true }),
    };
    return importedThread(info, {
      length: order.length,
      numbers: { stack, weight, timeDeltas, ...(hasCpu && { threadCPUDelta: column(this.rows.amount) }) },
      raw: { weightType: toRaw(isCpuTime ? 'tracing-ms' : (WEIGHT_TYPES[measure.unit] ?? 'samples')) },
    });
  }

  private get hasTimes(): boolean {
    return this.times.length === this.rows.count.length;
  }

  /** The rows in the order of time, each as often as it has `parts`. */
  private arrange(countsSamples: boolean): { order: number[]; parts(row: number): number } {
    const { count } = this.rows;
    const rows = [...count.keys()];
    if (this.hasTimes) return { order: rows.sort((a, b) => this.times[a] - this.times[b]), parts: () => 1 };
    const total = count.reduce(
      (sum, each) => sum + (Number.isInteger(each) && each > 0 ? each : Infinity),
      0,
    );
    if (!countsSamples || total > MAX_SPREAD) return { order: rows, parts: () => 1 };
    return {
      order: rows.flatMap((row) => new Array<number>(count[row]).fill(row)),
      parts: (row) => count[row],
    };
  }
}

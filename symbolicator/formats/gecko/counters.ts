import { parseRaw } from '../../json/reader';
import { toRaw } from '../../json/writer';
import { required } from '../../model/checks';
import { counterDisplay } from '../../model/counter-display';
import type { Columns, JsonObject } from '../../model/profile';
import { toTimeDeltas } from '../../model/time';
import type { GeckoProcess } from './parse';

/** Counters belong to a process, which the processed format knows only by its main thread. */
export interface CounterOwner {
  pid: unknown;
  mainThreadIndex: number;
}

export function convertCounters(process: GeckoProcess, owner: CounterOwner, timeShift: number): Uint8Array[] {
  return process.counters.flatMap(({ info, samples }, index) => {
    if (!samples || samples.length === 0) return [];
    const { time, ...numbers } = samples.numbers;
    numbers.timeDeltas = toTimeDeltas(
      required(time, `${process.where}counters[${index}].samples.time`),
      timeShift,
    );
    return toRaw({
      ...info,
      ...owner,
      samples: plainColumns({ ...samples, numbers }),
      display: info.display ?? counterDisplay(info),
    });
  });
}

export function convertOverhead(process: GeckoProcess, owner: CounterOwner, timeShift: number): Uint8Array[] {
  const { info, samples } = process.profilerOverhead ?? {};
  if (!samples?.numbers.time) return [];
  // This table alone counts microseconds.
  const numbers = { ...samples.numbers, time: samples.numbers.time.map((time) => time / 1000 + timeShift) };
  return [toRaw({ ...info, ...owner, samples: plainColumns({ ...samples, numbers }) })];
}

function plainColumns({ numbers, raw, length }: Columns): JsonObject {
  const columns = Object.entries(numbers).map(([name, column]) => [name, Array.from(column)]);
  const extras = Object.entries(raw).map(([name, text]) => [name, parseRaw(text)]);
  return { ...Object.fromEntries([...extras, ...columns]), length };
}

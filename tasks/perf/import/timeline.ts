// A capture's records, each with its event, its time and its weight, whichever flags recorded it.
import type { FileHandle } from 'node:fs/promises';
import { EventFlag, type PerfEvent } from './perf-events';
import type { Section } from './perf-header';
import { forEachRecord, RecordType } from './perf-records';
import { readEventId, readSample, readStamp, type Sample, type Stamp } from './perf-samples';
import { intervalOf } from './series';

export const DEFAULT_INTERVAL_NS = 1e6;

export type Timed<Value extends Stamp> = Value & { time: bigint };

/** `at` is a record's place in the file. */
export interface Visitor {
  /** `period` is how much its event counted since its last sample. */
  sample(sample: Timed<Sample>, event: PerfEvent, period: bigint, at: number): void;
  /** Any other record of the kernel's, without its stamp. */
  record?(type: number, record: Buffer, stamp: Timed<Stamp>, at: number): void;
  /** Follows each of those two. */
  after?(at: number): void;
  /** No record after the next such mark is older than one before this mark. */
  finishedRound?(record: Buffer): void;
  /** A sample that belongs to no event. */
  stray?(): void;
}

export function walkTimeline(
  file: FileHandle,
  { records, events }: { records: Section; events: PerfEvent[] },
  signal: AbortSignal,
  visitor: Visitor,
): Promise<void> {
  const byId = new Map(events.flatMap((event) => event.ids.map((id) => [id, event] as const)));
  const eventOf = (record: Buffer, isSample: boolean): PerfEvent | undefined =>
    events.length === 1 ? events[0] : byId.get(readEventId(record, isSample, events[0]));
  const counted = new Map<string, bigint>();
  // --per-thread and --no-timestamp record no times. The file's order and the events' pace stand in.
  let clock = 1n;

  function visitSample(record: Buffer, event: PerfEvent, at: number): void {
    const sample = readSample(record, event);
    clock = sample.time ??= clock + BigInt(intervalOf(event) ?? DEFAULT_INTERVAL_NS);
    const timed = sample as Timed<Sample>;
    if (sample.counters.length === 0) {
      const fixed = event.flags & EventFlag.frequency ? intervalOf(event) : event.period;
      return visitor.sample(timed, event, sample.period ?? BigInt(fixed ?? 1), at);
    }
    // As in perf report, each counter that has moved since its leader's last sample gets this one.
    for (const { id, value } of sample.counters) {
      const key = event.flags & EventFlag.inherit ? `${id}/${sample.tid}` : `${id}`;
      const [member, period] = [byId.get(id), value - (counted.get(key) ?? 0n)];
      counted.set(key, value);
      if (member && period > 0n) visitor.sample(timed, member, period, at);
    }
  }

  return forEachRecord(file, records, signal, (type, record, at) => {
    if (type === RecordType.finishedRound) visitor.finishedRound?.(record);
    else if (type === RecordType.sample) {
      const event = eventOf(record, true);
      if (event) visitSample(record, event, at);
      else visitor.stray?.();
    } else if (type < RecordType.firstOfPerf && visitor.record) {
      // What perf itself makes up has no id, and the first event's stamp.
      const { length, time = clock, ...stamp } = readStamp(record, eventOf(record, false) ?? events[0]);
      visitor.record(type, record.subarray(0, length), { ...stamp, time }, at);
    }
    visitor.after?.(at);
  });
}

// samply takes the samples of a capture's first event, and panics on or misreads some ordinary flags of perf record.
// So it never sees the capture itself, but one that is written for it, with one series.
import { open } from 'node:fs/promises';
import type { SampleUnit } from '../../../symbolicator';
import { writeCapture } from './capture-writer';
import { hidingPids } from './hide-pids';
import type { PerfData } from './perf-data';
import { EventFlag, type PerfEvent, writeDescriptions } from './perf-events';
import { Feature, readSection, words } from './perf-header';
import { forEachRecord, readBuildId, RecordType, TELLS_OF_THREADS } from './perf-records';
import { intervalOf, type Series } from './series';
import type { Staging } from './stage-binaries';
import type { JitStaging } from './stage-jit';
import { DEFAULT_INTERVAL_NS, walkTimeline } from './timeline';
import * as out from './write-records';

/** Beside CPU time, samply makes samples of waiting threads from the first, and a memory track from the second. */
const [SWITCH, MEMORY] = ['sched:sched_switch', 'kmem:rss_stat'];
/** samply takes a period for nanoseconds and keeps microseconds. So that a count comes through, it is scaled. */
const NS_PER_US = 1000n;

export interface Written {
  /** Of the series, and not of the idle thread, which samply leaves out. */
  samples: number;
  idleSamples: number;
  /** What samply's CPU deltas will hold. */
  unit: SampleUnit;
}

export async function writeSeries(
  data: PerfData,
  series: Series,
  { mappings, added, hiddenPids }: Pick<Staging, 'mappings'> & JitStaging,
  target: string,
  signal: AbortSignal,
): Promise<Written> {
  const [main] = series.events;
  const companions = data.events.filter(
    ({ name }) => series.unit !== 'count' && [SWITCH, MEMORY].includes(name),
  );
  // With switches, a sample gets all CPU time since the last one. That is worth it only for the waiting threads.
  const showsWaiting = companions.some(({ name }) => name === SWITCH);
  const hasSwitches = showsWaiting && data.events.some(({ flags }) => flags & EventFlag.switches);
  const written = { samples: 0, idleSamples: 0, unit: showsWaiting ? 'time' : series.unit } satisfies Written;
  const interval = (series.unit !== 'count' && intervalOf(main)) || DEFAULT_INTERVAL_NS;
  // With leader sampling, it is the leader that says which registers a sample has.
  const registersOf = (event: PerfEvent): bigint =>
    event.userRegisters || (data.events.find((other) => other.userRegisters)?.userRegisters ?? 0n);
  const described = [main, ...companions].map((event, id) => ({
    attributes: out.attributesFor(interval, registersOf(event), hasSwitches),
    name: id === 0 ? series.name : event.name,
    ids: [id],
  }));

  await using file = await open(data.path);
  await writeCapture(target, async (writeAsIs) => {
    const write = hidingPids(writeAsIs, hiddenPids);
    const ends = data.threadEnds.byPlace();
    const lastTimes = new Map<number, { recorded: bigint; written: bigint }>();
    await walkTimeline(file, data, signal, {
      sample(sample, event, period) {
        const companion = companions.indexOf(event);
        if (companion >= 0) write(...out.sampleRecord(sample, companion + 1, period));
        if (!series.events.includes(event)) return;
        if (sample.tid === 0) return void written.idleSamples++;
        written.samples++;
        // samply drops a sample that has the time of its thread's last one, as a coarse clock gives.
        const last = lastTimes.get(sample.tid);
        const time = last?.recorded === sample.time ? last.written + 1n : sample.time;
        lastTimes.set(sample.tid, { recorded: sample.time, written: time });
        write(
          ...out.sampleRecord({ ...sample, time }, 0, series.unit === 'time' ? period : period * NS_PER_US),
        );
      },
      record(type, record, stamp, at) {
        const isSwitch = type === RecordType.switch || type === RecordType.switchCpuWide;
        if (!TELLS_OF_THREADS.has(type) || type === RecordType.exit || (isSwitch && !hasSwitches)) return;
        const predecessor = type === RecordType.fork && data.threadEnds.before(record, stamp.time);
        if (predecessor) write(...out.exitRecord(predecessor));
        const mapping = mappings.get(at);
        write(...out.stamped(mapping ? out.mappingRecord(record, mapping) : record, stamp));
        for (const more of added.get(at) ?? []) write(...out.stamped(out.mappingRecord(record, more), stamp));
      },
      after(at) {
        for (const end of ends.get(at) ?? []) {
          const last = lastTimes.get(end.tid)?.written ?? 0n;
          write(...out.exitRecord({ ...end, time: last > end.time ? last : end.time }));
        }
      },
      finishedRound: write,
    });

    const features = new Map<number, Buffer>();
    for (const [bit, section] of data.features) features.set(bit, await readSection(file, section));
    // The mappings now have their own ids. The list stays for the rest, such as the kernel.
    const paths = new Set(data.files.map(({ path }) => path));
    const otherIds: Buffer[] = [];
    const list = data.features.get(Feature.buildIds) ?? { offset: 0, size: 0 };
    await forEachRecord(file, list, signal, (_, id) => {
      if (!paths.has(readBuildId(id).path)) otherIds.push(id);
    });
    return features
      .set(Feature.buildIds, Buffer.concat(otherIds))
      .set(Feature.events, writeDescriptions(described))
      .set(Feature.sampleTimes, words(data.firstSample, data.lastRecord));
  });
  return written;
}

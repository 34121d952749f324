// One pass over a capture, for all that must be known before samply gets it.
import { type FileHandle, open } from 'node:fs/promises';
import { cString } from '../../binaries/bytes';
import { JitProcesses } from './jit-processes';
import { type MappedFile, MappedFiles } from './mapped-files';
import { type PerfEvent, readEvents } from './perf-events';
import { Feature, type PerfLayout, readFeature, readLayout } from './perf-header';
import * as records from './perf-records';
import { SampleType } from './perf-samples';
import { ThreadEnds } from './thread-ends';
import { walkTimeline } from './timeline';

export interface PerfData extends PerfLayout {
  /** The capture, in its plain form. */
  path: string;
  events: PerfEvent[];
  /** Without those whose names simpleperf saved: samply never reads these. */
  files: MappedFile[];
  /** As uname gives them. */
  arch?: string;
  host?: string;
  /** Of all events. */
  samples: number;
  lostSamples: number;
  /** On the capture's clock, in nanoseconds. */
  firstSample: bigint;
  lastRecord: bigint;
  threadEnds: ThreadEnds;
  jit: JitProcesses;
  /** perf's, with the command's. It may hold secrets. */
  commandLine: string;
}

/** What a sample holds of its callers. Only the binaries can turn a `stack-dump` into frames. */
export type Callers = 'stack-dump' | 'frame-pointers' | 'unwound' | 'none';

/** Throws a CaptureError if the capture is cut off or damaged: samply would stop there without a word. */
export async function readPerfData(path: string, signal: AbortSignal): Promise<PerfData> {
  await using file = await open(path);
  const layout = await readLayout(file);
  const events = await readEvents(file, layout);
  const [mapped, threadEnds, jit] = [new MappedFiles(), new ThreadEnds(), new JitProcesses()];
  const count = { samples: 0, stray: 0, lostRecords: 0, lostSamples: 0 };
  let [firstSample, lastRecord, lastAt] = [-1n, 0n, -1];

  await walkTimeline(file, { ...layout, events }, signal, {
    sample(sample, _event, _period, at) {
      // A group's sample comes once for each of its events.
      if (at === lastAt) return;
      lastAt = at;
      count.samples++;
      if (firstSample < 0n || sample.time < firstSample) firstSample = sample.time;
      if (sample.time > lastRecord) lastRecord = sample.time;
      jit.pids.add(sample.pid);
      threadEnds.note(records.RecordType.sample, undefined, sample, at);
    },
    stray: () => count.stray++,
    record(type, record, stamp, at) {
      if (type === records.RecordType.lost) count.lostRecords += records.readLostCount(type, record);
      if (type === records.RecordType.lostSamples) count.lostSamples += records.readLostCount(type, record);
      if (!records.TELLS_OF_THREADS.has(type)) return;
      if (stamp.time > lastRecord) lastRecord = stamp.time;
      threadEnds.note(type, record, stamp, at);
      jit.note(type, record, stamp.time, at);
      const mapping = records.readCodeMapping(type, record);
      if (mapping) mapped.add(mapping, at, stamp.time);
    },
  });

  const nameTables = await Promise.all(NAME_TABLES.map((bit) => readFeature(file, layout, bit)));
  const files = mapped.list(await readBuildIds(file, layout, signal));
  return {
    ...layout,
    path,
    events,
    files: files.filter(({ path }) => !nameTables.some((table) => table?.includes(path))),
    arch: await readText(file, layout, Feature.arch),
    host: await readText(file, layout, Feature.host),
    samples: count.samples,
    // The kernel reports a full buffer as it goes, and newer perf repeats the total at the end.
    lostSamples: Math.max(count.lostRecords, count.lostSamples) + count.stray,
    firstSample: firstSample < 0n ? lastRecord : firstSample,
    lastRecord,
    threadEnds,
    jit,
    commandLine: (await readFeature(file, layout, Feature.commandLine))?.toString() ?? '',
  };
}

const NAME_TABLES = [Feature.simpleperfFiles, Feature.simpleperfFiles2];

export function callersOf({ sampleType }: PerfEvent, { features }: PerfLayout): Callers {
  if (!(sampleType & SampleType.callChain)) return 'none';
  // simpleperf unwinds as it records, and then saves the names of the frames.
  if (NAME_TABLES.some((bit) => features.has(bit))) return 'unwound';
  return sampleType & SampleType.userStack ? 'stack-dump' : 'frame-pointers';
}

async function readBuildIds(
  file: FileHandle,
  { features }: PerfLayout,
  signal: AbortSignal,
): Promise<Map<string, Set<string>>> {
  const listed = new Map<string, Set<string>>();
  const section = features.get(Feature.buildIds) ?? { offset: 0, size: 0 };
  await records.forEachRecord(file, section, signal, (_type, record) => {
    const { path, buildId } = records.readBuildId(record);
    if (buildId) listed.set(path, (listed.get(path) ?? new Set<string>()).add(buildId));
  });
  return listed;
}

async function readText(file: FileHandle, layout: PerfLayout, bit: number): Promise<string | undefined> {
  const bytes = await readFeature(file, layout, bit);
  // The text follows its length.
  return bytes && cString(bytes, 4);
}

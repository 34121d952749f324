import { FORMATS } from '../../interface/formats';
import { toRaw } from '../../json/writer';
import type { JsonObject, Profile, Thread } from '../../model/profile';
import { NONE } from '../../model/row-table';
import { Tables } from '../../model/tables';
import { GECKO_VERSION, importedThread } from '../imported';
import { toNumber } from '../protobuf';
import { CATEGORIES } from './categories';
import { stackInterner } from './frames';
import { type Directory, readDirectory, readSamples, type TraceThread } from './records';

const NANOSECONDS_PER_MS = 1e6;

interface Track extends TraceThread {
  stack: number[];
  time: number[];
  weight: number[];
}

/** Reads a protobuf trace as the Firefox Profiler shows it. Throws if it is cut off or damaged. */
export function readSimpleperf(bytes: Buffer): Profile {
  const directory = readDirectory(bytes);
  const tables = new Tables();
  const internStack = stackInterner(tables, directory.files);
  const tracks = new Map(directory.threads.map((thread) => [thread.tid, newTrack(thread)]));
  // Only cpu-clock counts time. Samples of the other events then weigh nothing.
  const clock = directory.events.indexOf('cpu-clock');
  let sampleCount = 0;

  for (const { tid, callChain, nanoseconds, eventIndex, eventCount } of readSamples(bytes)) {
    let track = tracks.get(tid);
    if (!track) tracks.set(tid, (track = newTrack({ tid, pid: tid, name: `Thread ${tid}` })));
    const stack = internStack(callChain);
    track.stack.push(stack === NONE ? NaN : stack);
    track.time.push(toNumber(nanoseconds) / NANOSECONDS_PER_MS);
    track.weight.push(eventIndex === clock ? toNumber(eventCount) / NANOSECONDS_PER_MS : 0);
    sampleCount++;
  }

  return {
    meta: describe(directory, sampleCount),
    tables,
    threads: [...tracks.values()].map((track) => toThread(track, clock >= 0)),
    raw: {},
  };
}

function newTrack({ tid, pid, name }: TraceThread): Track {
  return { tid, pid, name, stack: [], time: [], weight: [] };
}

function describe({ appName, events, lostSamples }: Directory, sampleCount: number): JsonObject {
  const entries = [
    { label: 'Sample Count', format: 'integer', value: sampleCount },
    { label: 'Lost Samples', format: 'integer', value: lostSamples },
    { label: 'Sampled events', format: 'list', value: events },
  ];
  return {
    version: GECKO_VERSION,
    preprocessedProfileVersion: FORMATS.writes,
    importedFrom: 'Simpleperf',
    product: appName ?? 'Android Profile',
    platform: 'Android',
    toolkit: 'android',
    startTime: 0,
    interval: 0,
    processType: 0,
    stackwalk: 0,
    categories: CATEGORIES,
    markerSchema: [],
    extra: [{ label: 'Profile Information', entries }],
    keepProfileThreadOrder: true,
    sourceCodeIsNotOnSearchfox: true,
    symbolicationNotSupported: true,
    usesOnlyOneStackType: true,
  };
}

function toThread({ name, pid, tid, stack, time, weight }: Track, weighted: boolean): Thread {
  const info = { name, pid: String(pid), tid, isMainThread: tid === pid };
  return importedThread(info, {
    length: stack.length,
    numbers: { stack: Float64Array.from(stack), ...(weighted && { weight: Float64Array.from(weight) }) },
    raw: {
      time: toRaw(time),
      weightType: toRaw(weighted ? 'tracing-ms' : 'samples'),
      ...(!weighted && { weight: toRaw(null) }),
    },
  });
}

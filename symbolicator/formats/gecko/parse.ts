// The first pass over a Gecko profile. Members come in any order, and a thread means nothing without the
// libraries and marker schemas that may follow it, so this pass only collects.
import type { JsonReader } from '../../json/reader';
import { Token } from '../../json/tokens';
import { type ScannedPayloads, scanPayloads } from '../../markers/scanner';
import { isObject, objectsOf, required } from '../../model/checks';
import type { Columns, JsonObject, Spooled, RawMembers } from '../../model/profile';
import type { Spool } from '../../model/spool';
import { readGeckoTable } from './table';

/** The columns that we know, with those that the processed format has dropped. */
const COLUMNS = {
  samples: ['stack', 'time', 'eventDelay', 'responsiveness', 'threadCPUDelta', 'argumentValues', 'weight'],
  stackTable: ['prefix', 'frame', 'category', 'subcategory'],
  frameTable: [
    'location',
    'relevantForJS',
    'innerWindowID',
    'line',
    'column',
    'category',
    'subcategory',
    'implementation',
    'optimizations',
  ],
  markers: ['name', 'startTime', 'endTime', 'phase', 'category', 'data'],
  series: ['time', 'count', 'number', 'locking', 'expiredMarkerCleaning', 'counters', 'threads'],
};

export interface GeckoThread {
  info: JsonObject;
  samples?: Columns;
  stackTable?: Columns;
  frameTable?: Columns;
  /** Its `data` column holds indexes into `payloads`. */
  markers?: Columns;
  payloads?: ScannedPayloads;
  raw: RawMembers;
}

/** A counter or the profiler's overhead: some members, and a table of samples. */
export interface GeckoSeries {
  info: JsonObject;
  samples?: Columns;
  hasMoreGroups?: boolean;
}

export interface GeckoProcess {
  /** Its place in the file, such as `processes[2].`, for errors. */
  where: string;
  meta: JsonObject;
  libs: JsonObject[];
  threads: Spooled<GeckoThread>[];
  counters: GeckoSeries[];
  profilerOverhead?: GeckoSeries;
  raw: RawMembers;
}

/** Gives the parent process, then all that descend from it. */
export function parseProcesses(reader: JsonReader, spool: Spool, where = ''): GeckoProcess[] {
  const process: Omit<GeckoProcess, 'meta'> = { where, libs: [], threads: [], counters: [], raw: {} };
  let meta: unknown;
  let children: GeckoProcess[][] = [];
  for (let key = reader.firstKey(); key !== undefined; key = reader.nextKey()) {
    if (key === 'meta') meta = reader.readValue();
    else if (key === 'libs') process.libs = objectsOf(reader.readValue(), `${where}libs`);
    else if (key === 'threads') process.threads = parseList(reader, () => spool.store(parseThread(reader)));
    else if (key === 'counters') process.counters = parseList(reader, () => parseSeries(reader));
    else if (key === 'profilerOverhead') process.profilerOverhead = parseSeries(reader);
    else if (key === 'processes') {
      children = parseList(reader, (index) => parseProcesses(reader, spool, `${where}processes[${index}].`));
    } else process.raw[key] = reader.readRaw();
  }
  return [
    { ...process, meta: required(isObject(meta) ? meta : undefined, `${where}meta`) },
    ...children.flat(),
  ];
}

/** Firefox writes null for a process that gave no profile. */
function parseList<Item>(reader: JsonReader, parseItem: (index: number) => Item): Item[] {
  const items: Item[] = [];
  reader.eachTrack((index) => {
    if (reader.peek() === Token.Literal) reader.skipValue();
    else items.push(parseItem(index));
  });
  return items;
}

function parseThread(reader: JsonReader): GeckoThread {
  const thread: GeckoThread = { info: {}, raw: {} };
  for (let key = reader.firstKey(); key !== undefined; key = reader.nextKey()) {
    if (key === 'samples' || key === 'stackTable' || key === 'frameTable') {
      thread[key] = readGeckoTable(reader, COLUMNS[key]);
    } else if (key === 'markers') {
      thread.payloads = scanPayloads(
        reader,
        'gecko',
        (scan) => (thread.markers = readGeckoTable(reader, COLUMNS.markers, scan)),
      );
    } else if (key === 'tracedValues' || reader.atContainer()) {
      thread.raw[key] = reader.readRaw();
    } else {
      thread.info[key] = reader.readValue();
    }
  }
  return thread;
}

function parseSeries(reader: JsonReader): GeckoSeries {
  const series: GeckoSeries = { info: {} };
  for (let key = reader.firstKey(); key !== undefined; key = reader.nextKey()) {
    if (key === 'samples') series.samples = readGeckoTable(reader, COLUMNS.series);
    // Before format 29, a counter's samples lay in a list of groups that never had a second.
    else if (key === 'sample_groups') {
      const groups = parseList(reader, () => parseSeries(reader));
      Object.assign(series, { samples: groups[0]?.samples, hasMoreGroups: groups.length > 1 });
    } else series.info[key] = reader.readValue();
  }
  return series;
}

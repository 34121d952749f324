import { FORMATS } from '../../interface/formats';
import { type JsonReader, parseRaw } from '../../json/reader';
import { joinRaw, toRaw } from '../../json/writer';
import { modernSchema, stringFieldsOf } from '../../markers/schemas';
import { objectsOf } from '../../model/checks';
import type { Extras } from '../../model/extras';
import { namedTwinFinder, toLibrary } from '../../model/libraries';
import type { JsonObject, Profile, Thread } from '../../model/profile';
import { Tables } from '../../model/tables';
import type { Input } from '../format';
import { withLateFields } from '../late-fields';
import { AddressSpace } from './address-space';
import { convertCounters, convertOverhead } from './counters';
import { carryExtras, tableMembers } from './extras';
import { Locations } from './locations';
import { type GeckoProcess, parseProcesses } from './parse';
import { ScriptResources } from './script-resources';
import { rowsOf } from './table';
import { convertThread } from './thread';
import { addVisualMetricMarkers } from './visual-metrics';

const USUAL_ROWS = { funcs: 16_000, frames: 16_000, stacks: 64_000 };
/** The newest format whose changes we have read about. */
const NEWEST_CHECKED = 36;
const FIELD_FORMATS = new Set<unknown>(
  (
    'url file-path sanitized-string string unique-string flow-id terminating-flow-id duration time seconds ' +
    'milliseconds microseconds nanoseconds bytes percentage integer hexadecimal decimal pid tid list table'
  ).split(' '),
);

/** Reads what Firefox writes: a tree of processes, each with its own clock, libraries and threads. */
export function readGecko(reader: JsonReader, { format: { version }, spool, onFrames }: Input): Profile {
  const processes = parseProcesses(reader, spool);
  const [root] = processes;
  const tables = new Tables(USUAL_ROWS);
  const markerSchema = mergeSchemas(processes).map((schema) =>
    version < 26 ? withLateFields(schema) : schema,
  );
  if (version > NEWEST_CHECKED) noteUnknownFieldFormats(markerSchema, tables.extras);
  const stringFields = stringFieldsOf(markerSchema);
  const extensions = rowsOf(root.meta.extensions);
  const scripts = new ScriptResources(tables, extensions);
  const named = namedTwinFinder(processes.flatMap(({ libs }) => libs.map(toLibrary)));
  const unknown = carryExtras(processes, tables, named);

  const threads: Thread[] = [];
  const unfinished: Thread[] = [];
  const finishThreads = (): void => {
    for (const thread of unfinished.splice(0)) thread.data = spool.storeThread(thread.data.get());
  };
  const counters: Uint8Array[] = [];
  const overheads: Uint8Array[] = [];
  for (const process of processes) {
    // V8 takes -0 for a fraction, as the children's shifts are, and so keeps the code that it made for the parent.
    const timeShift = Number(process.meta.startTime) - Number(root.meta.startTime) || -0;
    const sources = rowsOf(member(process, 'sources'));
    const locations = new Locations(tables, new AddressSpace(process.libs, named), scripts, sources);
    const context = { process, timeShift, locations, stringFields, tables, spool };
    const firstThread = threads.length;
    for (let spooled; (spooled = process.threads.shift());) {
      const where = `${process.where}threads[${threads.length - firstThread}]`;
      const thread = convertThread(spooled.get(), where, context);
      threads.push(thread);
      unfinished.push(thread);
      // An unfinished thread holds all that was read of it.
      if (spool.isFull) finishThreads();
    }
    const mainThread = threads.slice(firstThread).find(({ info }) => info.isMainThread);
    if (!mainThread) {
      if (process.counters.some(({ samples }) => samples?.length))
        tables.extras.notCarried.add('the counters of a process whose main thread was not sampled');
      continue;
    }
    const owner = { pid: mainThread.info.pid, mainThreadIndex: threads.indexOf(mainThread, firstThread) };
    counters.push(...convertCounters(process, owner, timeShift));
    overheads.push(...convertOverhead(process, owner, timeShift));
  }

  onFrames(tables);
  finishThreads();

  const pages = processes.flatMap((process) => objectsOf(member(process, 'pages'), `${process.where}pages`));
  const raw = {
    ...unknown,
    pages: toRaw(pages),
    counters: joinRaw(counters),
    profilerOverhead: joinRaw(overheads),
    profilingLog: toRaw(Object.assign({}, ...processes.map((process) => member(process, 'profilingLog')))),
    profileGatheringLog: root.raw.profileGatheringLog ?? toRaw({}),
  };
  const profile = {
    meta: convertMeta(root.meta, version, markerSchema, extensions),
    tables,
    threads,
    raw,
  };
  addVisualMetricMarkers(profile, pages, spool);
  return profile;
}

function member({ raw }: GeckoProcess, key: string): unknown {
  return raw[key] && parseRaw(raw[key]);
}

/** Each process lists the schemas of the marker types that it has used. The first of each name counts. */
function mergeSchemas(processes: GeckoProcess[]): JsonObject[] {
  const byName = new Map<unknown, JsonObject>();
  for (const { meta, where } of processes) {
    for (const schema of objectsOf(meta.markerSchema, `${where}meta.markerSchema`)) {
      if (!byName.has(schema.name)) byName.set(schema.name, modernSchema(schema));
    }
  }
  return [...byName.values()];
}

/** A new format of field may hold an index into its thread's strings, which the result no longer has. */
function noteUnknownFieldFormats(schemas: JsonObject[], { notCarried }: Extras): void {
  for (const { format } of schemas.flatMap(({ fields }) => fields as JsonObject[])) {
    if (typeof format === 'string' && !FIELD_FORMATS.has(format))
      notCarried.add(`marker fields of the format ${format}`);
  }
}

function convertMeta(
  { presymbolicated, ...meta }: JsonObject,
  version: number,
  markerSchema: JsonObject[],
  extensions: JsonObject[],
): JsonObject {
  const names = new Set(['id', 'name', 'baseURL', ...Object.keys(extensions[0] ?? {})]);
  const extensionColumns = [...names].map((key) => [key, extensions.map((row) => row[key])]);
  return {
    ...meta,
    version: Math.max(version, NEWEST_CHECKED),
    preprocessedProfileVersion: FORMATS.writes,
    categories: meta.categories === undefined ? undefined : objectsOf(meta.categories, 'meta.categories'),
    product: meta.product || '',
    debug: Boolean(meta.debug),
    symbolicated: Boolean(presymbolicated),
    extensions: {
      ...tableMembers(meta.extensions),
      ...Object.fromEntries(extensionColumns),
      length: extensions.length,
    },
    markerSchema,
  };
}

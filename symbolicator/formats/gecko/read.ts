import { FORMATS } from '../../interface/formats';
import { type JsonReader, parseRaw } from '../../json/reader';
import { joinRaw, toRaw } from '../../json/writer';
import { modernSchema, stringFieldsOf } from '../../markers/schemas';
import { objectsOf } from '../../model/checks';
import { namedTwinFinder, toLibrary } from '../../model/libraries';
import type { JsonObject, Profile, Thread } from '../../model/profile';
import { Tables } from '../../model/tables';
import type { Input } from '../format';
import { AddressSpace } from './address-space';
import { convertCounters, convertOverhead } from './counters';
import { Locations } from './locations';
import { type GeckoProcess, parseProcesses } from './parse';
import { ScriptResources } from './script-resources';
import { rowsOf } from './table';
import { convertThread } from './thread';
import { addVisualMetricMarkers } from './visual-metrics';

const USUAL_ROWS = { funcs: 16_000, frames: 16_000, stacks: 64_000 };

/** Reads what Firefox writes: a tree of processes, each with its own clock, libraries and threads. */
export function readGecko(reader: JsonReader, { spool, onFrames }: Input): Profile {
  const processes = parseProcesses(reader, spool);
  const [root] = processes;
  const tables = new Tables(USUAL_ROWS);
  const markerSchema = mergeSchemas(processes);
  const stringFields = stringFieldsOf(markerSchema);
  const extensions = rowsOf(root.meta.extensions);
  const scripts = new ScriptResources(tables, extensions);
  const named = namedTwinFinder(processes.flatMap(({ libs }) => libs.map(toLibrary)));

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
    if (!mainThread) continue;
    const owner = { pid: mainThread.info.pid, mainThreadIndex: threads.indexOf(mainThread, firstThread) };
    counters.push(...convertCounters(process, owner, timeShift));
    overheads.push(...convertOverhead(process, owner, timeShift));
  }

  onFrames(tables);
  finishThreads();

  const pages = processes.flatMap((process) => objectsOf(member(process, 'pages'), `${process.where}pages`));
  const raw = {
    pages: toRaw(pages),
    counters: joinRaw(counters),
    profilerOverhead: joinRaw(overheads),
    profilingLog: toRaw(Object.assign({}, ...processes.map((process) => member(process, 'profilingLog')))),
    profileGatheringLog: root.raw.profileGatheringLog ?? toRaw({}),
  };
  const profile = {
    meta: convertMeta(root.meta, markerSchema, extensions),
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

function convertMeta(
  { presymbolicated, ...meta }: JsonObject,
  markerSchema: JsonObject[],
  extensions: JsonObject[],
): JsonObject {
  const extensionColumns = ['id', 'name', 'baseURL'].map((key) => [key, extensions.map((row) => row[key])]);
  return {
    ...meta,
    version: FORMATS.reads.gecko.max,
    preprocessedProfileVersion: FORMATS.writes,
    categories: meta.categories === undefined ? undefined : objectsOf(meta.categories, 'meta.categories'),
    product: meta.product || '',
    debug: Boolean(meta.debug),
    symbolicated: Boolean(presymbolicated),
    extensions: { ...Object.fromEntries(extensionColumns), length: extensions.length },
    markerSchema,
  };
}

// What a Gecko profile's processes hold beyond what we know. The processed format has no processes, so only the
// parent's members have a place in it.
import { isDeepStrictEqual } from 'node:util';
import { parseRaw } from '../../json/reader';
import type { Library } from '../../interface/library';
import { isObject } from '../../model/checks';
import { toTexts, unknownCells } from '../../model/extras';
import { LIBRARY_FIELDS, toLibrary } from '../../model/libraries';
import type { JsonObject, RawMembers } from '../../model/profile';
import type { Tables } from '../../model/tables';
import type { GeckoProcess } from './parse';

const MAPPING_FIELDS = [...LIBRARY_FIELDS, 'start', 'end', 'offset'];
const PROCESS_MEMBERS = ['pages', 'pausedRanges', 'sources', 'profilingLog', 'jsTracerDictionary'];

/** The parent's stand for the whole profile, as in the Profiler. */
const PROCESS_META = (
  'version startTime startTimeAsClockMonotonicNanosecondsSinceBoot startTimeAsMachAbsoluteTimeNanoseconds ' +
  'startTimeAsQueryPerformanceCounterValue shutdownTime profilingStartTime profilingEndTime contentEarliestTime ' +
  'categories markerSchema configuration interval stackwalk debug gcpoison asyncstack processType updateChannel ' +
  'platform oscpu misc abi toolkit product appBuildID sourceURL device physicalCPUs logicalCPUs CPUName ' +
  'extensions sampleUnits presymbolicated'
).split(' ');

/** Gives the members that go to the top of the result. */
export function carryExtras(
  processes: GeckoProcess[],
  tables: Tables,
  named: (library: Library) => Library,
): RawMembers {
  const [root, ...children] = processes;
  const { extras } = tables;
  for (const { libs, counters, raw } of processes) {
    for (const lib of libs) {
      const cells = unknownCells(lib, MAPPING_FIELDS);
      if (cells) extras.setRow('libs', tables.libs.intern(named(toLibrary(lib))), cells);
    }
    if (counters.some(({ hasMoreGroups }) => hasMoreGroups))
      extras.notCarried.add('the further sample_groups of a counter');
    const sources = raw.sources && parseRaw(raw.sources);
    const members = toTexts(tableMembers(sources));
    if (Object.keys(members).length > 0)
      extras.addColumns('sources', { columns: new Set(), rows: [], members });
  }
  for (const { raw, meta } of children) {
    for (const [key, text] of Object.entries(raw)) {
      const isKnown =
        PROCESS_MEMBERS.includes(key) || (root.raw[key] && Buffer.compare(root.raw[key], text) === 0);
      if (!isKnown) extras.notCarried.add(`processes[].${key}`);
    }
    for (const [key, value] of Object.entries(unknownCells(meta, PROCESS_META) ?? {}))
      if (!isDeepStrictEqual(root.meta[key], value)) extras.notCarried.add(`processes[].meta.${key}`);
  }
  const { shared, ...others } = (unknownCells(root.raw, PROCESS_MEMBERS) ?? {}) as RawMembers;
  if (shared) extras.notCarried.add('shared');
  const { jsTracerDictionary } = root.raw;
  return jsTracerDictionary ? { ...others, jsTracerDictionary } : others;
}

/** A Gecko table's members besides its rows. */
export const tableMembers = (table: unknown): JsonObject =>
  (isObject(table) && unknownCells(table, ['schema', 'data'])) || {};

import { SlabType } from '../../jslb/layout';
import { parseRaw } from '../../json/reader';
import { FieldRole, type PayloadRules, rewritePayloads } from '../../markers/rewriter';
import { stringFieldsOf } from '../../markers/schemas';
import { indexColumn, objectsOf, parseStrings, required } from '../../model/checks';
import { type Extras, toTexts, unknownCells } from '../../model/extras';
import { LIBRARY_FIELDS, namedTwinFinder, toLibrary } from '../../model/libraries';
import type { JsonObject, KeptSlabs, Thread, ThreadData } from '../../model/profile';
import { mapIndexes, REFERENCES } from '../../model/references';
import type { Spool } from '../../model/spool';
import { TableCopier } from '../../model/table-copier';
import { Tables } from '../../model/tables';
import { usedWindowIDs } from '../../model/window-ids';
import type { ProcessedFile, Section } from './parse';
import { parseSources } from './sources';
import { checkedTables } from './tables';
import {
  moveCategoriesToFrames,
  tierUpgrader,
  tracingReshapers,
  upgradeSchemas,
  upgradeThreadInfo,
} from './upgrades';

const NO_SECTION: Section = { info: {}, tables: {}, raw: {} };

export interface Converter {
  meta: JsonObject;
  tables: Tables;
  convert(thread: Section, index: number): Thread;
}

/** Takes in what all threads share. Strings are shared from format 56, and the other tables from 60. */
export function converterFor(
  file: ProcessedFile,
  version: number,
  spool: Spool,
  slabs?: KeptSlabs,
): Converter {
  const { doesNotUseFrameImplementation, ...meta } = parseRaw(file.raw.meta) as JsonObject;
  const libObjects = objectsOf(file.raw.libs && parseRaw(file.raw.libs), 'libs');
  const listed = libObjects.map(toLibrary);
  const libs = listed.map(namedTwinFinder(listed));
  const markerSchema = upgradeSchemas(meta, version);
  const stringFields = stringFieldsOf(markerSchema);
  const reshapers = tracingReshapers(markerSchema, version);
  const upgradeTiers = tierUpgrader(meta);
  const roleOf: PayloadRules['roleOf'] = (type, key) => {
    if (stringFields.get(type)?.has(key)) return FieldRole.StringIndex;
    return version < 47 && type === 'IPC' && key === 'otherPid' ? FieldRole.Text : FieldRole.Keep;
  };

  const tables = new Tables();
  const { shared = NO_SECTION } = file;
  const { stringArray, sources: sourcesText, ...sharedRaw } = shared.raw;
  const sharedStrings = version >= 56 ? parseStrings(stringArray, 'shared.stringArray') : undefined;
  const { sources, extras: ofSources } = parseSources(sourcesText, sharedStrings ?? []);
  tables.extras.shared = { ...sharedRaw, ...toTexts(shared.info) };
  const extras = {
    tables: { ...libraryExtras(libObjects), ...(ofSources && { sources: ofSources }) },
    // A thread that is yet to come may hold something unknown.
    keepsOrder: file.hasUnknown || version >= 60,
  };
  const link = (section: Section, where: string): TableCopier => {
    const strings = sharedStrings ?? parseStrings(section.raw.stringArray, `${where}.stringArray`);
    if (version < 53) moveCategoriesToFrames(section);
    if (version < 54) upgradeTiers(section, strings);
    return new TableCopier(
      checkedTables(section, { strings, libs, sources, extras }, version, where),
      tables,
    );
  };
  const ofAll = version >= 60 ? link(shared, 'shared') : undefined;
  ofAll?.takeStacks();

  function convert(thread: Section, index: number): Thread {
    const where = `threads[${index}]`;
    const copier = ofAll ?? link(thread, where);
    const { innerWindowIDs, ...data } = convertThread(thread, copier, { roleOf, reshapers }, spool, where);
    if (version < 59) Object.assign(data.raw, usedWindowIDs(thread.tables.frameTable!, innerWindowIDs));
    if (slabs)
      for (const { table } of REFERENCES)
        slabs.threadColumns += Object.keys(data[table]?.slabTypes ?? {}).length;
    return { info: upgradeThreadInfo(thread.info, version), data: spool.storeThread(data) };
  }
  return { meta: { ...meta, markerSchema }, tables, convert };
}

function libraryExtras(libs: JsonObject[]): Extras['tables'] {
  const rows = libs.map((lib) => unknownCells(lib, LIBRARY_FIELDS));
  return rows.some(Boolean) ? { libs: { columns: new Set(), rows, members: {} } } : {};
}

function convertThread(
  thread: Section,
  copier: TableCopier,
  rules: Pick<PayloadRules, 'roleOf' | 'reshapers'>,
  spool: Spool,
  where: string,
): ThreadData & { innerWindowIDs: Set<number> } {
  const tables: Partial<ThreadData> = {};
  for (const { table, column, to } of REFERENCES) {
    const columns = thread.tables[table];
    if (!columns) continue;
    const rule = { below: copier[to].length, optional: to === 'stack', where: `${where}.${table}` };
    const indexes = mapIndexes(indexColumn(columns, column, rule), copier[to]);
    // An index may outgrow the type that it came in.
    if (columns.slabTypes && column in columns.slabTypes) columns.slabTypes[column] = SlabType.Int32;
    tables[table] = { ...columns, numbers: { ...columns.numbers, [column]: indexes } };
  }

  const markers = required(tables.markers, `${where}.markers`);
  const { data: order, ...numbers } = markers.numbers;
  const payloadRules = { ...rules, stack: copier.stack, string: copier.string, where, timeShift: 0 };
  const { stringArray, ...raw } = thread.raw;
  return {
    ...tables,
    samples: required(tables.samples, `${where}.samples`),
    markers: { ...markers, numbers },
    ...rewritePayloads(required(thread.payloads, `${where}.markers.data`), order, payloadRules, spool),
    raw,
  };
}

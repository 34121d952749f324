import { FORMATS } from '../../interface/formats';
import { type JsonReader, parseRaw } from '../../json/reader';
import { FieldRole, type PayloadRules, rewritePayloads } from '../../markers/rewriter';
import { stringFieldsOf } from '../../markers/schemas';
import { indexColumn, objectsOf, parseStrings, required } from '../../model/checks';
import { namedTwinFinder, toLibrary } from '../../model/libraries';
import type { JsonObject, Profile, ThreadData } from '../../model/profile';
import { mapIndexes, REFERENCES } from '../../model/references';
import type { Spool } from '../../model/spool';
import { TableCopier } from '../../model/table-copier';
import { Tables } from '../../model/tables';
import { usedWindowIDs } from '../../model/window-ids';
import type { Input } from '../format';
import { parseProcessed, type Section } from './parse';
import { checkedTables, parseSources } from './tables';
import {
  moveCategoriesToFrames,
  tierUpgrader,
  tracingReshapers,
  upgradeCounters,
  upgradeSchemas,
} from './upgrades';

/** Reads what the Profiler, samply and other converters write. */
export function readProcessed(reader: JsonReader, { format: { version }, spool }: Input): Profile {
  const file = parseProcessed(reader, spool);
  const { meta: metaText, libs: libsText, ...raw } = file.raw;
  const { doesNotUseFrameImplementation, ...meta } = parseRaw(metaText) as JsonObject;
  const listed = objectsOf(libsText && parseRaw(libsText), 'libs').map(toLibrary);
  const libs = listed.map(namedTwinFinder(listed));
  const markerSchema = upgradeSchemas(meta, version);
  const stringFields = stringFieldsOf(markerSchema);
  const reshapers = tracingReshapers(markerSchema, version);
  const upgradeTiers = tierUpgrader(meta);
  const roleOf: PayloadRules['roleOf'] = (type, key) =>
    stringFields.get(type)?.has(key) ? FieldRole.StringIndex : FieldRole.Keep;

  // Strings are shared from format 56, and the other tables from 60.
  const tables = new Tables();
  const sharedStrings =
    version >= 56 ? parseStrings(file.shared.raw.stringArray, 'shared.stringArray') : undefined;
  const sources = parseSources(file.shared.raw.sources, sharedStrings ?? []);
  const link = (section: Section, where: string): TableCopier => {
    const strings = sharedStrings ?? parseStrings(section.raw.stringArray, `${where}.stringArray`);
    if (version < 53) moveCategoriesToFrames(section);
    if (version < 54) upgradeTiers(section, strings);
    return new TableCopier(checkedTables(section, { strings, libs, sources }, where), tables);
  };
  const shared = version >= 60 ? link(file.shared, 'shared') : undefined;

  const threads = required(file.threads, 'threads').map((spooled, index) => {
    const thread = spooled.get();
    const where = `threads[${index}]`;
    const copier = shared ?? link(thread, where);
    const { innerWindowIDs, ...data } = convertThread(thread, copier, { roleOf, reshapers }, spool, where);
    if (version < 59) Object.assign(data.raw, usedWindowIDs(thread.tables.frameTable!, innerWindowIDs));
    return { info: thread.info, data: spool.storeThread(data) };
  });

  return {
    meta: { ...meta, markerSchema, preprocessedProfileVersion: FORMATS.writes },
    tables,
    threads,
    raw: upgradeCounters(raw, version),
  };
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

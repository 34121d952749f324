// The changes between processed formats that mean more than a new column. Each is named for what it mends,
// and applies below the version that made the change. They follow the Firefox Profiler's upgrade steps.
import { parseRaw } from '../../json/reader';
import { toRaw } from '../../json/writer';
import type { PayloadRules } from '../../markers/rewriter';
import { withLateFields } from '../late-fields';
import { modernSchema } from '../../markers/schemas';
import { isIndex, isObject, objectsOf, tableColumn } from '../../model/checks';
import { counterDisplay } from '../../model/counter-display';
import type { Extras } from '../../model/extras';
import type { JsonObject, RawMembers } from '../../model/profile';
import type { Section } from './parse';

const CYCLE_COLLECTION_TYPE = 'tracingCCFrom52Upgrader';

export function upgradeSchemas(meta: JsonObject, version: number): JsonObject[] {
  return objectsOf(meta.markerSchema, 'meta.markerSchema')
    .map((schema) => (version >= 57 && schema.fields ? withCheckedFields(schema) : modernSchema(schema)))
    .map((schema) => (version < 44 ? withLateFields(schema) : schema))
    .map((schema) => {
      // 69: the network track shows only the types that ask for it.
      if (version >= 69 || schema.name !== 'Network' || !Array.isArray(schema.display)) return schema;
      return { ...schema, display: [...new Set([...schema.display, 'timeline-network'])] };
    });
}

function withCheckedFields(schema: JsonObject): JsonObject {
  objectsOf(schema.fields, `the fields of marker schema ${String(schema.name)}`);
  return { display: [], ...schema };
}

/** 46: a thread says whether it is its process's main one. 47: a pid is a string. */
export function upgradeThreadInfo(info: JsonObject, version: number): JsonObject {
  if (version >= 47) return info;
  const { name, pid, tid } = info;
  const wasMain = name === 'GeckoMain' || typeof pid === 'string' || String(pid) === tid;
  return { ...info, pid: String(pid), isMainThread: version < 46 ? wasMain : info.isMainThread };
}

/** 52: a `tracing` marker is no longer given a schema by its category. Adds to `schemas` as it meets them. */
export function tracingReshapers(schemas: JsonObject[], version: number): PayloadRules['reshapers'] {
  if (version >= 52) return new Map();
  const has = (name: string): boolean => schemas.some((schema) => schema.name === name);
  const need = (name: string, track: string): void => {
    const fields = [{ key: 'category', label: 'Type', format: 'string' }];
    if (!has(name)) schemas.push({ name, display: ['marker-chart', 'marker-table', track], fields });
  };
  const reshape = (payload: JsonObject): JsonObject => {
    if (payload.category) need('tracing', 'timeline-overview');
    if (payload.category !== 'CC' || !has('CC')) return payload;
    need(CYCLE_COLLECTION_TYPE, 'timeline-memory');
    return { ...payload, type: CYCLE_COLLECTION_TYPE, interval: undefined };
  };
  return new Map([['tracing', reshape]]);
}

/** 53: categories belong to frames, where some converters had put them on stacks alone. */
export function moveCategoriesToFrames({ tables: { frameTable, stackTable } }: Section): void {
  if (!frameTable || !stackTable?.numbers.category || frameTable.numbers.category) return;
  for (const name of ['category', 'subcategory']) {
    const ofStacks = tableColumn(stackTable, name);
    const ofFrames = (frameTable.numbers[name] = new Float64Array(frameTable.length).fill(NaN));
    stackTable.numbers.frame?.forEach((frame, stack) => (ofFrames[frame] = ofStacks[stack]));
  }
}

/**
 * 54: a frame's JIT tier is a subcategory of JavaScript, and no longer a column.
 * Gives the step for one thread. Profiles that have subcategories already name the tiers there.
 */
export function tierUpgrader(meta: JsonObject): (thread: Section, strings: string[]) => void {
  const categories = objectsOf(meta.categories, 'meta.categories');
  const js = categories.findIndex(({ name }) => name === 'JavaScript');
  const isPlain = ({ subcategories }: JsonObject): boolean =>
    Array.isArray(subcategories) && subcategories.length === 1;
  const applies = js >= 0 && categories.every(isPlain);
  return ({ tables: { frameTable } }, strings) => {
    if (!applies || !frameTable?.numbers.implementation) return;
    const names = categories[js].subcategories as unknown[];
    const category = tableColumn(frameTable, 'category');
    const subcategory = tableColumn(frameTable, 'subcategory');
    frameTable.numbers.implementation.forEach((tier, frame) => {
      if (!isIndex(tier, strings.length)) return;
      const name = `JIT (${strings[tier]})`;
      category[frame] = js;
      subcategory[frame] = names.includes(name) ? names.indexOf(name) : names.push(name) - 1;
    });
    Object.assign(frameTable.numbers, { category, subcategory });
  };
}

/** 47: a pid is a string. 48: samples are in no groups. 62 and 63: a counter says how it is drawn, and what its tooltip shows. */
export function upgradeCounters(raw: RawMembers, version: number, { notCarried }: Extras): RawMembers {
  if (version >= 63) return raw;
  const upgrade = (key: string, step: (series: JsonObject) => JsonObject): RawMembers => {
    if (!raw[key]) return {};
    const series = objectsOf(parseRaw(raw[key]), key).map(step);
    return { [key]: toRaw(version < 47 ? series.map((one) => ({ ...one, pid: String(one.pid) })) : series) };
  };
  const upgradeCounter = ({ color, display, sampleGroups, ...counter }: JsonObject): JsonObject => {
    const [group, ...more] = objectsOf(sampleGroups, 'the sampleGroups of a counter');
    if (more.length > 0) notCarried.add('the further sampleGroups of a counter');
    return {
      samples: group?.samples ?? { time: [], count: [], length: 0 },
      ...counter,
      display: {
        ...counterDisplay(counter),
        ...(color ? { color } : {}),
        ...(isObject(display) ? display : {}),
      },
    };
  };
  return {
    ...raw,
    ...upgrade('counters', upgradeCounter),
    ...upgrade('profilerOverhead', (overhead) => overhead),
  };
}

import { parseRaw } from '../../json/reader';
import { indexColumn, isObject, parseStrings } from '../../model/checks';
import { toTexts } from '../../model/extras';
import { interning } from '../../model/index-map';
import type { Columns, RawMembers } from '../../model/profile';
import { mapIndexes } from '../../model/references';
import type { Tables } from '../../model/tables';
import type { GeckoProcess } from './parse';

/** The events of Firefox's JS tracer name their process's dictionary. In the processed format they name its strings. */
export function convertJsTracer(
  { jsTracerEvents }: RawMembers,
  process: GeckoProcess,
  tables: Tables,
  timeShift: number,
  where: string,
): Columns | undefined {
  const { jsTracerDictionary } = process.raw;
  const table = jsTracerEvents && jsTracerDictionary && parseRaw(jsTracerEvents);
  if (!isObject(table) || !Array.isArray(table.events)) return undefined;
  const { events, length, ...others } = table;
  const dictionary = parseStrings(jsTracerDictionary, `${process.where}jsTracerDictionary`);
  // These are microseconds.
  if (Array.isArray(others.timestamps))
    others.timestamps = others.timestamps.map((time) => time + timeShift * 1000);
  const raw = toTexts(others);
  const columns = { length: events.length, numbers: { events: Float64Array.from(events, Number) }, raw };
  const indexes = indexColumn(columns, 'events', {
    below: dictionary.length,
    where: `${where}.jsTracerEvents`,
  });
  return { ...columns, numbers: { events: mapIndexes(indexes, interning(dictionary, tables.strings)) } };
}

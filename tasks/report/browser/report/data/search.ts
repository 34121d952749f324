// Searches every profile's functions, files, libraries and threads, without unpacking any call tree.
import type { Row, Searchable } from '../../../page-data';
import { profileName } from '../../../summary';
import { readBlock, readJsonBlock } from '../../shared/page-data';
import { sourcePath } from '../../shared/source-names';
import type { Cost } from './costs';
import { type Func, has, matchOf, numbersIn, parseFunction } from './functions';
import { loadFunctions, loadIds } from './load';

interface Entry extends Searchable {
  ids: Int32Array;
  /** As in `Detail.costs`. */
  costs?: Int32Array;
}

export interface Index {
  functions: Func[];
  entries: Entry[];
}

export interface Found {
  /** In lower case. */
  query: string;
  /** By row: what matched in it. A row that is absent has nothing. */
  reasons: Map<number, string[]>;
  /** The matching functions' names: an exact one first, then the costliest. */
  names: string[];
  /** The cost of the first name, in each profile that has it. */
  costs: (Cost & { row: number; func: Func; unit: string; whole: number })[];
  /** How many profiles have only their hottest functions in the report. */
  partlySearched: number;
}

/** Each block is awaited, so keys are handled in between. */
export async function loadIndex(): Promise<Index> {
  const functions = [...(await loadFunctions())];
  const loose = new Map<string, number>();
  const idOf = (key: string): number =>
    loose.get(key) ?? loose.set(key, functions.push(parseFunction(key)) - 1).get(key)!;
  async function entryOf(searchable: Searchable, row: number): Promise<Entry> {
    if (!searchable.detail) return { ...searchable, ids: Int32Array.from(searchable.functions ?? [], idOf) };
    const [ids, costs] = await Promise.all([loadIds(row), readBlock(`costs-${row}`)]);
    return { ...searchable, ids, costs: new Int32Array(ids.length * 2).map(numbersIn(costs)) };
  }
  const entries: Entry[] = [];
  for (const searchable of await readJsonBlock<Searchable[]>('search')) {
    entries.push(await entryOf(searchable, entries.length));
    if (entries.length % 10 === 0) await new Promise((resolve) => setTimeout(resolve));
  }
  return { functions, entries };
}

const FIELDS = [undefined, 'name', 'file', 'library'];

export function search({ functions, entries }: Index, rows: Row[], query: string): Found {
  const fields = Uint8Array.from(functions, (func) => FIELDS.indexOf(matchOf(func, query)));
  // Summed over the profiles, as shares.
  const weights = new Float64Array(functions.length);
  const reasons = new Map<number, string[]>();
  entries.forEach((entry, row) => {
    const [, name, file, library] = costliestByField(entry, fields, weights).map(
      (id): Func | undefined => functions[id],
    );
    const matched = {
      function: name?.name,
      file: file && sourcePath(file.file),
      library: library?.library ?? entry.libraries.find((each) => has(each, query)),
      thread: entry.threads.find((each) => has(each, query)),
    };
    const found = Object.entries(matched).flatMap(([what, text]) => (text ? `${what} ${text}` : []));
    if (found.length > 0 || has(profileName(rows[row]), query)) reasons.set(row, found);
  });

  const ranked = [...functions.keys()]
    .filter((id) => fields[id] === 1)
    .sort((a, b) => weights[b] - weights[a]);
  const names = [...new Set(ranked.map((id) => functions[id].name))];
  const exact = names.findIndex((name) => name.toLowerCase() === query);
  if (exact > 0) names.unshift(...names.splice(exact, 1));
  const isFirst = Uint8Array.from(functions, ({ name }, id) => +(fields[id] === 1 && name === names[0]));
  const costs = [...reasons.keys()].flatMap((row) => {
    const { ids, costs, detail } = entries[row];
    const at =
      costs && names.length > 0 ? ids.indexOf(costliestByField(entries[row], isFirst, weights)[1]) : -1;
    if (at < 0) return [];
    const { step, unit, total: whole } = detail!;
    return {
      row,
      func: functions[ids[at]],
      self: costs![at] * step,
      total: costs![ids.length + at] * step,
      unit,
      whole,
    };
  });
  costs.sort((a, b) => b.total / b.whole - a.total / a.whole);
  const partlySearched = entries.filter((entry) => entry.functions?.length).length;
  return { query, reasons, names, costs, partlySearched };
}

/** For each value in `fields`, the profile's costliest function that has it, or -1. It adds their costs to `weights`. */
function costliestByField(
  { ids, costs, detail }: Entry,
  fields: Uint8Array,
  weights: Float64Array,
): number[] {
  const [best, most] = [FIELDS.map(() => -1), FIELDS.map(() => -1)];
  const scale = detail?.total ? detail.step / detail.total : 0;
  for (let at = 0; at < ids.length; at++) {
    const field = fields[ids[at]];
    if (field === 0) continue;
    const total = costs ? costs[ids.length + at] : 0;
    weights[ids[at]] += total * scale;
    if (total > most[field]) [best[field], most[field]] = [ids[at], total];
  }
  return best;
}

import { LimitError } from '../../errors';
import { NumberList } from '../../json/number-list';
import type { JsonReader } from '../../json/reader';
import { Token } from '../../json/tokens';
import { MAX_CELLS, MAX_SMALL, overCount } from '../../limits';
import { uninitialized } from '../../memory/arena';
import { isIndex, isObject } from '../../model/checks';
import type { Columns, JsonObject, RawMembers } from '../../model/profile';
import { textColumns } from './text-columns';

const MAX_COLUMNS = 64;

// Reading is synchronous and tables don't nest, so one scratch space serves them all.
const cells = NumberList.withRoom(2 ** 20);
const rowEnds = new NumberList();

/**
 * Reads a table of the Gecko format, `{"schema": {"stack": 0, "time": 1}, "data": [[7, 0.5], [8]]}`, as columns.
 * A row may end early, and the schema may come last. `readObject` consumes a cell that is an object.
 * The `known` columns are numbers. Any other column, and any other member, is kept as text.
 */
export function readGeckoTable(reader: JsonReader, known: string[], readObject?: () => number): Columns {
  const positions = new Map<string, number>();
  const unknown = new Map<string, number>();
  const raw: RawMembers = {};
  let rows: Uint8Array | undefined;
  cells.length = rowEnds.length = 0;
  for (let key = reader.firstKey(); key !== undefined; key = reader.nextKey()) {
    if (key === 'data') {
      if (positions.size > 0 && unknown.size === 0) readRows(reader, readObject);
      else rows = reader.textOf(() => readRows(reader, readObject));
    } else if (key === 'schema') {
      for (let name = reader.firstKey(); name !== undefined; name = reader.nextKey()) {
        (known.includes(name) ? positions : unknown).set(name, reader.readCell());
        if (positions.size + unknown.size > MAX_COLUMNS)
          reader.fail(`a table has more than ${MAX_COLUMNS} columns`);
      }
    } else {
      raw[key] = reader.textOf(() => reader.skipValue());
    }
  }
  checkCells(rowEnds.length * (positions.size + unknown.size), MAX_CELLS);
  // The last cell stands for those that a short row lacks.
  cells.push(NaN);
  const numbers = Object.fromEntries([...positions].map(([name, position]) => [name, column(position)]));
  const { length } = rowEnds;
  cells.clear();
  rowEnds.clear();
  return { length, numbers, raw: { ...raw, ...textColumns(rows, unknown) } };
}

/** Short rows take little text, but each gets every column. */
function checkCells(count: number, limit: number): void {
  if (count > limit) throw new LimitError(overCount('a table', limit, 'cells'));
}

function readRows(reader: JsonReader, readObject?: () => number): void {
  const { kinds } = reader.tokens;
  for (let more = reader.firstItem(); more; more = reader.nextItem()) {
    if (!readObject) takePlainRows(reader, cells.reserve(kinds.length), rowEnds.reserve(kinds.length));
    if (reader.peek() === Token.Close) continue;
    reader.readCells(cells, readObject);
    rowEnds.push(cells.length);
  }
}

/** Takes the rows that lie whole in this batch of tokens, and hold only numbers and literals. */
function takePlainRows(reader: JsonReader, room: Float64Array, ends: Float64Array): void {
  const { kinds, values } = reader.tokens;
  for (let { at } = reader; kinds[at++] === Token.OpenArray;) {
    let { length } = cells;
    while (kinds[at] <= Token.Literal) room[length++] = values[at++];
    if (kinds[at++] !== Token.Close) return;
    ends[rowEnds.length++] = cells.length = length;
    reader.at = at;
  }
}

function column(position: number): Float64Array {
  const picked = uninitialized(Float64Array, rowEnds.length);
  if (!isIndex(position, cells.length)) return picked.fill(NaN);
  pickCells(cells.view(), rowEnds.view(), position | 0, picked);
  return picked;
}

function pickCells(values: Float64Array, ends: Float64Array, position: number, picked: Float64Array): void {
  const missing = values.length - 1;
  for (let row = 0, at = position; row < ends.length; row++) {
    const end = ends[row] | 0;
    picked[row] = values[at < end ? at : missing];
    at = end + position;
  }
}

/** The rows of a small Gecko table that was parsed whole. */
export function rowsOf(table: unknown): JsonObject[] {
  if (!isObject(table) || !isObject(table.schema) || !Array.isArray(table.data)) return [];
  const positions = Object.entries(table.schema) as [string, number][];
  checkCells(table.data.length * positions.length, MAX_SMALL.values);
  return table.data.map((row: unknown[] | null) =>
    Object.fromEntries(positions.map(([name, position]) => [name, row?.[position] ?? null])),
  );
}

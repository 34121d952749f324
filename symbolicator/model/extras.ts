// What a file's shared tables hold beyond the columns that we know. It is carried over to the result, row by row.
import { isDeepStrictEqual } from 'node:util';
import { parseRaw } from '../json/reader';
import { toRaw } from '../json/writer';

/** Each member as its JSON text. */
type Texts = Record<string, Uint8Array>;

export type TableName =
  | 'libs'
  | 'sources'
  | 'sourceLocationTable'
  | 'resourceTable'
  | 'nativeSymbols'
  | 'funcTable'
  | 'frameTable'
  | 'stackTable';

/** One row's values, by column. */
export type Cells = Record<string, unknown> | undefined;

export interface TableExtras {
  columns: Set<string>;
  rows: Cells[];
  /** Those of the table's members that are no columns. */
  members: Texts;
}

export class Extras {
  readonly tables: Partial<Record<TableName, TableExtras>> = {};
  /** The members of `shared` that are none of its tables. */
  shared: Texts = {};
  /**
   * An unknown value may be an index. So where there are any, every row keeps its place, used or not.
   * Frames and stacks can't: inline frames come between them.
   */
  keepsOrder = false;
  /** What the result has no place for, in the file's own words. */
  readonly notCarried = new Set<string>();

  /** Takes over all of `from` but its rows. */
  addColumns(name: TableName, from: TableExtras): void {
    const table = this.of(name);
    for (const column of from.columns) table.columns.add(column);
    for (const [key, text] of Object.entries(from.members)) {
      if (Buffer.compare((table.members[key] ??= text), text) !== 0) this.notCarried.add(`${name}.${key}`);
    }
  }

  /** Where two rows became one, the first has its way. */
  setRow(name: TableName, row: number, cells: Cells): void {
    if (!cells) return;
    const { columns, rows } = this.of(name);
    const held = (rows[row] ??= cells);
    for (const column in cells) {
      columns.add(column);
      const isRounded = Number.isInteger(cells[column]) && !Number.isSafeInteger(cells[column]);
      if (isRounded || !isDeepStrictEqual(held[column], cells[column]))
        this.notCarried.add(`${name}.${column}`);
    }
  }

  private of(name: TableName): TableExtras {
    this.keepsOrder = true;
    return (this.tables[name] ??= { columns: new Set(), rows: [], members: {} });
  }
}

/** A table's `raw` members. A list with a value for each row is a column. */
interface RawTable {
  raw: Texts;
  length: number;
}

export const toTexts = (members: Record<string, unknown>): Texts =>
  Object.fromEntries(Object.entries(members).map(([key, value]) => [key, toRaw(value)]));

/** The members that are no columns stay as they are. */
export function mapRawColumns({ raw, length }: RawTable, change: (column: unknown[]) => unknown[]): Texts {
  const members = Object.entries(raw).map(([key, text]) => {
    const values = parseRaw(text);
    return [key, Array.isArray(values) && values.length === length ? toRaw(change(values)) : text];
  });
  return Object.fromEntries(members);
}

export function extrasOf({ raw, length }: RawTable): TableExtras | undefined {
  if (Object.keys(raw).length === 0) return undefined;
  const extras: TableExtras = { columns: new Set(), rows: [], members: {} };
  for (const [key, text] of Object.entries(raw)) {
    const values = parseRaw(text);
    if (Array.isArray(values) && values.length === length) {
      extras.columns.add(key);
      // Rows that a run adds have null, so that is no value.
      values.forEach((value, row) => value !== null && ((extras.rows[row] ??= {})[key] = value));
    } else {
      extras.members[key] = text;
    }
  }
  return extras;
}

/** The members of `object` that are not among the `known`. */
export function unknownCells(object: Record<string, unknown>, known: readonly string[]): Cells {
  const keys = Object.keys(object).filter((key) => !known.includes(key));
  return keys.length > 0 ? Object.fromEntries(keys.map((key) => [key, object[key]])) : undefined;
}

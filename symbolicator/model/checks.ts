// Checks for what the readers take from a file. Past them, every index in the model can be trusted.
import { ProfileError } from '../errors';
import { parseRaw } from '../json/reader';
import { uninitialized } from '../memory/arena';
import type { IndexMap } from './index-map';
import type { Columns, JsonObject } from './profile';
import { NONE } from './row-table';

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Anything but a list counts as an empty one. The items are not checked. */
export const listOf = <Item = unknown>(value: unknown): (Item | null)[] =>
  Array.isArray(value) ? value : [];

/** The index of a category, or -1. */
export const categoryNamed = ({ categories }: JsonObject, name: string): number =>
  listOf<JsonObject>(categories).findIndex((category) => category?.name === name);

/** The objects of a list that may be absent. */
export function objectsOf(value: unknown, where: string): JsonObject[] {
  if (value === undefined || value === null) return [];
  if (Array.isArray(value) && value.every(isObject)) return value;
  throw new ProfileError(`${where} is no list of objects`);
}

export function required<Value>(value: Value | undefined, where: string): Value {
  if (value === undefined) throw new ProfileError(`${where} is missing`);
  return value;
}

const isNoString = (value: unknown): boolean => typeof value !== 'string';

export function parseStrings(text: Uint8Array | undefined, where: string): string[] {
  const strings = parseRaw(required(text, where));
  if (!Array.isArray(strings)) throw new ProfileError(`${where} is no list`);
  const bad = strings.findIndex(isNoString);
  if (bad >= 0) throw new ProfileError(`${where}[${bad}] is no string`);
  return strings as string[];
}

/** A column with NONE for null. One that is absent is all `fallback`. */
export function tableColumn(table: Columns, name: string, fallback = NONE): Float64Array {
  const column = table.numbers[name];
  const values = uninitialized(Float64Array, table.length);
  if (!column) return values.fill(fallback);
  for (let row = 0; row < values.length; row++)
    values[row] = Number.isFinite(column[row]) ? column[row] : fallback;
  return values;
}

interface IndexRule {
  /** The length of the table that is pointed at. */
  below: number;
  optional?: boolean;
  where: string;
}

/** Like `tableColumn`, for indexes into another table. */
export function indexColumn(
  table: Columns,
  name: string,
  { below, optional, where }: IndexRule,
): Float64Array {
  const column = table.numbers[name];
  if (!optional && table.length > 0) required(column, `${where}.${name}`);
  const indexes = uninitialized(Float64Array, table.length);
  if (!column) return indexes.fill(NONE);
  for (let row = 0; row < table.length; row++) {
    const index = column[row];
    if (isIndex(index, below)) indexes[row] = index;
    else if (optional && (index === NONE || Number.isNaN(index))) indexes[row] = NONE;
    else badIndex(`${where}.${name}[${row}]`, index, below);
  }
  return indexes;
}

export function isIndex(value: number, below: number): boolean {
  return value >= 0 && value < below && Number.isInteger(value);
}

export function badIndex(where: string, index: number, below: number): never {
  const found = Number.isNaN(index) ? 'null' : Number.isFinite(index) ? index : 'no number';
  throw new ProfileError(`${where} is ${found}, but must be an index into a table of ${below} rows`);
}

/** Maps the stack that a marker's payload names. */
export function stackOfMarker(stacks: IndexMap, index: number, where: string): number {
  if (!isIndex(index, stacks.length)) badIndex(`the stack of a marker in ${where}`, index, stacks.length);
  return stacks.get(index | 0);
}

/** Both formats put a caller before its callees. That rules out cycles too. */
export function checkCallersComeFirst(prefix: Float64Array, where: string): void {
  for (let row = 0; row < prefix.length; row++) {
    if (prefix[row] >= row) {
      throw new ProfileError(
        `${where} has a cycle or is out of order: stack ${row} has stack ${prefix[row]} as its caller`,
      );
    }
  }
}

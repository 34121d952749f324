import { Byte, startsNumber } from './bytes';
import { NumberList } from './number-list';
import type { JsonReader } from './reader';

/** Stands for a string, array or object where a number belongs. No index check lets it pass. */
const NOT_A_NUMBER = Infinity;

/** Reads any value as a table's cell: null becomes NaN, and a boolean 0 or 1. */
export function readCell(reader: JsonReader): number {
  const byte = reader.peek();
  if (startsNumber(byte)) return reader.readNumber();
  if (byte === Byte.Quote || byte === Byte.OpenArray || byte === Byte.OpenObject) {
    reader.skipValue();
    return NOT_A_NUMBER;
  }
  const literal = reader.readLiteral();
  return literal === null ? NaN : Number(literal);
}

export function readColumn(reader: JsonReader): Float64Array {
  const cells = new NumberList();
  for (let more = reader.firstItem(); more; more = reader.nextItem()) cells.push(readCell(reader));
  return cells.toArray();
}

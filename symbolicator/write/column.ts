import { ARRAY_TYPES, type NumberArray, type SlabType } from '../jslb/layout';
import { type Members, writeObject } from '../json/write-object';
import type { JsonWriter } from '../json/writer';
import { copyAs, uninitialized } from '../memory/arena';

/** A column of numbers. With a type, it may be a slab of a JSLB file. In text, `nullValue` is written as null. */
export class Column {
  constructor(
    readonly values: NumberArray,
    readonly type?: SlabType,
    readonly nullValue = NaN,
  ) {}

  /** Undefined if it has no type, or a value that the type can't hold. */
  toTyped(): NumberArray | undefined {
    if (this.type === undefined) return undefined;
    const Type = ARRAY_TYPES[this.type] as typeof Int32Array;
    if (this.values instanceof Type) return this.values;
    const typed = uninitialized(Type, this.values.length);
    typed.set(this.values);
    return areEqual(typed, this.values) ? typed : undefined;
  }
}

function areEqual(typed: NumberArray, values: NumberArray): boolean {
  for (let row = 0; row < values.length; row++) if (typed[row] !== values[row]) return false;
  return true;
}

/** Writes an object that may have `Column`s. */
export function writeTable(out: JsonWriter, table: Members): void {
  const write = ({ values, nullValue }: Column): void =>
    out.numbers(
      values.BYTES_PER_ELEMENT === 8 ? (values as Float64Array) : copyAs(Float64Array, values),
      nullValue,
    );
  const members = Object.entries(table).map(([name, member]) => [
    name,
    member instanceof Column ? () => write(member) : member,
  ]);
  writeObject(out, Object.fromEntries(members));
}

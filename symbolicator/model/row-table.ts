import { zeros } from '../arena';
import { rehashed } from '../slots';

/** Stands for "no value" in every column of a table. */
export const NONE = -1;

/** Puts a row's members into `values`, in the order of the table's names. */
type Flatten<Column extends string> = (row: Readonly<Record<Column, number>>, values: Float64Array) => void;

/** Numeric rows, kept as typed columns. Equal rows are stored once, so equal indexes mean equal rows. */
export class RowTable<Column extends string> {
  length = 0;
  /** Each is longer than `length`, and is replaced when the table grows. */
  readonly columns = {} as Record<Column, Float64Array>;
  private arrays: Float64Array[] = [];
  private readonly values: Float64Array;
  /** Each slot is a row's index + 1, and its hash. */
  private slots: Int32Array = new Int32Array(0);

  /** A large table brings its own `flatten`, since reading members by a variable name is slow. */
  constructor(
    readonly names: readonly Column[],
    expectedRows = 0,
    private readonly flatten: Flatten<NoInfer<Column>> = (row, values) =>
      names.forEach((name, c) => (values[c] = row[name])),
  ) {
    this.values = new Float64Array(names.length);
    this.grow(Math.ceil(expectedRows) + 256);
  }

  intern(row: Readonly<Record<Column, number>>): number {
    this.flatten(row, this.values);
    return this.internValues(this.values);
  }

  /** The values are in the order of `names`. */
  internValues(values: Float64Array): number {
    if (this.length === this.arrays[0].length) this.grow(this.length * 2);
    const { arrays, slots } = this;
    let hash = 0;
    for (let c = 0; c < values.length; c++) {
      hash = Math.imul(hash ^ values[c], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    const mask = slots.length - 2;
    let slot = hash & mask;
    for (; slots[slot] > 0; slot = (slot + 2) & mask) {
      if (slots[slot + 1] !== hash) continue;
      const index = slots[slot] - 1;
      let c = 0;
      while (c < values.length && arrays[c][index] === values[c]) c++;
      if (c === values.length) return index;
    }
    for (let c = 0; c < values.length; c++) arrays[c][this.length] = values[c];
    slots[slot] = this.length + 1;
    slots[slot + 1] = hash;
    return this.length++;
  }

  row(index: number): Record<Column, number> {
    const row = {} as Record<Column, number>;
    for (let c = 0; c < this.names.length; c++) row[this.names[c]] = this.arrays[c][index];
    return row;
  }

  private grow(capacity: number): void {
    this.arrays = this.names.map((name) => {
      const array = zeros(Float64Array, capacity);
      if (this.length > 0) array.set(this.columns[name]);
      return (this.columns[name] = array);
    });
    this.slots = rehashed(this.slots, 2 ** Math.ceil(Math.log2(capacity * 3)));
  }
}

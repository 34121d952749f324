import { enlarged } from '../json/number-list';
import { uninitialized, zeros } from '../memory/arena';
import { rehashed } from '../memory/hash-table';

/** Stands for "no value" in every column of a table. */
export const NONE = -1;

/**
 * Numeric rows, kept as typed columns. Equal rows are stored once, so equal indexes mean equal rows.
 *
 * A look into a large hash table misses the processor's cache. But most rows are the only one with their `key`,
 * an index into another table, and keys come mostly in order. So only a key's further rows are hashed.
 */
export class RowTable<Column extends string> {
  length = 0;
  /** Each holds at least `length` values, and is replaced when the table grows. */
  readonly columns = {} as Record<Column, Float64Array>;
  private arrays: Float64Array[] = [];
  private readonly values: Float64Array;
  private readonly keyColumn: number;
  /** By key + 1: its first row's index + 1. */
  private firstRows: Int32Array = zeros(Int32Array, 256);
  /** Each slot is a row's index + 1, and its hash. */
  private slots: Int32Array = zeros(Int32Array, 256);
  private slotsUsed = 0;

  constructor(
    readonly names: readonly Column[],
    key: NoInfer<Column>,
    private readonly expectedRows = 0,
  ) {
    this.values = new Float64Array(names.length);
    this.keyColumn = names.indexOf(key);
    this.grow(0);
  }

  intern(row: Readonly<Record<Column, number>>): number {
    for (let c = 0; c < this.names.length; c++) this.values[c] = row[this.names[c]];
    return this.internValues(this.values);
  }

  /** Several times faster. The values are in the order of `names`. */
  internValues(values: Float64Array): number {
    const key = (values[this.keyColumn] + 1) | 0;
    while (key >= this.firstRows.length) this.firstRows = enlarged(this.firstRows);
    const first = this.firstRows[key] - 1;
    if (first < 0) this.firstRows[key] = this.length + 1;
    const index = first < 0 ? this.length : this.holds(first, values) ? first : this.claimSlot(values);
    if (index < this.length) return index;

    // The first row comes here too. V8 would compile this method again on meeting a branch that is new to it.
    if (index === this.arrays[0].length) this.grow(Math.max(index * 2, Math.ceil(this.expectedRows) + 256));
    const { arrays } = this;
    for (let c = 0; c < values.length; c++) arrays[c][index] = values[c];
    return this.length++;
  }

  /** Gives the values a row of their own, even if an earlier one has them. */
  append(values: Float64Array): number {
    const { length } = this;
    if (this.internValues(values) === length) return length;
    if (length === this.arrays[0].length) this.grow(length * 2);
    values.forEach((value, c) => (this.arrays[c][length] = value));
    return this.length++;
  }

  row(index: number): Record<Column, number> {
    const row = {} as Record<Column, number>;
    for (let c = 0; c < this.names.length; c++) row[this.names[c]] = this.arrays[c][index];
    return row;
  }

  private holds(index: number, values: Float64Array): boolean {
    const { arrays } = this;
    let c = 0;
    while (c < values.length && arrays[c][index] === values[c]) c++;
    return c === values.length;
  }

  /** Gives the index of the row with these values, or that of the next new row. */
  private claimSlot(values: Float64Array): number {
    const { slots } = this;
    let hash = 0;
    for (let c = 0; c < values.length; c++) {
      hash = Math.imul(hash ^ values[c], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    const mask = slots.length - 2;
    let slot = hash & mask;
    for (; slots[slot] > 0; slot = (slot + 2) & mask) {
      if (slots[slot + 1] === hash && this.holds(slots[slot] - 1, values)) return slots[slot] - 1;
    }
    slots[slot] = this.length + 1;
    slots[slot + 1] = hash;
    if (++this.slotsUsed * 4 > slots.length) this.slots = rehashed(slots, slots.length * 4);
    return this.length;
  }

  private grow(capacity: number): void {
    this.arrays = this.names.map((name) => {
      const array = uninitialized(Float64Array, capacity);
      if (this.length > 0) array.set(this.columns[name]);
      return (this.columns[name] = array);
    });
  }
}

/** Stands for "no value" in every column of a table. */
export const NONE = -1;

/** Numeric rows, kept as typed columns. Equal rows are stored once, so equal indexes mean equal rows. */
export class RowTable<Column extends string> {
  length = 0;
  /** Each is longer than `length`, and is replaced when the table grows. */
  readonly columns = {} as Record<Column, Float64Array>;
  private arrays: Float64Array[] = [];
  private readonly values: Float64Array;
  /** An open-addressing hash table of row index + 1. */
  private slots = new Int32Array(0);

  constructor(private readonly names: readonly Column[]) {
    this.values = new Float64Array(names.length);
    this.grow(64);
  }

  intern(row: Readonly<Record<Column, number>>): number {
    if (this.length === this.arrays[0].length) this.grow(this.length * 2);
    const { names, values, arrays } = this;
    for (let c = 0; c < names.length; c++) values[c] = row[names[c]];
    const slot = this.findSlot();
    if (this.slots[slot] === 0) {
      for (let c = 0; c < arrays.length; c++) arrays[c][this.length] = values[c];
      this.slots[slot] = ++this.length;
    }
    return this.slots[slot] - 1;
  }

  row(index: number): Record<Column, number> {
    const row = {} as Record<Column, number>;
    for (let c = 0; c < this.names.length; c++) row[this.names[c]] = this.arrays[c][index];
    return row;
  }

  /** The slot that holds the row in `values`, or the free one where it belongs. */
  private findSlot(): number {
    const { values, arrays, slots } = this;
    let hash = 0;
    for (let c = 0; c < values.length; c++) {
      hash = Math.imul(hash ^ values[c], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    const mask = slots.length - 1;
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      const index = slots[slot] - 1;
      if (index < 0) return slot;
      let c = 0;
      while (c < values.length && arrays[c][index] === values[c]) c++;
      if (c === values.length) return slot;
    }
  }

  private grow(capacity: number): void {
    this.arrays = this.names.map((name) => {
      const array = new Float64Array(capacity);
      if (this.length > 0) array.set(this.columns[name]);
      return (this.columns[name] = array);
    });
    this.slots = new Int32Array(capacity * 2);
    for (let index = 0; index < this.length; index++) {
      for (let c = 0; c < this.arrays.length; c++) this.values[c] = this.arrays[c][index];
      this.slots[this.findSlot()] = index + 1;
    }
  }
}

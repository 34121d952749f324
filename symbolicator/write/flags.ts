import { SlabType } from '../jslb/layout';
import type { Members } from '../json/write-object';
import { uninitialized, zeros } from '../memory/arena';
import type { TableExtras } from '../model/extras';
import type { Flags } from '../model/flags';
import { NONE, type RowTable } from '../model/row-table';
import { Column } from './column';

/** The others are Int32. */
const TYPES: Record<string, SlabType> = {
  address: SlabType.Uint32,
  category: SlabType.Uint8,
  subcategory: SlabType.Uint8,
  innerWindowID: SlabType.Float64,
};

/** The frame or function table of a format that has `flags`. A column has 0 where it has no value. */
export function flaggedColumns(
  { columns, names, length }: Pick<RowTable<string>, 'columns' | 'names' | 'length'>,
  { replaced, guarded }: Flags,
  extras: TableExtras | undefined,
): Members {
  const flags = zeros(Int32Array, length);
  extras?.rows.forEach((cells, row) => (flags[row] = Number(cells?.flags ?? 0)));
  const members: Members = { length, flags: new Column(flags, SlabType.Uint8) };
  let decided = 0;
  for (const name of names) {
    const bit = replaced[name] ?? guarded[name] ?? 0;
    if (bit & ~decided) setBits(flags, bit, columns[name], name in replaced ? 0 : NONE);
    decided |= bit;
    if (!(name in replaced))
      members[name] = new Column(withZeros(columns[name], length), TYPES[name] ?? SlabType.Int32);
  }
  return members;
}

function setBits(flags: Int32Array, bit: number, column: Float64Array, absent: number): void {
  for (let row = 0; row < flags.length; row++) if (column[row] !== absent) flags[row] |= bit;
}

function withZeros(column: Float64Array, length: number): Float64Array {
  const values = uninitialized(Float64Array, length);
  for (let row = 0; row < length; row++) values[row] = column[row] === NONE ? 0 : column[row];
  return values;
}

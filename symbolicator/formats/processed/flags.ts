import { ProfileError } from '../../errors';
import { uninitialized } from '../../memory/arena';
import type { Extras } from '../../model/extras';
import { type Flags, KNOWN_FLAGS } from '../../model/flags';
import type { Columns } from '../../model/profile';

/** Gives a table with `flags` the columns and nulls that it had before. */
export function unpackFlags(
  table: Columns | undefined,
  name: 'frameTable' | 'funcTable',
  { replaced, guarded }: Flags,
  extras: Extras,
): void {
  if (!table || table.length === 0) return;
  const { numbers } = table;
  const { flags } = numbers;
  if (!flags) throw new ProfileError(`shared.${name}.flags is missing`);
  for (const [column, bit] of Object.entries(replaced)) numbers[column] = bitColumn(flags, bit);
  for (const [column, bit] of Object.entries(guarded))
    if (numbers[column]) clearWithout(flags, bit, numbers[column]);
  for (let row = 0; row < flags.length; row++) {
    const unknown = flags[row] & ~KNOWN_FLAGS;
    if (unknown === 0) continue;
    const { rows } = (extras.tables[name] ??= { columns: new Set(), rows: [], members: {} });
    rows[row] = { ...rows[row], flags: unknown };
  }
}

function bitColumn(flags: Float64Array, bit: number): Float64Array {
  const column = uninitialized(Float64Array, flags.length);
  for (let row = 0; row < flags.length; row++) column[row] = flags[row] & bit ? 1 : 0;
  return column;
}

function clearWithout(flags: Float64Array, bit: number, column: Float64Array): void {
  for (let row = 0; row < flags.length; row++) if (!(flags[row] & bit)) column[row] = NaN;
}

import { uncleared } from '../arena';
import { type Columns, HoleKind, type Payloads, type ThreadData } from './profile';
import { NONE } from './row-table';
import type { IndexMap } from './index-map';

/** Each column of a thread that holds indexes into the shared tables. Marker payloads hold more. */
export const REFERENCES = [
  { table: 'samples', column: 'stack', to: 'stack' },
  { table: 'jsAllocations', column: 'stack', to: 'stack' },
  { table: 'nativeAllocations', column: 'stack', to: 'stack' },
  { table: 'markers', column: 'name', to: 'string' },
  { table: 'jsTracer', column: 'events', to: 'string' },
] as const;

export interface IndexMaps {
  stack: IndexMap;
  string: IndexMap;
}

/** Maps a column of indexes, in which both NaN and NONE mean null, to one in which NaN does. */
export function mapIndexes(indexes: Float64Array, map: IndexMap): Float64Array {
  const mapped = uncleared(Float64Array, indexes.length);
  for (let row = 0; row < indexes.length; row++)
    mapped[row] = indexes[row] > NONE ? map.get(indexes[row] | 0) : NaN;
  return mapped;
}

export function withColumn(table: Columns, name: string, column: Float64Array): Columns {
  return { ...table, numbers: { ...table.numbers, [name]: column } };
}

/** The same data, pointing into other tables. */
export function mapReferences(data: ThreadData, maps: IndexMaps): ThreadData {
  const mapped = { ...data };
  for (const { table, column, to } of REFERENCES) {
    const columns = data[table];
    if (columns) mapped[table] = withColumn(columns, column, mapIndexes(columns.numbers[column], maps[to]));
  }
  return { ...mapped, payloads: { ...data.payloads, holeValue: mapHoles(data.payloads, maps) } };
}

function mapHoles({ holeKind, holeValue }: Payloads, { stack, string }: IndexMaps): Float64Array {
  const values = uncleared(Float64Array, holeValue.length);
  for (let hole = 0; hole < values.length; hole++) {
    values[hole] = (holeKind[hole] === HoleKind.stack ? stack : string).get(holeValue[hole] | 0);
  }
  return values;
}

import type { IndexMap } from './index-map';
import { HoleKind, type Payloads, type ThreadData } from './profile';
import { NONE } from './row-table';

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

/** Maps a column of indexes in place. Both NaN and NONE mean null, and become NaN. */
export function mapIndexes(indexes: Float64Array, map: IndexMap): Float64Array {
  for (let row = 0; row < indexes.length; row++)
    indexes[row] = indexes[row] > NONE ? map.get(indexes[row] | 0) : NaN;
  return indexes;
}

/** Makes the data point into other tables. */
export function mapReferences(data: ThreadData, maps: IndexMaps): ThreadData {
  for (const { table, column, to } of REFERENCES) {
    const columns = data[table];
    if (columns) mapIndexes(columns.numbers[column], maps[to]);
  }
  mapHoles(data.payloads, maps);
  return data;
}

function mapHoles({ holeKind, holeValue }: Payloads, { stack, string }: IndexMaps): void {
  for (let hole = 0; hole < holeValue.length; hole++) {
    holeValue[hole] = (holeKind[hole] === HoleKind.stack ? stack : string).get(holeValue[hole] | 0);
  }
}

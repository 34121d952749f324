import { toRaw } from '../json/writer';
import type { Columns, RawMembers } from './profile';

/** A thread's `usedInnerWindowIDs` member, by which the Profiler finds the threads of a tab. */
export function usedWindowIDs(frameTable: Columns, ofMarkers: Set<number>): RawMembers {
  const ids = new Set<number>();
  addPositive(frameTable.numbers.innerWindowID ?? new Float64Array(), ids);
  for (const id of ofMarkers) ids.add(id);
  return ids.size > 0 ? { usedInnerWindowIDs: toRaw([...ids]) } : {};
}

function addPositive(column: Float64Array, ids: Set<number>): void {
  for (let row = 0; row < column.length; row++) if (column[row] > 0) ids.add(column[row]);
}

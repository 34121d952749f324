import { toRaw } from '../json/writer';
import type { Columns, RawMembers } from './profile';

/** A thread's `usedInnerWindowIDs` member, by which the Profiler finds the threads of a tab. */
export function usedWindowIDs(frameTable: Columns, ofMarkers: Set<number>): RawMembers {
  const ids = new Set([...(frameTable.numbers.innerWindowID?.filter((id) => id > 0) ?? []), ...ofMarkers]);
  return ids.size > 0 ? { usedInnerWindowIDs: toRaw([...ids]) } : {};
}

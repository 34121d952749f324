import { badIndex, checkCallersComeFirst, indexColumn, isIndex, tableColumn } from '../model/checks';
import type { Columns } from '../model/profile';
import { NONE } from '../model/row-table';
import { type IndexMap, memoized } from '../model/table-copier';
import type { Tables } from '../model/tables';
import type { Location, Locations } from './locations';

interface ThreadTables {
  stackTable: Columns;
  frameTable: Columns;
  strings: string[];
  where: string;
}

/**
 * Maps one Gecko thread's stacks into the shared tables.
 *
 * Every address on a stack but the sampled one is a return address: it points just past a call, perhaps at the
 * next line or function. So it is moved back by one byte, into the call. One stack can therefore map in two ways.
 */
export interface ThreadStacks {
  /** For a sample: the innermost address is where the thread was. */
  sampled: IndexMap;
  /** For a marker or an allocation: all addresses are return addresses. Checks the index. */
  backtrace: IndexMap;
}

export function linkStacks(thread: ThreadTables, locations: Locations, tables: Tables): ThreadStacks {
  const { stackTable, frameTable } = thread;
  const where = `${thread.where}.stackTable`;
  const frame = indexColumn(stackTable, 'frame', { below: frameTable.length, where });
  const prefix = indexColumn(stackTable, 'prefix', { below: stackTable.length, optional: true, where });
  checkCallersComeFirst(prefix, where);

  const internFrame = frameInterner(thread, locations, tables);
  const sampledFrame = memoized(frameTable.length, (index) => internFrame(index, false));
  const callingFrame = memoized(frameTable.length, (index) => internFrame(index, true));
  const calling: IndexMap = memoized(stackTable.length, (index) =>
    tables.stacks.intern(calling(prefix[index]), callingFrame(frame[index])),
  );
  // Callers first, so that no call above goes deeper than one level.
  for (let stack = 0; stack < stackTable.length; stack++) calling(prefix[stack]);

  return {
    sampled: memoized(stackTable.length, (index) =>
      tables.stacks.intern(calling(prefix[index]), sampledFrame(frame[index])),
    ),
    backtrace: (index) =>
      isIndex(index, stackTable.length)
        ? calling(index)
        : badIndex(`the stack of a marker in ${thread.where}`, index, stackTable.length),
  };
}

function frameInterner(
  { frameTable, strings, where }: ThreadTables,
  locations: Locations,
  tables: Tables,
): (index: number, isReturnAddress: boolean) => number {
  const location = indexColumn(frameTable, 'location', {
    below: strings.length,
    where: `${where}.frameTable`,
  });
  const [relevantForJS, category, subcategory, innerWindowID, line, column] = [
    'relevantForJS',
    'category',
    'subcategory',
    'innerWindowID',
    'line',
    'column',
  ].map((name) => tableColumn(frameTable, name));

  // A label's first frame decides for the whole thread whether it is relevant for JS.
  const resolved = new Array<Location | undefined>(strings.length);
  for (let index = 0; index < frameTable.length; index++) {
    resolved[location[index]] ??= locations.resolve(strings[location[index]], relevantForJS[index] === 1);
  }

  return (index, isReturnAddress) => {
    const { func, lib, address } = resolved[location[index]]!;
    return tables.frames.intern({
      address: isReturnAddress && address !== NONE ? address - 1 : address,
      lib,
      inlineDepth: 0,
      category: category[index],
      subcategory: subcategory[index],
      func,
      nativeSymbol: NONE,
      innerWindowID: innerWindowID[index],
      line: line[index],
      column: column[index],
      originalLocation: NONE,
    });
  };
}

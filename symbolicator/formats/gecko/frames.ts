import { uninitialized } from '../../memory/arena';
import { indexColumn, tableColumn } from '../../model/checks';
import { extrasOf, type TableExtras } from '../../model/extras';
import type { Columns } from '../../model/profile';
import { NONE } from '../../model/row-table';
import { blankFrame, FrameAt, type Tables } from '../../model/tables';
import type { Location, Locations } from './locations';

export interface ThreadTables {
  stackTable: Columns;
  frameTable: Columns;
  strings: string[];
  where: string;
}

/** Maps one Gecko thread's frames into the shared tables. */
export class ThreadFrames {
  private readonly locations: Location[];
  private readonly category: Float64Array;
  private readonly subcategory: Float64Array;
  private readonly innerWindowID: Float64Array;
  private readonly line: Float64Array;
  private readonly column: Float64Array;
  /** Two for each of the thread's frames: the shared frame as it is, and as a return address. NONE until needed. */
  private readonly linked: Int32Array;
  private readonly frame = blankFrame();
  private readonly extras: TableExtras | undefined;

  constructor(
    { frameTable, strings, where }: ThreadTables,
    locations: Locations,
    private readonly tables: Tables,
  ) {
    const names = indexColumn(frameTable, 'location', {
      below: strings.length,
      where: `${where}.frameTable`,
    });
    this.locations = resolveAll(names, tableColumn(frameTable, 'relevantForJS'), strings, locations);
    this.category = tableColumn(frameTable, 'category');
    this.subcategory = tableColumn(frameTable, 'subcategory');
    this.innerWindowID = tableColumn(frameTable, 'innerWindowID');
    this.line = tableColumn(frameTable, 'line');
    this.column = tableColumn(frameTable, 'column');
    this.linked = uninitialized(Int32Array, frameTable.length * 2).fill(NONE);
    this.extras = extrasOf(frameTable);
    if (this.extras) tables.extras.addColumns('frameTable', this.extras);
  }

  link(index: number, isReturnAddress: boolean): number {
    const at = index * 2 + (isReturnAddress ? 1 : 0);
    if (this.linked[at] === NONE) this.linked[at] = this.intern(index, isReturnAddress);
    return this.linked[at];
  }

  private intern(index: number, isReturnAddress: boolean): number {
    const { func, lib, address } = this.locations[index];
    const { frame } = this;
    frame[FrameAt.address] = isReturnAddress && address !== NONE ? address - 1 : address;
    frame[FrameAt.lib] = lib;
    frame[FrameAt.func] = func;
    frame[FrameAt.category] = this.category[index];
    frame[FrameAt.subcategory] = this.subcategory[index];
    frame[FrameAt.innerWindowID] = this.innerWindowID[index];
    frame[FrameAt.line] = this.line[index];
    frame[FrameAt.column] = this.column[index];
    const shared = this.tables.frames.internValues(frame);
    return this.extras ? this.tables.frameWith(shared, this.extras.rows[index]) : shared;
  }
}

/** A label's first frame decides for the whole thread whether it is relevant for JS. */
function resolveAll(
  names: Float64Array,
  relevantForJS: Float64Array,
  strings: string[],
  locations: Locations,
): Location[] {
  const byName = new Array<Location | undefined>(strings.length);
  const byFrame = new Array<Location>(names.length);
  for (let frame = 0; frame < names.length; frame++) {
    const name = names[frame] | 0;
    byFrame[frame] = byName[name] ??= locations.resolve(strings[name], relevantForJS[frame] === 1);
  }
  return byFrame;
}

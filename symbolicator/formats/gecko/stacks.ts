import { checkCallersComeFirst, indexColumn } from '../../model/checks';
import { extrasOf, type TableExtras } from '../../model/extras';
import { IndexMap } from '../../model/index-map';
import type { Tables } from '../../model/tables';
import { ThreadFrames, type ThreadTables } from './frames';
import type { Locations } from './locations';

/**
 * Maps one Gecko thread's stacks into the shared tables.
 *
 * Every address on a stack but the sampled one is a return address: it points just past a call, perhaps at the
 * next line or function. So it is moved back by one byte, into the call. One stack can therefore map in two ways.
 */
export class ThreadStacks {
  /** For a sample: the innermost address is where the thread was. */
  readonly sampled: IndexMap;
  /** For a caller, a marker or an allocation: all addresses are return addresses. */
  readonly backtrace: IndexMap;
  private readonly frame: Float64Array;
  private readonly prefix: Float64Array;
  private readonly frames: ThreadFrames;
  private readonly extras: TableExtras | undefined;

  constructor(
    thread: ThreadTables,
    locations: Locations,
    private readonly tables: Tables,
  ) {
    const { stackTable, frameTable } = thread;
    const where = `${thread.where}.stackTable`;
    this.frame = indexColumn(stackTable, 'frame', { below: frameTable.length, where });
    this.prefix = indexColumn(stackTable, 'prefix', { below: stackTable.length, optional: true, where });
    checkCallersComeFirst(this.prefix, where);
    this.frames = new ThreadFrames(thread, locations, tables);
    this.extras = extrasOf(stackTable);
    if (this.extras) tables.extras.addColumns('stackTable', this.extras);
    this.sampled = new IndexMap(stackTable.length, this.link.bind(this, false));
    this.backtrace = new IndexMap(stackTable.length, this.link.bind(this, true));
    linkCallers(this.prefix, this.backtrace);
  }

  private link(isCaller: boolean, index: number): number {
    const caller = this.backtrace.get(this.prefix[index] | 0);
    const stack = this.tables.stacks.intern(caller, this.frames.link(this.frame[index] | 0, isCaller));
    if (this.extras) this.tables.extras.setRow('stackTable', stack, this.extras.rows[index]);
    return stack;
  }
}

/** In the table's order, so that each finds its own caller linked. */
function linkCallers(prefix: Float64Array, backtrace: IndexMap): void {
  for (let stack = 0; stack < prefix.length; stack++) backtrace.get(prefix[stack] | 0);
}

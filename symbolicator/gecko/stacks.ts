import { badIndex, checkCallersComeFirst, indexColumn, isIndex } from '../model/checks';
import { NONE } from '../model/row-table';
import type { IndexMap } from '../model/index-map';
import type { Tables } from '../model/tables';
import { ThreadFrames, type ThreadTables } from './frames';
import type { Locations } from './locations';

/**
 * Maps one Gecko thread's stacks into the shared tables.
 *
 * Every address on a stack but the sampled one is a return address: it points just past a call, perhaps at the
 * next line or function. So it is moved back by one byte, into the call. One stack can therefore map in two ways.
 */
export class ThreadStacks {
  private readonly frame: Float64Array;
  private readonly prefix: Float64Array;
  private readonly frames: ThreadFrames;
  /** By the thread's stack index: the shared stack in each of the two ways, or NONE until it is needed. */
  private readonly asCaller: Int32Array;
  private readonly asSampled: Int32Array;

  constructor(
    private readonly thread: ThreadTables,
    locations: Locations,
    private readonly tables: Tables,
  ) {
    const { stackTable, frameTable } = thread;
    const where = `${thread.where}.stackTable`;
    this.frame = indexColumn(stackTable, 'frame', { below: frameTable.length, where });
    this.prefix = indexColumn(stackTable, 'prefix', { below: stackTable.length, optional: true, where });
    checkCallersComeFirst(this.prefix, where);
    this.frames = new ThreadFrames(thread, locations, tables);
    this.asCaller = new Int32Array(stackTable.length).fill(NONE);
    this.asSampled = this.asCaller.slice();
    this.linkCallers();
  }

  /** For a sample: the innermost address is where the thread was. */
  readonly sampled: IndexMap = this.link.bind(this, false);

  /** For a marker or an allocation: all addresses are return addresses. Checks the index. */
  readonly backtrace: IndexMap = this.linkBacktrace.bind(this);

  private linkBacktrace(index: number): number {
    return isIndex(index, this.frame.length)
      ? this.link(true, index | 0)
      : badIndex(`the stack of a marker in ${this.thread.where}`, index, this.frame.length);
  }

  /** In the table's order, so that each finds its own caller linked. */
  private linkCallers(): void {
    const { prefix } = this;
    for (let stack = 0; stack < prefix.length; stack++)
      if (prefix[stack] !== NONE) this.link(true, prefix[stack] | 0);
  }

  private link(isCaller: boolean, index: number): number {
    const linked = isCaller ? this.asCaller : this.asSampled;
    if (linked[index] === NONE) {
      const caller = this.prefix[index] === NONE ? NONE : this.asCaller[this.prefix[index] | 0];
      linked[index] = this.tables.stacks.intern(caller, this.frames.link(this.frame[index] | 0, isCaller));
    }
    return linked[index];
  }
}

import { NONE } from '../model/row-table';
import type { Tables } from '../model/tables';
import type { Tally } from './tally';

/** A healthy thread has one first function, and a few leaves of it that keep no frame of their own. */
const MIN_FUNCTIONS = 5;
/** Any capture has a few odd stacks. A share above this is evidence. */
const STRAY_SHARE = 0.05;
/** A stack dump that cuts more of the stacks than this is too small. */
const CUT_SHARE = 0.15;
/** Stands in for a function where there are no symbols. */
const PAGE_SIZE = 4096;

/** The weights of one thread's stacks that look whole, until its other stacks tell whether they are. */
export class DoubtfulStacks {
  fromMain = 0;
  /** The whole stacks that go beyond the thread's first function. */
  deeper = 0;
  /** Garbage above the program's own code, which shows that it keeps no frame pointers. */
  ownGarbage = 0;
  private readonly firstCalls = new Map<number, number>();

  constructor(private readonly tables: Tables) {}

  addFirstCall(stack: number, weight: number): void {
    this.firstCalls.set(stack, (this.firstCalls.get(stack) ?? 0) + weight);
  }

  settle(tally: Tally): void {
    // A large frame of `main` can hide the start-up code, at no loss. Beside other cut stacks, it is one more cut.
    if (tally.cutShort + tally.leafOnly > tally.all * CUT_SHARE) tally.cutShort += this.fromMain;
    tally.skipsCallers = this.weighSkippedCallers();
  }

  /**
   * Code without frame pointers may leave the register as libc set it. Every stack then looks whole, but has
   * nothing between the start-up code and the leaf, so that one thread seems to begin in many functions.
   */
  private weighSkippedCallers(): number {
    const { lib, address, nativeSymbol } = this.tables.frames.columns;
    const functions = new Map<number | string, number>();
    let all = 0;
    let largest = 0;
    for (const [stack, weight] of this.firstCalls) {
      const frame = this.tables.stacks.frame[stack];
      const key =
        nativeSymbol[frame] !== NONE
          ? nativeSymbol[frame]
          : `${lib[frame]}/${Math.floor(address[frame] / PAGE_SIZE)}`;
      const sum = (functions.get(key) ?? 0) + weight;
      functions.set(key, sum);
      all += weight;
      largest = Math.max(largest, sum);
    }
    const lacksFramePointers = functions.size >= MIN_FUNCTIONS || this.ownGarbage > all * STRAY_SHARE;
    return lacksFramePointers && this.deeper < all * STRAY_SHARE ? all - largest : 0;
  }
}

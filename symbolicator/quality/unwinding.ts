import { convertedOf } from '../model/converted';
import type { Profile } from '../model/profile';
import { NONE } from '../model/row-table';
import type { FrameTraits } from './frame-traits';
import { Roots } from './roots';
import { readFromRoots, Seen } from './thread-starts';
import { Trait } from './traits';

export const enum Unwind {
  notJudged = 0,
  whole = 1,
  /** Looks whole, and ends in the very function that the thread's start-up code calls. */
  firstCall = 2,
  /** Lacks only the start-up code above `main`. */
  fromMain = 3,
  leafOnly = 4,
  garbage = 5,
  cutShort = 6,
  atSignal = 7,
}

/** Firefox's unwinder may stop early in a healthy profile, but later than this, or at JS that tells the rest. */
const FIREFOX_DEPTH = 4;

/** Judges the stacks that samples have, on demand. */
export class Unwinding {
  private readonly roots: Roots;
  private readonly seen: Uint16Array;
  private readonly isFirefox: boolean;
  /** Firefox was told to record its labels alone, or the format leaves the outermost frames out. */
  private readonly isOff: boolean;

  constructor(
    private readonly profile: Profile,
    private readonly frames: FrameTraits,
  ) {
    const { meta, tables } = profile;
    this.roots = new Roots(tables, frames);
    this.seen = readFromRoots(tables.stacks, frames.traits, this.roots);
    this.isFirefox = meta.stackwalk === 1;
    this.isOff =
      (meta.stackwalk === 0 && Boolean(meta.configuration)) || convertedOf(meta)?.showsThreadStarts === false;
  }

  judge(stack: number): Unwind {
    const seen = this.seen[stack];
    if (this.isOff) return Unwind.notJudged;
    if (this.isFirefox && this.roots.depth[stack] > (seen & Seen.js ? 1 : FIREFOX_DEPTH)) return Unwind.whole;
    return this.judgeByStart(stack, seen);
  }

  private judgeByStart(stack: number, seen: number): Unwind {
    const { traits } = this.frames;
    const { prefix, frame } = this.profile.tables.stacks;
    if (!(seen & Seen.oneCall)) {
      // The kernel's own threads have no user code. Its unwinder doesn't fail, but may not have been asked.
      return prefix[stack] === NONE && traits[frame[stack]] & Trait.kernel
        ? Unwind.leafOnly
        : Unwind.notJudged;
    }
    if (!(seen & Seen.moreCalls)) return Unwind.leafOnly;
    if (traits[this.roots.root[stack]] & Trait.signalReturn) return Unwind.atSignal;
    if (seen & Seen.firstCall) return Unwind.firstCall;
    if (seen & (Seen.shown | Seen.inStartUp)) {
      return traits[this.roots.root[stack]] & Trait.main ? Unwind.fromMain : Unwind.whole;
    }
    if (this.roots.isSteady(stack, (seen & Seen.junkRoot) !== 0)) return Unwind.whole;
    return seen & Seen.junkRoot ? Unwind.garbage : Unwind.cutShort;
  }
}

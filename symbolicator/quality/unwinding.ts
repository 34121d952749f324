// A whole stack reaches the start of its thread. Names show that at a glance. Without them, the libraries do:
//
//   program ► libc ► libc ► program ...     the main thread: _start, libc's start-up, main
//   libc ► libc ► program ...               any other thread, or the main one by frame pointers
//   program ► program ► program             cut short
//   garbage ► program                       lost by following a frame pointer that was none
import type { Profile } from '../model/profile';
import { NONE } from '../model/row-table';
import { type FrameTraits, isUserCall, Trait } from './frame-traits';
import { Role } from './library-roles';
import { measureDepths, steadyRootTest } from './roots';

export const Unwind = {
  notJudged: 0,
  whole: 1,
  /** Looks whole, and ends in the very function that the thread's start-up code calls. */
  firstCall: 2,
  /** Lacks only the start-up code above `main`. */
  fromMain: 3,
  leafOnly: 4,
  garbage: 5,
  cutShort: 6,
} as const;

/** How far a stack, read from its root, has shown that it begins where its thread does. */
const Start = { nothingYet: 0, perhaps: 1, inLibc: 2, inStartUp: 3, shown: 4, adrift: 5 } as const;

/** libc's start-up frames are among the outermost three of any stack that has them. */
const START_UP_DEPTH = 3;
/** Firefox's unwinder may stop early in a healthy profile, but later than this, or at JS that tells the rest. */
const FIREFOX_DEPTH = 4;

const isInLibc = (start: number): boolean => start === Start.inLibc || start === Start.inStartUp;

function advance(start: number, bits: number, role: number, deepest: number): number {
  if (bits & Trait.entryPoint) return role === Role.libc ? Start.inStartUp : Start.shown;
  if (start === Start.nothingYet && role === Role.starter) return Start.shown;
  if (isInLibc(start)) return role === Role.libc ? start : Start.shown;
  if (start !== Start.nothingYet && start !== Start.perhaps) return start;
  if (bits & Trait.hasLine) return Start.adrift;
  if (role === Role.libc) return deepest <= START_UP_DEPTH ? Start.inLibc : Start.adrift;
  return start === Start.nothingYet && deepest === 1 ? Start.perhaps : Start.adrift;
}

/** For each stack, a member of `Unwind`. */
export function judgeUnwinding({ meta, tables }: Profile, frames: FrameTraits): Uint8Array {
  const { stacks } = tables;
  const verdicts = new Uint8Array(stacks.length);
  // Firefox was told to record its labels alone.
  if (meta.stackwalk === 0 && meta.configuration) return verdicts;
  const { traits, lib, roles } = frames;
  const depths = measureDepths(tables, frames);
  const { depth, root, deepest, callsOut } = depths;
  const hasSteadyRoot = steadyRootTest(tables, frames, depths);

  const starts = new Uint8Array(stacks.length);
  const hasJunkRoot = new Uint8Array(stacks.length);
  const hasJs = new Uint8Array(stacks.length);
  const isFirefox = meta.stackwalk === 1;
  for (let stack = 0; stack < stacks.length; stack++) {
    const prefix = stacks.prefix[stack];
    const frame = stacks.frame[stack];
    const bits = traits[frame];
    const before = prefix === NONE ? Unwind.notJudged : verdicts[prefix];
    if (prefix !== NONE) {
      starts[stack] = starts[prefix];
      hasJunkRoot[stack] = hasJunkRoot[prefix];
      hasJs[stack] = hasJs[prefix];
    }
    if (bits & Trait.js) hasJs[stack] = 1;
    verdicts[stack] = before;
    // The kernel's own threads have no user code, and its unwinder does not fail. It may not have been asked.
    if (bits & Trait.kernel && !(bits & Trait.inlined) && depth[stack] === 0 && !hasJunkRoot[stack])
      verdicts[stack] = prefix === NONE ? Unwind.leafOnly : Unwind.notJudged;
    if (!isUserCall(bits)) continue;

    if (lib[frame] === NONE) hasJunkRoot[stack] |= Number(before === Unwind.notJudged);
    else starts[stack] = advance(starts[stack], bits, roles[lib[frame]], deepest[frame]);

    if (before === Unwind.notJudged) verdicts[stack] = Unwind.leafOnly;
    else if (isFirefox && depth[stack] > (hasJs[stack] ? 1 : FIREFOX_DEPTH)) verdicts[stack] = Unwind.whole;
    else if (isInLibc(starts[prefix]) && callsOut[stacks.frame[prefix]] && lib[frame] !== NONE)
      verdicts[stack] = Unwind.firstCall;
    else if (starts[stack] === Start.shown || starts[stack] === Start.inStartUp)
      verdicts[stack] = traits[root[stack]] & Trait.main ? Unwind.fromMain : Unwind.whole;
    else if (hasSteadyRoot(stack, hasJunkRoot[stack] === 1)) verdicts[stack] = Unwind.whole;
    else verdicts[stack] = hasJunkRoot[stack] ? Unwind.garbage : Unwind.cutShort;
  }
  return verdicts;
}

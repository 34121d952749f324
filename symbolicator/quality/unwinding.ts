// A whole stack reaches the start of its thread. Names show that at a glance. Without them, the libraries do:
//
//   program ► libc ► libc ► program ...     the main thread: _start, libc's start-up, main
//   libc ► libc ► program ...               any other thread, or the main one by frame pointers
//   program ► program ► program             cut short
//   garbage ► program                       lost by following a frame pointer that was none
import type { Profile } from '../model/profile';
import { NONE } from '../model/row-table';
import type { StackTable } from '../model/stack-table';
import { type FrameTraits, Trait } from './frame-traits';
import { Role } from './library-roles';

export const Unwind = { notJudged: 0, whole: 1, leafOnly: 2, garbage: 3, cutShort: 4 } as const;

/** How far a stack, read from its root, has shown that it begins where its thread does. */
const Start = { nothingYet: 0, perhaps: 1, inLibc: 2, shown: 3, adrift: 4 } as const;

/** libc's start-up frames are among the outermost three of any stack that has them. */
const START_UP_DEPTH = 3;
/** The start-up frames of a static program and `main` alone are this deep. */
const STATIC_DEPTH = 4;
/** A stack dump of one size can't end at one frame for stacks whose depths differ by this much. */
const DEPTH_SPREAD = 8;
const MAX_DEPTH = 255;

const isUserCall = (bits: number): boolean =>
  (bits & (Trait.native | Trait.inlined | Trait.kernel)) === Trait.native;

interface Depths {
  /** Per stack: its calls in libraries, and the outermost of them. */
  depth: Uint8Array;
  root: Int32Array;
  /** Per frame: the greatest depth at which it occurs, and that of the stacks whose root it is. */
  deepest: Uint8Array;
  height: Uint8Array;
}

function measureDepths(stacks: StackTable, { traits, lib }: FrameTraits): Depths {
  const depth = new Uint8Array(stacks.length);
  const root = new Int32Array(stacks.length);
  const deepest = new Uint8Array(traits.length);
  const height = new Uint8Array(traits.length);
  for (let stack = 0; stack < stacks.length; stack++) {
    const prefix = stacks.prefix[stack];
    const frame = stacks.frame[stack];
    depth[stack] = prefix === NONE ? 0 : depth[prefix];
    root[stack] = prefix === NONE ? NONE : root[prefix];
    if (!isUserCall(traits[frame]) || lib[frame] === NONE) continue;
    if (depth[stack] < MAX_DEPTH) depth[stack]++;
    if (root[stack] === NONE) root[stack] = frame;
    deepest[frame] = Math.max(deepest[frame], depth[stack]);
    height[root[stack]] = Math.max(height[root[stack]], depth[stack]);
  }
  return { depth, root, deepest, height };
}

function advance(start: number, bits: number, role: number, deepest: number): number {
  if (start === Start.nothingYet && role === Role.starter) return Start.shown;
  if (start === Start.inLibc) return role === Role.libc ? start : Start.shown;
  if (start !== Start.nothingYet && start !== Start.perhaps) return start;
  if (!(bits & Trait.unresolved)) return Start.adrift;
  if (role === Role.libc) return deepest <= START_UP_DEPTH ? Start.inLibc : Start.adrift;
  return start === Start.nothingYet && deepest === 1 ? Start.perhaps : Start.adrift;
}

/** For each stack, a member of `Unwind`. */
export function judgeUnwinding({ meta, tables: { stacks } }: Profile, frames: FrameTraits): Uint8Array {
  const verdicts = new Uint8Array(stacks.length);
  // Firefox was told to record its labels alone.
  if (meta.stackwalk === 0 && meta.configuration) return verdicts;
  const { traits, lib, roles } = frames;
  const { depth, root, deepest, height } = measureDepths(stacks, frames);

  // Static programs and Go start threads without libc. Lacking names, trust a root that nothing ever calls.
  const isStatic = !roles.some((role) => role === Role.libc || role === Role.starter);
  const hasSteadyRoot = (stack: number): boolean =>
    (traits[root[stack]] & Trait.unresolved) !== 0 &&
    deepest[root[stack]] === 1 &&
    height[root[stack]] >= (isStatic ? STATIC_DEPTH : STATIC_DEPTH + DEPTH_SPREAD);

  const starts = new Uint8Array(stacks.length);
  const hasJunkRoot = new Uint8Array(stacks.length);
  for (let stack = 0; stack < stacks.length; stack++) {
    const prefix = stacks.prefix[stack];
    const frame = stacks.frame[stack];
    const bits = traits[frame];
    const before = prefix === NONE ? Unwind.notJudged : verdicts[prefix];
    if (prefix !== NONE) {
      starts[stack] = starts[prefix];
      hasJunkRoot[stack] = hasJunkRoot[prefix];
    }
    verdicts[stack] = before;
    if (!isUserCall(bits)) continue;

    if (lib[frame] === NONE) hasJunkRoot[stack] |= Number(before === Unwind.notJudged);
    else if (bits & Trait.entryPoint) starts[stack] = Start.shown;
    else starts[stack] = advance(starts[stack], bits, roles[lib[frame]], deepest[frame]);

    if (before === Unwind.notJudged) verdicts[stack] = Unwind.leafOnly;
    // Firefox's unwinder may stop early in a healthy profile, and its labels then tell the rest.
    else if (meta.stackwalk === 1 && depth[stack] > 1) verdicts[stack] = Unwind.whole;
    else if (starts[stack] === Start.shown) verdicts[stack] = Unwind.whole;
    else if (hasJunkRoot[stack]) verdicts[stack] = Unwind.garbage;
    else verdicts[stack] = hasSteadyRoot(stack) ? Unwind.whole : Unwind.cutShort;
  }
  return verdicts;
}

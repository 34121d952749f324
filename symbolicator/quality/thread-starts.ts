// A whole stack reaches the start of its thread. Names show that at a glance. Without them, the libraries do:
//
//   program ► libc ► libc ► program ...     the main thread: _start, libc's start-up, main
//   libc ► libc ► program ...               any other thread, or the main one by frame pointers
//   program ► program ► program             cut short
//   garbage ► program                       lost by following a frame pointer that was none
import { uninitialized } from '../memory/arena';
import { NONE } from '../model/row-table';
import type { StackTable } from '../model/stack-table';
import type { Roots } from './roots';
import { isUserCall, Trait } from './traits';

/** Bits: what a stack, read from its root, has shown so far. */
export const enum Seen {
  // At most one of these: how sure it is that the stack begins where its thread does.
  perhaps = 1,
  inLibc = 2,
  inStartUp = 4,
  shown = 8,
  adrift = 16,
  start = perhaps | inLibc | inStartUp | shown | adrift,

  oneCall = 32,
  moreCalls = 64,
  junkRoot = 128,
  js = 256,
  /** Its innermost call comes straight from libc's start-up code. */
  firstCall = 512,
}

/** libc's start-up frames are among the outermost three of any stack that has them. */
const START_UP_DEPTH = 3;

/** Per stack: the bits of `Seen`. */
export function readFromRoots(
  { prefix: prefixes, frame: frames, sampledLength: length }: StackTable,
  traits: Uint16Array,
  { deepest, callsOut }: Roots,
): Uint16Array {
  const all = uninitialized(Uint16Array, length);
  for (let stack = 0; stack < length; stack++) {
    const prefix = prefixes[stack];
    const bits = traits[frames[stack]];
    let seen = (prefix === NONE ? 0 : all[prefix]) | (bits & Trait.js ? Seen.js : 0);
    if (isUserCall(bits)) {
      const isInLibrary = (bits & Trait.inLibrary) !== 0;
      const isFirstCall = isInLibrary && seen & (Seen.inLibc | Seen.inStartUp) && callsOut[frames[prefix]];
      const start = isInLibrary
        ? advance(seen & Seen.start, bits, deepest[frames[stack]])
        : seen & Seen.start;
      const calls =
        seen & Seen.oneCall ? Seen.moreCalls : isInLibrary ? Seen.oneCall : Seen.oneCall | Seen.junkRoot;
      seen = (seen & ~(Seen.start | Seen.firstCall)) | start | calls | (isFirstCall ? Seen.firstCall : 0);
    }
    all[stack] = seen;
  }
  return all;
}

function advance(start: number, bits: number, deepest: number): Seen {
  if (bits & Trait.entryPoint) return bits & Trait.libc ? Seen.inStartUp : Seen.shown;
  if (start & (Seen.shown | Seen.adrift)) return start;
  if (start & (Seen.inLibc | Seen.inStartUp)) return bits & Trait.libc ? start : Seen.shown;
  if (start === 0 && bits & Trait.starter) return Seen.shown;
  if (bits & Trait.hasLine) return Seen.adrift;
  if (bits & Trait.libc) return deepest <= START_UP_DEPTH ? Seen.inLibc : Seen.adrift;
  return start === 0 && deepest === 1 ? Seen.perhaps : Seen.adrift;
}

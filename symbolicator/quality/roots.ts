import { NONE } from '../model/row-table';
import type { Tables } from '../model/tables';
import { type FrameTraits, isUserCall, Trait } from './frame-traits';
import { Role } from './library-roles';

const MAX_DEPTH = 255;
/** A static program's start-up frames and `main` alone are this deep. */
const STATIC_DEPTH = 4;
/** Its start-up code lies in a runtime, further from the program's own code than this many bytes. */
const STATIC_REACH = 4096;
/** A Go program's collector and allocator are deeper than this, and few small stack dumps are. */
const GO_DEPTH = 10;
/** A goroutine's root is written in assembly, which is linked after the rest of Go's runtime. */
const GO_RUNTIME_SIZE = 0x40000;

export interface Depths {
  /** Per stack: its calls in libraries, and the outermost of them. */
  depth: Uint8Array;
  root: Int32Array;
  /** Per frame: the greatest depth at which it occurs, and that of the stacks whose root it is. */
  deepest: Uint8Array;
  height: Uint8Array;
  /** Per root frame: whether any frame below it lies far from it. */
  reachesFar: Uint8Array;
  /** Per frame: whether it ever calls code outside libc. */
  callsOut: Uint8Array;
}

export function measureDepths({ stacks, frames }: Tables, { traits, lib, roles }: FrameTraits): Depths {
  const { address } = frames.columns;
  const depth = new Uint8Array(stacks.length);
  const root = new Int32Array(stacks.length);
  const deepest = new Uint8Array(traits.length);
  const height = new Uint8Array(traits.length);
  const reachesFar = new Uint8Array(traits.length);
  const callsOut = new Uint8Array(traits.length);
  for (let stack = 0; stack < stacks.length; stack++) {
    const prefix = stacks.prefix[stack];
    const frame = stacks.frame[stack];
    depth[stack] = prefix === NONE ? 0 : depth[prefix];
    root[stack] = prefix === NONE ? NONE : root[prefix];
    if (!isUserCall(traits[frame]) || lib[frame] === NONE) continue;
    if (depth[stack] < MAX_DEPTH) depth[stack]++;
    if (root[stack] === NONE) root[stack] = frame;
    if (prefix !== NONE && roles[lib[frame]] !== Role.libc) callsOut[stacks.frame[prefix]] = 1;
    deepest[frame] = Math.max(deepest[frame], depth[stack]);
    height[root[stack]] = Math.max(height[root[stack]], depth[stack]);
    if (Math.abs(address[frame] - address[root[stack]]) >= STATIC_REACH) reachesFar[root[stack]] = 1;
  }
  return { depth, root, deepest, height, reachesFar, callsOut };
}

/**
 * Static programs and Go start their threads without a libc that shows as a library.
 * Where such a root has no name, trust it if nothing ever calls it and deep stacks reach it.
 */
export function steadyRootTest(
  { frames }: Tables,
  { traits, roles }: FrameTraits,
  { depth, root: roots, deepest, height, reachesFar }: Depths,
): (stack: number, isBelowJunk: boolean) => boolean {
  const isDynamic = roles.some((role) => role === Role.libc || role === Role.starter);
  const { address } = frames.columns;
  return (stack, isBelowJunk) => {
    const root = roots[stack];
    if (root === NONE || !(traits[root] & Trait.unresolved) || deepest[root] !== 1) return false;
    // By frame pointers, the junk is what the start-up code had in that register.
    if (isBelowJunk) return !isDynamic && depth[stack] >= STATIC_DEPTH - 1;
    if (reachesFar[root] === 0) return false;
    return isDynamic
      ? height[root] >= GO_DEPTH && address[root] >= GO_RUNTIME_SIZE
      : height[root] >= STATIC_DEPTH;
  };
}

import { uninitialized, zeros } from '../memory/arena';
import { NONE } from '../model/row-table';
import type { Tables } from '../model/tables';
import type { FrameTraits } from './frame-traits';
import { Role } from './library-roles';
import { isUserCall, Trait } from './traits';

const MAX_DEPTH = 255;
/** A static program's start-up frames and `main` alone are this deep, and one less by frame pointers. */
const STATIC_DEPTH = 4;
/** Its start-up code lies in a runtime, further from the program's own code than this many bytes. */
const STATIC_REACH = 4096;
/** A Go program's collector and allocator are deeper than this, and few small stack dumps are. */
const GO_DEPTH = 10;
/** A goroutine's root is written in assembly, which is linked after the rest of Go's runtime. */
const GO_RUNTIME_SIZE = 0x40000;

/** Where each frame occurs in the call tree. That tells the start of a thread where no name does. */
export class Roots {
  /** Per stack: its calls in libraries, and the outermost of them. */
  readonly depth: Uint8Array;
  readonly root: Int32Array;
  /** Per frame: the greatest depth at which it occurs. */
  readonly deepest: Uint8Array;
  /** Per frame: whether it ever calls code outside libc. */
  readonly callsOut: Uint8Array;
  /** Per root frame: the depth of its deepest stack, and whether any frame below it lies far from it. */
  private readonly height: Uint8Array;
  private readonly reachesFar: Uint8Array;
  private readonly isDynamic: boolean;

  constructor(
    private readonly tables: Tables,
    private readonly frames: FrameTraits,
  ) {
    this.depth = uninitialized(Uint8Array, tables.stacks.length);
    this.root = uninitialized(Int32Array, tables.stacks.length);
    this.deepest = zeros(Uint8Array, frames.traits.length);
    this.callsOut = zeros(Uint8Array, frames.traits.length);
    this.height = zeros(Uint8Array, frames.traits.length);
    this.reachesFar = zeros(Uint8Array, frames.traits.length);
    this.isDynamic = frames.roles.includes(Role.libc) || frames.roles.includes(Role.starter);
    this.measure();
  }

  /**
   * Static programs and Go start their threads without a libc that shows as a library.
   * Where such a root has no name, trust it if nothing ever calls it and deep stacks reach it.
   */
  isSteady(stack: number, isBelowJunk: boolean): boolean {
    const root = this.root[stack];
    if (root === NONE || !(this.frames.traits[root] & Trait.unresolved) || this.deepest[root] !== 1)
      return false;
    // By frame pointers, the junk is what the start-up code had in that register.
    if (isBelowJunk) return !this.isDynamic && this.depth[stack] >= STATIC_DEPTH - 1;
    if (this.reachesFar[root] === 0) return false;
    return this.isDynamic
      ? this.height[root] >= GO_DEPTH && this.tables.frames.columns.address[root] >= GO_RUNTIME_SIZE
      : this.height[root] >= STATIC_DEPTH;
  }

  private measure(): void {
    const { depth, root, deepest, callsOut, height, reachesFar } = this;
    const { prefix: prefixes, frame: frames } = this.tables.stacks;
    const { address } = this.tables.frames.columns;
    const { traits } = this.frames;
    for (let stack = 0; stack < depth.length; stack++) {
      const prefix = prefixes[stack];
      const frame = frames[stack];
      const above = prefix === NONE ? 0 : depth[prefix];
      const isCall = isUserCall(traits[frame]) && (traits[frame] & Trait.inLibrary) !== 0;
      const own = Math.min(MAX_DEPTH, above + (isCall ? 1 : 0));
      const top = above > 0 ? root[prefix] : isCall ? frame : NONE;
      depth[stack] = own;
      root[stack] = top;
      if (!isCall) continue;
      if (prefix !== NONE) callsOut[frames[prefix]] |= traits[frame] & Trait.libc ? 0 : 1;
      deepest[frame] = Math.max(deepest[frame], own);
      height[top] = Math.max(height[top], own);
      reachesFar[top] |= Math.abs(address[frame] - address[top]) >= STATIC_REACH ? 1 : 0;
    }
  }
}

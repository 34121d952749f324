import { uninitialized } from '../memory/arena';
import { NONE } from '../model/row-table';
import type { StackTable } from '../model/stack-table';
import type { FrameTraits } from './frame-traits';
import { Trait } from './traits';

/** Bits. */
export const enum Fact {
  hasNative = 1,
  hasSymbol = 2,
  leafUnresolved = 4,
  leafInSystem = 8,
  leafInJs = 16,
  /** The innermost frame of the program's own libraries lacks symbols. */
  ownerUnresolved = 32,
  resumes = 64,
  /** No JS function follows the last resumption. */
  resumesNothing = 128,
  ofLeaf = leafUnresolved | leafInSystem | leafInJs,
}

const MAX_COUNT = 0xffff;

/** Per stack. */
export interface StackFacts {
  facts: Uint8Array;
  /** The library of the innermost native frame, and the innermost that is the program's own. */
  leafLib: Int32Array;
  ownerLib: Int32Array;
  /** How many calls lie in libraries, and how many of them are the program's own and lack symbols. */
  calls: Uint16Array;
  unresolvedCalls: Uint16Array;
}

export function findStackFacts(stacks: StackTable, frames: FrameTraits): StackFacts {
  const length = stacks.sampledLength;
  const found = {
    facts: uninitialized(Uint8Array, length),
    leafLib: uninitialized(Int32Array, length),
    ownerLib: uninitialized(Int32Array, length),
    calls: uninitialized(Uint16Array, length),
    unresolvedCalls: uninitialized(Uint16Array, length),
  };
  fillStackFacts(found, stacks, frames);
  return found;
}

function fillStackFacts(
  { facts, leafLib, ownerLib, calls, unresolvedCalls }: StackFacts,
  { prefix: prefixes, frame: frames }: StackTable,
  { traits, lib }: FrameTraits,
): void {
  for (let stack = 0; stack < facts.length; stack++) {
    const prefix = prefixes[stack];
    const isRoot = prefix === NONE;
    const bits = traits[frames[stack]];
    const known = isRoot ? 0 : facts[prefix];
    // A label says what the code around it is doing, and is neither a symbol nor the lack of one.
    // JIT code belongs to the JS function above it, which has the name.
    const isJit = known & Fact.leafInJs && !(bits & (Trait.inLibrary | Trait.kernel));
    const isCall = (bits & (Trait.native | Trait.inlined | Trait.js)) === Trait.native && !isJit;
    const isOwn = isCall && (bits & Trait.program) !== 0;
    const callsAbove = isRoot ? 0 : calls[prefix];
    const counts = isCall && (bits & Trait.inLibrary) !== 0 && callsAbove < MAX_COUNT;

    facts[stack] = isCall ? afterCall(known, bits) : bits & Trait.js ? afterJs(known, bits) : known;
    leafLib[stack] = isCall ? lib[frames[stack]] : isRoot ? NONE : leafLib[prefix];
    ownerLib[stack] = isOwn ? lib[frames[stack]] : isRoot ? NONE : ownerLib[prefix];
    calls[stack] = callsAbove + (counts ? 1 : 0);
    unresolvedCalls[stack] =
      (isRoot ? 0 : unresolvedCalls[prefix]) + (bits & Trait.lacksSymbols && counts && isOwn ? 1 : 0);
  }
}

const afterJs = (known: number, bits: number): number =>
  (known & ~(Fact.ofLeaf | Fact.ownerUnresolved | Fact.resumesNothing)) |
  (Fact.hasSymbol | Fact.leafInJs) |
  (bits & Trait.resumption ? Fact.resumes | Fact.resumesNothing : 0);

function afterCall(known: number, bits: number): number {
  const next =
    (known & ~Fact.ofLeaf) |
    Fact.hasNative |
    (bits & Trait.unresolved ? Fact.leafUnresolved : Fact.hasSymbol);
  if (bits & Trait.program)
    return (next & ~Fact.ownerUnresolved) | (bits & Trait.lacksSymbols ? Fact.ownerUnresolved : 0);
  return next | (bits & (Trait.inLibrary | Trait.kernel) ? Fact.leafInSystem : 0);
}

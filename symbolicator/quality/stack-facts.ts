import { NONE } from '../model/row-table';
import type { StackTable } from '../model/stack-table';
import { type FrameTraits, Trait } from './frame-traits';
import { Role } from './library-roles';

/** Bits. */
export const Fact = {
  hasNative: 1,
  hasSymbol: 2,
  leafUnresolved: 4,
  leafInSystem: 8,
  leafInJs: 16,
  /** The innermost frame of the program's own libraries lacks symbols. */
  ownerUnresolved: 32,
  resumes: 64,
  /** No JS function follows the last resumption. */
  resumesNothing: 128,
} as const;

const LEAF = Fact.leafUnresolved | Fact.leafInSystem | Fact.leafInJs;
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

export function findStackFacts(stacks: StackTable, { traits, lib: libs, roles }: FrameTraits): StackFacts {
  const facts = new Uint8Array(stacks.length);
  const leafLib = new Int32Array(stacks.length).fill(NONE);
  const ownerLib = new Int32Array(stacks.length).fill(NONE);
  const calls = new Uint16Array(stacks.length);
  const unresolvedCalls = new Uint16Array(stacks.length);

  for (let stack = 0; stack < stacks.length; stack++) {
    const prefix = stacks.prefix[stack];
    let known = 0;
    if (prefix !== NONE) {
      known = facts[prefix];
      leafLib[stack] = leafLib[prefix];
      ownerLib[stack] = ownerLib[prefix];
      calls[stack] = calls[prefix];
      unresolvedCalls[stack] = unresolvedCalls[prefix];
    }
    const bits = traits[stacks.frame[stack]];
    const lib = libs[stacks.frame[stack]];
    const isUnresolved = (bits & Trait.unresolved) !== 0;

    if (bits & Trait.js) {
      known = (known & ~(LEAF | Fact.ownerUnresolved | Fact.resumesNothing)) | Fact.hasSymbol | Fact.leafInJs;
      if (bits & Trait.resumption) known |= Fact.resumes | Fact.resumesNothing;
    } else if (!(bits & Trait.native)) {
      // A label says what the code around it is doing, and is neither a symbol nor the lack of one.
    } else if (lib === NONE && known & Fact.leafInJs && !(bits & Trait.kernel)) {
      // The JIT code of the JS function above it, which has the name.
    } else if (!(bits & Trait.inlined)) {
      known = (known & ~LEAF) | Fact.hasNative | (isUnresolved ? Fact.leafUnresolved : Fact.hasSymbol);
      leafLib[stack] = lib;
      const isOwn = lib !== NONE && roles[lib] === Role.program && !(bits & Trait.kernel);
      if (isOwn) {
        ownerLib[stack] = lib;
        known = bits & Trait.lacksSymbols ? known | Fact.ownerUnresolved : known & ~Fact.ownerUnresolved;
      } else if (lib !== NONE || bits & Trait.kernel) known |= Fact.leafInSystem;
      if (lib !== NONE && calls[stack] < MAX_COUNT) {
        calls[stack]++;
        if (isOwn && bits & Trait.lacksSymbols) unresolvedCalls[stack]++;
      }
    }
    facts[stack] = known;
  }
  return { facts, leafLib, ownerLib, calls, unresolvedCalls };
}

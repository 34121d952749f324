import type { LibraryResult } from '../interface/result';
import type { LibraryAnswer } from '../interface/symbolicator';
import { uninitialized, zeros } from '../memory/arena';
import { NONE } from '../model/row-table';
import type { StackTable } from '../model/stack-table';
import type { Tables } from '../model/tables';
import type { FrameTraits } from './frame-traits';
import { Role } from './library-roles';
import type { LibrarySymbols } from './library-status';
import type { SampleCounter } from './sample-counter';
import { share } from './tally';
import { Trait } from './traits';

export interface JudgedLibrary extends LibraryResult {
  /** How much of the profile its unresolved code carries. */
  unresolved: number;
  isSystem: boolean;
  serverFailed: boolean;
  holdsNames: boolean;
}

/** Per stack: the nearest of itself and its callers at which a library first appears. */
function findFirstAppearances(
  { prefix, frame, sampledLength: length }: StackTable,
  libs: Int32Array,
): Int32Array {
  const first = uninitialized(Int32Array, length);
  for (let stack = 0; stack < length; stack++) {
    const lib = libs[frame[stack]];
    const above = prefix[stack] === NONE ? NONE : first[prefix[stack]];
    let seen = lib === NONE ? NONE : above;
    while (seen !== NONE && libs[frame[seen]] !== lib)
      seen = prefix[seen] === NONE ? NONE : first[prefix[seen]];
    first[stack] = lib !== NONE && seen === NONE ? stack : above;
  }
  return first;
}

/** Adds up, per library, the weight of the samples that have it on their stack, and of its unresolved calls. */
function weighLibraries(
  { stacks }: Tables,
  { traits, lib: libs }: FrameTraits,
  { stackWeights, stackFacts: { calls } }: SampleCounter,
  onStack: Float64Array,
  unresolvedCalls: Float64Array,
): void {
  const { prefix, frame, sampledLength: length } = stacks;
  const first = findFirstAppearances(stacks, libs);
  const below = zeros(Float64Array, length);
  const perCallBelow = zeros(Float64Array, length);
  for (let stack = length - 1; stack >= 0; stack--) {
    const weight = below[stack] + stackWeights[stack];
    if (weight === 0) continue;
    const perCall = perCallBelow[stack] + stackWeights[stack] / Math.max(1, calls[stack]);
    const lib = libs[frame[stack]];
    if (lib !== NONE) {
      const bits = traits[frame[stack]] & (Trait.lacksSymbols | Trait.program | Trait.inlined);
      onStack[lib] += first[stack] === stack ? weight : 0;
      unresolvedCalls[lib] += bits === (Trait.lacksSymbols | Trait.program) ? perCall : 0;
    }
    if (prefix[stack] === NONE) continue;
    below[prefix[stack]] += weight;
    perCallBelow[prefix[stack]] += perCall;
  }
}

/** Every library that has a frame, largest share first. `counter` must have counted all threads. */
export function judgeLibraries(
  tables: Tables,
  frames: FrameTraits,
  counter: SampleCounter,
  symbols: Map<number, LibrarySymbols>,
  answers: Map<number, LibraryAnswer>,
): JudgedLibrary[] {
  const onStack = new Float64Array(frames.libraries.length);
  const unresolvedCalls = new Float64Array(frames.libraries.length);
  weighLibraries(tables, frames, counter, onStack, unresolvedCalls);
  const { all, symbolBase } = counter.total;
  return [...symbols]
    .map(([lib, { status, holdsNames }]) => ({
      debugName: frames.libraries[lib].debugName,
      breakpadId: frames.libraries[lib].breakpadId,
      status,
      share: share(onStack[lib], all),
      lookedIn: answers.get(lib)?.lookedIn ?? [],
      answeredBy: answers.get(lib)?.answeredBy,
      unresolved: Math.max(
        share(counter.unresolvedWeights[lib], symbolBase),
        share(unresolvedCalls[lib], all),
      ),
      isSystem: frames.roles[lib] !== Role.program,
      serverFailed: answers.get(lib)?.serverFailure !== undefined,
      holdsNames,
    }))
    .sort((a, b) => b.share - a.share || (a.debugName + a.breakpadId < b.debugName + b.breakpadId ? -1 : 1));
}

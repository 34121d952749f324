import type { LibraryAnswer } from '../interface';
import { NONE } from '../model/row-table';
import type { Tables } from '../model/tables';
import type { LibraryResult } from '../result';
import { type FrameTraits, Trait } from './frame-traits';
import { Role } from './library-roles';
import type { LibrarySymbols } from './library-status';
import type { SampleCounter } from './sample-counter';
import { share } from './tally';

export interface JudgedLibrary extends LibraryResult {
  /** How much of the profile its unresolved code carries. */
  unresolved: number;
  isSystem: boolean;
  serverFailed: boolean;
  holdsNames: boolean;
}

/** Per library: the weight of the samples that have it on their stack, and of its unresolved calls. */
function weighLibraries(
  { stacks }: Tables,
  { traits, lib: libs, roles }: FrameTraits,
  { stackWeights, stackFacts }: SampleCounter,
): { onStack: Float64Array; unresolvedCalls: Float64Array } {
  const { prefix, frame, length } = stacks;
  // Per stack: the nearest of itself and its callers at which a library first appears.
  const lastNew = new Int32Array(length);
  const above = (stack: number): number => (prefix[stack] === NONE ? NONE : lastNew[prefix[stack]]);
  for (let stack = 0; stack < length; stack++) {
    const lib = libs[frame[stack]];
    let seen = above(stack);
    if (lib !== NONE) while (seen !== NONE && libs[frame[seen]] !== lib) seen = above(seen);
    lastNew[stack] = lib !== NONE && seen === NONE ? stack : above(stack);
  }

  const onStack = new Float64Array(roles.length);
  const unresolvedCalls = new Float64Array(roles.length);
  const below = new Float64Array(length);
  const perCallBelow = new Float64Array(length);
  for (let stack = length - 1; stack >= 0; stack--) {
    const weight = below[stack] + stackWeights[stack];
    if (weight === 0) continue;
    const perCall = perCallBelow[stack] + stackWeights[stack] / (stackFacts.calls[stack] || 1);
    const lib = libs[frame[stack]];
    if (lastNew[stack] === stack) onStack[lib] += weight;
    const bits = traits[frame[stack]] & (Trait.lacksSymbols | Trait.inlined | Trait.kernel);
    if (lib !== NONE && bits === Trait.lacksSymbols && roles[lib] === Role.program)
      unresolvedCalls[lib] += perCall;
    if (prefix[stack] === NONE) continue;
    below[prefix[stack]] += weight;
    perCallBelow[prefix[stack]] += perCall;
  }
  return { onStack, unresolvedCalls };
}

/** Every library that has a frame, largest share first. `counter` must have counted all threads. */
export function judgeLibraries(
  tables: Tables,
  frames: FrameTraits,
  counter: SampleCounter,
  symbols: Map<number, LibrarySymbols>,
  answers: Map<number, LibraryAnswer>,
): JudgedLibrary[] {
  const { onStack, unresolvedCalls } = weighLibraries(tables, frames, counter);
  const { all, symbolBase } = counter.total;
  return [...symbols]
    .map(([lib, { status, holdsNames }]) => ({
      debugName: frames.libraries[lib].debugName,
      breakpadId: frames.libraries[lib].breakpadId,
      status,
      share: share(onStack[lib], all),
      lookedIn: answers.get(lib)?.lookedIn ?? [],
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

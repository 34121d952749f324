import type { LibraryAnswer } from '../interface';
import { NONE } from '../model/row-table';
import type { Tables } from '../model/tables';
import type { LibraryResult, LibraryStatus } from '../result';
import { type FrameTraits, Trait } from './frame-traits';
import { Role } from './library-roles';
import { isPlaceholderName } from './names';
import type { SampleCounter } from './sample-counter';
import { share } from './tally';

export interface JudgedLibrary extends LibraryResult {
  /** How much of the profile its unresolved code carries. */
  unresolved: number;
  isSystem: boolean;
  holdsSymbols: boolean;
}

/** A library's frames, counted. */
interface Held {
  named: number;
  placeholders: number;
  withLine: number;
  unresolved: number;
}

function countFrames({ frames, funcs, strings }: Tables, { traits, lib }: FrameTraits): Map<number, Held> {
  const libraries = new Map<number, Held>();
  const { func } = frames.columns;
  for (let frame = 0; frame < frames.length; frame++) {
    if (lib[frame] === NONE) continue;
    let held = libraries.get(lib[frame]);
    if (!held) libraries.set(lib[frame], (held = { named: 0, placeholders: 0, withLine: 0, unresolved: 0 }));
    if (!(traits[frame] & Trait.unresolved)) {
      held.named++;
      if (traits[frame] & Trait.hasLine) held.withLine++;
    } else {
      held.unresolved++;
      if (isPlaceholderName(strings.values[funcs.columns.name[func[frame]]] ?? '')) held.placeholders++;
    }
  }
  return libraries;
}

/** A profile may hold better symbols from an earlier run than this run's answer, and then they decide. */
function statusOf(
  { named, placeholders, withLine, unresolved }: Held,
  answer?: LibraryAnswer,
): LibraryStatus {
  // What is left of a damaged file may name some frames.
  if (answer?.status === 'corrupt' && answer.symbols && unresolved > 0) return 'corrupt';
  if (withLine > 0) return 'resolved';
  if (answer?.status === 'resolved' || answer?.status === 'exports-only') return answer.status;
  // A full symbol table leaves a few stubs without a name too.
  if (placeholders * 10 > named) return 'exports-only';
  return named > 0 ? 'resolved' : (answer?.status ?? 'missing');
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
  answers: Map<number, LibraryAnswer>,
): JudgedLibrary[] {
  const { onStack, unresolvedCalls } = weighLibraries(tables, frames, counter);
  const { all, symbolBase } = counter.total;
  return [...countFrames(tables, frames)]
    .map(([lib, held]) => ({
      debugName: frames.libraries[lib].debugName,
      breakpadId: frames.libraries[lib].breakpadId,
      status: statusOf(held, answers.get(lib)),
      share: share(onStack[lib], all),
      lookedIn: answers.get(lib)?.lookedIn ?? [],
      unresolved: Math.max(
        share(counter.unresolvedWeights[lib], symbolBase),
        share(unresolvedCalls[lib], all),
      ),
      isSystem: frames.roles[lib] !== Role.program,
      holdsSymbols: held.named > 0,
    }))
    .sort((a, b) => b.share - a.share || (a.debugName + a.breakpadId < b.debugName + b.breakpadId ? -1 : 1));
}

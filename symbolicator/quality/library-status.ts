import type { LibraryAnswer } from '../interface';
import type { Profile } from '../model/profile';
import { NONE } from '../model/row-table';
import type { LibraryStatus } from '../result';
import { type FrameTraits, Trait } from './frame-traits';
import { isPlaceholderName } from './names';
import { readStrippedLibraries, strippedLibraryKey } from './stamp';

export interface LibrarySymbols {
  status: LibraryStatus;
  holdsNames: boolean;
}

/** A library's frames, counted. */
interface Held {
  named: number;
  withLine: number;
  /** Named, but not by this run's answer. */
  namedEarlier: number;
  unresolved: number;
  placeholders: number;
}

/** The state of each library that has a frame. Marks the frames of the poor ones as `lacksSymbols`. */
export function judgeSymbols(
  profile: Profile,
  frames: FrameTraits,
  answers: Map<number, LibraryAnswer>,
): Map<number, LibrarySymbols> {
  const stripped = readStrippedLibraries(profile.meta);
  const libraries = new Map<number, LibrarySymbols>();
  const blamed = new Uint16Array(frames.libraries.length);
  for (const [lib, held] of countFrames(profile, frames, answers)) {
    const status = statusOf(held, answers.get(lib), stripped.has(strippedLibraryKey(frames.libraries[lib])));
    libraries.set(lib, { status, holdsNames: held.named > 0 });
    // A stripped binary's names prove nothing: a private function may get that of the export before it.
    if (status === 'exports-only') blamed[lib] = Trait.native;
    // A symbol file with more gaps than functions is as good as none.
    else if (held.unresolved > held.named) blamed[lib] = Trait.unresolved;
  }
  const { traits, lib } = frames;
  for (let frame = 0; frame < traits.length; frame++) {
    if (lib[frame] !== NONE && traits[frame] & blamed[lib[frame]]) traits[frame] |= Trait.lacksSymbols;
  }
  return libraries;
}

function countFrames(
  { tables: { frames, funcs, strings } }: Profile,
  { traits, lib }: FrameTraits,
  answers: Map<number, LibraryAnswer>,
): Map<number, Held> {
  const exports = new Map<number, Set<string>>();
  for (const [index, { status, symbols }] of answers) {
    if (status === 'exports-only') exports.set(index, new Set(symbols?.strings));
  }
  const libraries = new Map<number, Held>();
  for (let frame = 0; frame < frames.length; frame++) {
    if (lib[frame] === NONE) continue;
    let held = libraries.get(lib[frame]);
    if (!held) {
      libraries.set(
        lib[frame],
        (held = { named: 0, withLine: 0, namedEarlier: 0, unresolved: 0, placeholders: 0 }),
      );
    }
    const name = strings.values[funcs.columns.name[frames.columns.func[frame]]] ?? '';
    if (traits[frame] & Trait.hasLine) held.withLine++;
    if (traits[frame] & Trait.unresolved) {
      held.unresolved++;
      if (isPlaceholderName(name)) held.placeholders++;
    } else {
      held.named++;
      if (!exports.get(lib[frame])?.has(name)) held.namedEarlier++;
    }
  }
  return libraries;
}

/** A profile may hold better symbols from an earlier run than this run's answer, and then they decide. */
function statusOf(held: Held, answer: LibraryAnswer | undefined, wasStripped: boolean): LibraryStatus {
  // What is left of a damaged file may name some frames.
  if (answer?.status === 'corrupt' && answer.symbols && held.unresolved > 0) return 'corrupt';
  if (answer?.status === 'resolved' || (held.withLine > 0 && held.named > 0)) return 'resolved';
  if (wasStripped || (answer?.status === 'exports-only' && held.namedEarlier === 0)) return 'exports-only';
  // A full symbol table leaves a few stubs without a name too.
  if (held.placeholders * 10 > held.named) return 'exports-only';
  return held.named > 0 ? 'resolved' : (answer?.status ?? 'missing');
}

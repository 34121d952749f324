import type { LibraryStatus } from '../interface/result';
import type { LibraryAnswer } from '../interface/symbolicator';
import type { Profile } from '../model/profile';
import { NONE } from '../model/row-table';
import type { FrameTraits } from './frame-traits';
import { readStrippedLibraries, strippedLibraryKey } from './info-panel';
import { Trait } from './traits';

export interface LibrarySymbols {
  status: LibraryStatus;
  holdsNames: boolean;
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
  countFrames(frames).forEach((held, lib) => {
    if (held.named + held.unresolved === 0) return;
    const answer = answers.get(lib);
    const isStripped = (): boolean =>
      stripped.has(strippedLibraryKey(frames.libraries[lib])) ||
      (answer?.status === 'exports-only' && hasOnlyNamesOf(answer, lib, profile, frames));
    const status = statusOf(held, answer, isStripped);
    libraries.set(lib, { status, holdsNames: held.named > 0 });
    // A stripped binary's names prove nothing: a private function may get that of the export before it.
    if (status === 'exports-only') blamed[lib] = Trait.native;
    // A symbol file with more gaps than functions is as good as none.
    else if (held.unresolved > held.named) blamed[lib] = Trait.unresolved;
  });
  blameFrames(frames, blamed);
  return libraries;
}

/** A library's frames, counted. */
type Held = Record<'named' | 'withLine' | 'unresolved' | 'placeholders', number>;

function countFrames({ traits, lib, libraries }: FrameTraits): Held[] {
  const counts = libraries.map(() => ({ named: 0, withLine: 0, unresolved: 0, placeholders: 0 }));
  for (let frame = 0; frame < traits.length; frame++) {
    if (lib[frame] === NONE) continue;
    const held = counts[lib[frame]];
    const bits = traits[frame];
    held.named += bits & Trait.unresolved ? 0 : 1;
    held.unresolved += bits & Trait.unresolved ? 1 : 0;
    held.withLine += bits & Trait.hasLine ? 1 : 0;
    held.placeholders += bits & Trait.placeholder ? 1 : 0;
  }
  return counts;
}

function blameFrames({ traits, lib }: FrameTraits, blamed: Uint16Array): void {
  for (let frame = 0; frame < traits.length; frame++) {
    if (lib[frame] !== NONE) traits[frame] |= traits[frame] & blamed[lib[frame]] ? Trait.lacksSymbols : 0;
  }
}

function hasOnlyNamesOf(
  { symbols }: LibraryAnswer,
  library: number,
  { tables: { frames, funcs, strings } }: Profile,
  { traits, lib }: FrameTraits,
): boolean {
  const names = new Set(symbols?.strings);
  for (let frame = lib.indexOf(library); frame >= 0; frame = lib.indexOf(library, frame + 1)) {
    const name = strings.values[funcs.columns.name[frames.columns.func[frame]]];
    if (!(traits[frame] & Trait.unresolved) && !names.has(name)) return false;
  }
  return true;
}

/** A profile may hold better symbols from an earlier run than this run's answer, and then they decide. */
function statusOf(held: Held, answer: LibraryAnswer | undefined, isStripped: () => boolean): LibraryStatus {
  // What is left of a damaged file may name some frames.
  if (answer?.status === 'corrupt' && answer.symbols && held.unresolved > 0) return 'corrupt';
  if (answer?.status === 'incomplete') return 'incomplete';
  if (answer?.status === 'resolved' || (held.withLine > 0 && held.named > 0)) return 'resolved';
  if (isStripped()) return 'exports-only';
  // A full symbol table leaves a few stubs without a name too.
  if (held.placeholders * 10 > held.named) return 'exports-only';
  return held.named > 0 ? 'resolved' : (answer?.status ?? 'missing');
}

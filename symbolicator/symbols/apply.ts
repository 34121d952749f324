import type { LibraryAnswer } from '../interface';
import type { Profile } from '../model/profile';
import { mapReferences } from '../model/references';
import { NONE } from '../model/row-table';
import type { Spool } from '../model/spool';
import { TableCopier } from '../model/table-copier';
import { Tables } from '../model/tables';
import { readStrippedLibraries, strippedLibraryKey } from '../quality/stamp';
import { LibraryFrames } from './library-frames';
import type { LookedUp } from './look-up';
import { addressesWithInlines, Richness, richnessOfFrame } from './richness';

interface Applied {
  /** By the libraries' new indexes. */
  answers: Map<number, LibraryAnswer>;
  /** Whether some frame gained a real name, a line or inline frames. */
  improved: boolean;
}

/**
 * Moves the profile into new tables, in which each frame is replaced by what its answer says, where that says more.
 * The names of raw addresses are left behind, with all else that nothing points at.
 */
export function applySymbols(profile: Profile, lookedUp: Map<number, LookedUp>, spool: Spool): Applied {
  const from = profile.tables;
  const to = new Tables();
  const copier = new TableCopier(from, to);
  const libraries = new Map<number, LibraryFrames>();
  // A stripped binary gives a private function the name of the export before it, so a full table overrules it.
  const stripped = readStrippedLibraries(profile.meta);
  const noLongerStripped = new Set<number>();
  for (const [lib, { addresses, answer }] of lookedUp) {
    if (answer.status === 'resolved' && stripped.has(strippedLibraryKey(from.libs.values[lib])))
      noLongerStripped.add(lib);
    if (answer.symbols)
      libraries.set(lib, new LibraryFrames(addresses, answer.symbols, { from, to, copier }));
  }

  const hasInlines = addressesWithInlines(from);
  const { lib, address } = from.frames.columns;
  let improved = false;
  copier.expandFrame = (frame) => {
    const library = libraries.get(lib[frame]);
    const index = library?.indexOf(address[frame]) ?? NONE;
    // Nothing says more than inline frames do, so they are never replaced, and never doubled.
    if (!library || index === NONE || hasInlines(lib[frame], address[frame])) return undefined;
    const richness = library.richness(index);
    const held = richnessOfFrame(from, frame);
    const isGuess = held === Richness.Name && noLongerStripped.has(lib[frame]);
    if (richness < held || (richness === held && !isGuess)) return undefined;
    improved ||= richness >= Richness.Name;
    return library.framesAt(index, frame);
  };

  for (const thread of profile.threads)
    thread.data = spool.parkThread(mapReferences(thread.data.get(), copier));
  profile.tables = to;
  return {
    answers: new Map([...lookedUp].map(([index, { answer }]) => [copier.lib(index), answer])),
    improved,
  };
}

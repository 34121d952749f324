import type { LibraryAnswer } from '../interface/symbolicator';
import { FRAME_FLAGS } from '../model/flags';
import type { IndexMap } from '../model/index-map';
import type { JsonObject, Profile } from '../model/profile';
import { mapReferences } from '../model/references';
import { NONE } from '../model/row-table';
import type { Spool } from '../model/spool';
import { type FrameExpander, TableCopier } from '../model/table-copier';
import { Tables } from '../model/tables';
import { readStrippedLibraries, strippedLibraryKey } from '../quality/info-panel';
import { LibraryFrames, type Move } from './library-frames';
import type { LookedUp } from './look-up';
import { placeOf, placesWithInlines, Richness, richnessOfFrame } from './richness';
import { dropSpecializationMarks } from './specialized-code';

/** A little more than is usual, with inline frames. */
const FRAMES_PER_ADDRESS = 2.5;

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
  dropSpecializationMarks(from);
  const to = new Tables({
    nativeSymbols: from.funcs.length / 2,
    funcs: from.funcs.length,
    frames: from.frames.length * FRAMES_PER_ADDRESS,
    stacks: from.stacks.length * FRAMES_PER_ADDRESS,
  });
  to.extras.shared = from.extras.shared;
  for (const part of from.extras.notCarried) to.extras.notCarried.add(part);
  const copier = new TableCopier(from, to);
  const maxInlineDepth = Number(profile.meta.preprocessedProfileVersion) >= FRAME_FLAGS.since ? 1 : Infinity;
  const expander = new Expander(lookedUp, profile.meta, { from, to, copier, maxInlineDepth });
  copier.expander = expander;
  for (const { data } of profile.threads) copyStacks(data.get().samples.numbers.stack, copier.stack);
  to.stacks.endSampled();
  for (const thread of profile.threads)
    thread.data = spool.storeThread(mapReferences(thread.data.get(), copier));
  profile.tables = to;
  return {
    answers: new Map([...lookedUp].map(([index, { answer }]) => [copier.lib.get(index), answer])),
    improved: expander.improved,
  };
}

function copyStacks(stacks: Float64Array, map: IndexMap): void {
  for (let row = 0; row < stacks.length; row++) if (stacks[row] > NONE) map.get(stacks[row] | 0);
}

class Expander implements FrameExpander {
  improved = false;
  private readonly from: Tables;
  private readonly libraries = new Map<number, LibraryFrames>();
  /** A stripped binary gives a private function the name of the export before it, so a full table overrules it. */
  private readonly noLongerStripped = new Set<number>();
  private readonly withInlines: Set<number>;

  constructor(lookedUp: Map<number, LookedUp>, meta: JsonObject, move: Move) {
    this.from = move.from;
    this.withInlines = placesWithInlines(move.from);
    const stripped = readStrippedLibraries(meta);
    for (const [lib, { addresses, answer }] of lookedUp) {
      const hasAllNames = answer.status === 'resolved' || answer.status === 'incomplete';
      if (hasAllNames && stripped.has(strippedLibraryKey(move.from.libs.values[lib])))
        this.noLongerStripped.add(lib);
      if (answer.symbols) this.libraries.set(lib, new LibraryFrames(addresses, answer.symbols, move));
    }
  }

  expand(frame: number, parts: number[]): void {
    const { from, withInlines } = this;
    const lib = from.frames.columns.lib[frame] | 0;
    const address = from.frames.columns.address[frame];
    const library = this.libraries.get(lib);
    const index = library?.indexOf(address) ?? NONE;
    if (!library || index === NONE) return;
    // Nothing says more than inline frames do, so they are never replaced, and never doubled.
    if (withInlines.size > 0 && withInlines.has(placeOf(lib, address))) return;
    const richness = library.richness(index);
    const held = richnessOfFrame(from, frame);
    const isGuess = held === Richness.Name && this.noLongerStripped.has(lib);
    if (richness < held || (richness === held && !isGuess)) return;
    this.improved ||= richness >= Richness.Name;
    library.addFrames(index, frame, parts);
  }
}

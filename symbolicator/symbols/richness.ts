import { NONE } from '../model/row-table';
import type { Tables } from '../model/tables';
import { isUnresolvedName } from '../quality/names';

/** How much a frame says. It is replaced only by one that says more, so poorer symbols never undo better ones. */
export const enum Richness {
  Address,
  /** The library was found, and has no function there. */
  Unknown,
  /** A function's bounds, under a made-up name such as `fun_1a2b`. */
  Bounds,
  Name,
  Line,
  Inlines,
}

export function richnessOf(name: string, hasLine: boolean): Richness {
  if (!isUnresolvedName(name)) return hasLine ? Richness.Line : Richness.Name;
  if (name.startsWith('<')) return Richness.Unknown;
  return name.startsWith('fun_') ? Richness.Bounds : Richness.Address;
}

export function richnessOfFrame({ frames, funcs, strings }: Tables, frame: number): Richness {
  const func = frames.columns.func[frame];
  const hasLine = frames.columns.line[frame] !== NONE || funcs.columns.source[func] !== NONE;
  return richnessOf(strings.values[funcs.columns.name[func]], hasLine);
}

/** Gives a test of whether the profile has inline frames at an address of a library. */
export function addressesWithInlines({ frames }: Tables): (lib: number, address: number) => boolean {
  const { lib, address, inlineDepth } = frames.columns;
  const keyOf = (libIndex: number, at: number): number => libIndex * 2 ** 32 + at;
  const keys = new Set<number>();
  for (let frame = 0; frame < frames.length; frame++) {
    if (inlineDepth[frame] > 0) keys.add(keyOf(lib[frame], address[frame]));
  }
  return (libIndex, at) => keys.size > 0 && keys.has(keyOf(libIndex, at));
}

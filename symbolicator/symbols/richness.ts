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

/** One number for an address of a library. */
export const placeOf = (lib: number, address: number): number => lib * 2 ** 32 + address;

/** The places at which the profile has inline frames. */
export function placesWithInlines({ frames }: Tables): Set<number> {
  const { lib, address, inlineDepth } = frames.columns;
  const places = new Set<number>();
  for (let frame = 0; frame < frames.length; frame++) {
    if (inlineDepth[frame] > 0) places.add(placeOf(lib[frame], address[frame]));
  }
  return places;
}

// Any value of a JSLB file may be a placeholder. These follow them, and do plain JSON where there are no `slabs`.
import { JsonReader } from '../json/reader';
import { Token } from '../json/tokens';
import { bytesOf, PLACEHOLDER_KEY, SlabType } from './layout';
import { slabOf } from './placeholders';
import type { Slabs } from './slabs';

export interface Place {
  reader: JsonReader;
  slabs?: Slabs;
}

/** `visit` consumes each member of an object. */
export function eachMember(place: Place, visit: (key: string, place: Place) => void): void {
  const { reader, slabs } = place;
  let key = reader.firstKey();
  if (slabs && key === PLACEHOLDER_KEY && reader.peek() === Token.Number) {
    const text = reader.readRaw();
    key = reader.nextKey();
    if (key === undefined)
      return slabs.json(Number(text.toString()), (inner) => eachMember({ reader: inner, slabs }, visit));
    visit(PLACEHOLDER_KEY, { reader: JsonReader.of([text]) });
  }
  for (; key !== undefined; key = reader.nextKey()) visit(key, place);
}

/** Gives a value that should be a list to `read`, or, if it is a typed slab, that slab's index to `readTyped`. */
export function followList(
  place: Place,
  read: (place: Place) => void,
  readTyped?: (slab: number) => void,
): void {
  const { reader, slabs } = place;
  if (!slabs || reader.peek() !== Token.OpenObject) return read(place);
  const text = reader.readRaw();
  const slab = slabOf(bytesOf(text));
  if (slab === undefined) read({ reader: JsonReader.of([text]), slabs });
  else if (readTyped && slabs.typeOf(slab) !== SlabType.Json) readTyped(slab);
  else slabs.json(slab, (inner) => followList({ reader: inner, slabs }, read, readTyped));
}

/** A value that is only passed on. */
export function passedOn({ reader, slabs }: Place): Uint8Array {
  return slabs ? slabs.resolve(reader.readRaw()) : reader.readRaw();
}

/** A value that will be parsed, and so may have no placeholder left. */
export function wholeText({ reader, slabs }: Place): Uint8Array {
  return slabs ? slabs.resolve(reader.readRaw(), null) : reader.readRaw();
}

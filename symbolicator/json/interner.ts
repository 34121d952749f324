import { rehashed } from '../memory/hash-table';
import { enlarged } from './number-list';
import type { Window } from './window';

/** Each slot of the hash table is these numbers. A length of 0 marks a free one. */
const enum Slot {
  Length,
  Hash,
  /** Where in `spellings` the string's bytes are. */
  Spelling,
  Id,
  Size,
}

/**
 * Gives ids to strings. Keys, marker types and function names repeat millions of times, so it knows them by their
 * bytes, four at a time, and decodes each spelling once.
 */
export class Interner {
  private slots: Int32Array = new Int32Array(16 * Slot.Size);
  private count = 0;
  private spellings: Int32Array = new Int32Array(16);
  private spellingsLength = 0;

  /** `add` gives the id of a string whose spelling is new. */
  constructor(private readonly add: (text: string) => number) {}

  /** For the JSON string, quotes included, that lies at `start`. */
  idOf(window: Window, start: number, length: number): number {
    const { slots, spellings } = this;
    const { view } = window;
    const last = start + ((length - 1) & ~3);
    const tail = fourBytes(view, last, start + length - last);
    let hash = tail;
    for (let pos = start; pos < last; pos += 4)
      hash = Math.imul(hash ^ (hash >>> 15) ^ view.getInt32(pos, true), 0x2c1b3c6d);
    hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
    hash ^= hash >>> 15;
    const mask = slots.length - Slot.Size;
    let slot = hash & mask;
    for (; slots[slot + Slot.Length] > 0; slot = (slot + Slot.Size) & mask) {
      if (slots[slot + Slot.Hash] !== hash || slots[slot + Slot.Length] !== length) continue;
      let pos = start;
      let at = slots[slot + Slot.Spelling];
      for (; pos < last && spellings[at] === view.getInt32(pos, true); pos += 4) at++;
      if (pos === last && spellings[at] === tail) return slots[slot + Slot.Id];
    }
    return this.learn(window, start, length, hash, slot);
  }

  private learn({ bytes, view }: Window, start: number, length: number, hash: number, slot: number): number {
    const text = bytes.toString('utf8', start + 1, start + length - 1);
    const id = this.add(text.includes('\\') ? (JSON.parse(`"${text}"`) as string) : text);
    const { slots } = this;
    slots[slot + Slot.Length] = length;
    slots[slot + Slot.Hash] = hash;
    slots[slot + Slot.Spelling] = this.spellingsLength;
    slots[slot + Slot.Id] = id;
    while (this.spellingsLength + length / 4 > this.spellings.length)
      this.spellings = enlarged(this.spellings);
    for (let i = 0; i < length; i += 4)
      this.spellings[this.spellingsLength++] = fourBytes(view, start + i, length - i);
    if (++this.count * 2 * Slot.Size > slots.length)
      this.slots = rehashed(slots, slots.length * 4, Slot.Size);
    return id;
  }
}

/** Bytes past the `left` that belong to the string read as zeros. */
function fourBytes(view: DataView, at: number, left: number): number {
  const word = view.getInt32(at, true);
  return left >= 4 ? word : word & ((1 << (left * 8)) - 1);
}

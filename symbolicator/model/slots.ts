// An open-addressing hash table of a list's items. Each slot is two numbers: an item's index + 1, and its hash.
import { zeros } from '../arena';

/** The same items in a table of `length` numbers, a power of two. */
export function rehashed(old: Int32Array, length: number): Int32Array {
  const slots = zeros(Int32Array, length);
  for (let from = 0; from < old.length; from += 2) {
    if (old[from] === 0) continue;
    let slot = old[from + 1] & (length - 2);
    while (slots[slot] > 0) slot = (slot + 2) & (length - 2);
    slots[slot] = old[from];
    slots[slot + 1] = old[from + 1];
  }
  return slots;
}

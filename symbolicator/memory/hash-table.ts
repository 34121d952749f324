// An open-addressing hash table in one array. A slot's first number is 0 if it is free, and its second is the hash.
import { zeros } from './arena';

/** The same items in a table of `length` numbers. That and `slotSize` are powers of two. */
export function rehashed(old: Int32Array, length: number, slotSize = 2): Int32Array {
  const slots = zeros(Int32Array, length);
  const mask = length - slotSize;
  for (let from = 0; from < old.length; from += slotSize) {
    if (old[from] === 0) continue;
    let slot = old[from + 1] & mask;
    while (slots[slot] > 0) slot = (slot + slotSize) & mask;
    for (let field = 0; field < slotSize; field++) slots[slot + field] = old[from + field];
  }
  return slots;
}

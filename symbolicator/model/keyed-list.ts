import { zeros } from '../memory/arena';
import { rehashed } from '../memory/hash-table';

/** A list in which the first value with each key stands for all later ones. */
export class KeyedList<Value> {
  readonly values: Value[] = [];
  private readonly keys: string[] = [];
  /** Each is a key's index + 1, and its hash. A Map would fetch several keys from all over the heap for each look-up. */
  private slots: Int32Array = zeros(Int32Array, 256);

  /** Without `keyOf`, the values are strings, and their own keys. */
  constructor(private readonly keyOf?: (value: Value) => string) {}

  intern(value: Value): number {
    const key = this.keyOf ? this.keyOf(value) : (value as string);
    const { keys, slots } = this;
    const hash = hashOf(key);
    const mask = slots.length - 2;
    let slot = hash & mask;
    for (; slots[slot] > 0; slot = (slot + 2) & mask) {
      if (slots[slot + 1] === hash && keys[slots[slot] - 1] === key) return slots[slot] - 1;
    }
    slots[slot] = keys.push(key);
    slots[slot + 1] = hash;
    if (keys.length * 4 > slots.length) this.slots = rehashed(slots, slots.length * 4);
    return this.values.push(value) - 1;
  }

  /** Gives the value a place of its own, even if an earlier one has its key. */
  append(value: Value): number {
    const { length } = this.values;
    if (this.intern(value) === length) return length;
    this.keys.push('');
    return this.values.push(value) - 1;
  }
}

function hashOf(text: string): number {
  let hash = text.length;
  for (let first = 0, last = text.length - 1; first <= last; first++, last--)
    hash = Math.imul(
      hash ^ (hash >>> 15) ^ text.charCodeAt(first) ^ (text.charCodeAt(last) << 16),
      0x01000193,
    );
  hash = Math.imul(hash ^ (hash >>> 16), 0x9e3779b1);
  return hash ^ (hash >>> 15);
}

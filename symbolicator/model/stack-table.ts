import { enlarged } from '../json/number-list';
import { uninitialized, zeros } from '../memory/arena';

/**
 * The call tree. A stack is its innermost frame and the stack of its callers, its prefix (NONE at a root).
 * A prefix always has a lower index, so one loop over the table meets callers first.
 *
 * It is by far the largest table, and most stacks have one callee at most. So each stack points at its first
 * callee, which lies near it in memory, and only the others need a hash table.
 */
export class StackTable {
  length = 0;
  /** Each holds at least `length` values, and is replaced when the table grows. */
  prefix: Int32Array = new Int32Array(1);
  frame: Int32Array = new Int32Array(1);
  /** These two hold stack index + 1. `firstCallee` is by prefix + 1. */
  private firstCallee: Int32Array = new Int32Array(1);
  private slots = zeros(Int32Array, 16384);
  private slotsUsed = 0;
  private sampledEnd: number | undefined;

  constructor(private readonly expectedStacks = 0) {}

  /** Every sample's stack lies below this. Often two stacks in five serve only markers and allocations. */
  get sampledLength(): number {
    return this.sampledEnd ?? this.length;
  }

  /** Says that no sample has a stack that is yet to come. */
  endSampled(): void {
    this.sampledEnd = this.length;
  }

  /** Makes these the rows of an empty table. `intern` won't find them, and so may add equal ones. */
  take(prefix: Int32Array, frame: Int32Array): void {
    Object.assign(this, { prefix, frame, length: frame.length });
  }

  intern(prefix: number, frame: number): number {
    if (this.length + 1 >= this.frame.length) this.grow();
    const first = this.firstCallee[prefix + 1] - 1;
    if (first < 0) {
      this.firstCallee[prefix + 1] = this.length + 1;
    } else {
      if (this.frame[first] === frame) return first;
      if (this.slotsUsed * 2 === this.slots.length) this.rehash(this.slots);
      const slot = this.findSlot(prefix, frame);
      const known = this.slots[slot] - 1;
      if (known >= 0) return known;
      this.slots[slot] = this.length + 1;
      this.slotsUsed++;
    }
    this.prefix[this.length] = prefix;
    this.frame[this.length] = frame;
    return this.length++;
  }

  private findSlot(prefix: number, frame: number): number {
    const { slots } = this;
    const mask = slots.length - 1;
    const hash = Math.imul(Math.imul(prefix, 0x85ebca6b) ^ frame, 0x9e3779b1);
    for (let slot = (hash ^ (hash >>> 15)) & mask; ; slot = (slot + 1) & mask) {
      const index = slots[slot] - 1;
      if (index < 0 || (this.frame[index] === frame && this.prefix[index] === prefix)) return slot;
    }
  }

  private grow(): void {
    const capacity = Math.max(this.frame.length * 2, Math.ceil(this.expectedStacks) + 4096);
    // Room that is never written costs nothing, and these two need no zeros.
    for (const name of ['prefix', 'frame'] as const) {
      const larger = uninitialized(Int32Array, capacity);
      larger.set(this[name]);
      this[name] = larger;
    }
    this.firstCallee = enlarged(this.firstCallee, capacity);
  }

  private rehash(old: Int32Array): void {
    this.slots = zeros(Int32Array, old.length * 4);
    for (let slot = 0; slot < old.length; slot++) {
      const index = old[slot] - 1;
      if (index >= 0) this.slots[this.findSlot(this.prefix[index], this.frame[index])] = index + 1;
    }
  }
}

/**
 * The call tree. A stack is its innermost frame and the stack of its callers, its prefix (NONE at a root).
 * A prefix always has a lower index, so one loop over the table meets callers first.
 *
 * It is by far the largest table, so it has this leaner form of RowTable.
 */
export class StackTable {
  length = 0;
  /** Each is longer than `length`, and is replaced when the table grows. */
  prefix = new Int32Array(1024);
  frame = new Int32Array(1024);
  private slots = new Int32Array(2048);

  intern(prefix: number, frame: number): number {
    if (this.length === this.frame.length) this.grow();
    const slot = this.findSlot(prefix, frame);
    if (this.slots[slot] === 0) {
      this.prefix[this.length] = prefix;
      this.frame[this.length] = frame;
      this.slots[slot] = ++this.length;
    }
    return this.slots[slot] - 1;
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
    const { prefix, frame, length } = this;
    (this.prefix = new Int32Array(length * 2)).set(prefix);
    (this.frame = new Int32Array(length * 2)).set(frame);
    this.slots = new Int32Array(length * 4);
    for (let index = 0; index < length; index++) {
      this.slots[this.findSlot(prefix[index], frame[index])] = index + 1;
    }
  }
}

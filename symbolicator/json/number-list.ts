import { LimitError } from '../errors';
import { MAX_CELLS, overCount } from '../limits';
import { copyAs, sharedBytes, zeros } from '../memory/arena';
import { free } from '../memory/free';

/** A list that is used again keeps room for at most this many. */
const MAX_KEPT = 2 ** 21;

/** A Float64Array that grows. It may outlive a profile, so its own array is never an arena's. */
export class NumberList {
  length = 0;
  private values: Float64Array;

  constructor(private readonly room: Float64Array = new Float64Array(8)) {
    this.values = room;
  }

  /** For a list that serves every profile. Room that is never used costs nothing, and growing does. */
  static withRoom(length: number): NumberList {
    return new NumberList(new Float64Array(sharedBytes(length * Float64Array.BYTES_PER_ELEMENT).buffer));
  }

  push(value: number): void {
    this.reserve(1)[this.length++] = value;
  }

  /** Makes room for `count` more, and gives the array. Whoever writes there moves `length`. */
  reserve(count: number): Float64Array {
    if (this.length + count > this.values.length) {
      if (this.length > MAX_CELLS) throw new LimitError(overCount('a table', MAX_CELLS, 'cells'));
      const larger = new Float64Array(Math.min((this.length + count) * 2, MAX_CELLS + count) + 256);
      larger.set(this.view());
      if (this.values.length > MAX_KEPT) free(this.values);
      this.values = larger;
    }
    return this.values;
  }

  /** A view that is valid until the next push. */
  view(): Float64Array {
    return this.values.subarray(0, this.length);
  }

  /** Gives the values, and leaves the list empty. */
  take(): Float64Array {
    if (this.length <= MAX_KEPT) {
      const copy = copyAs(Float64Array, this.view());
      this.clear();
      return copy;
    }
    const taken = this.view();
    [this.values, this.length] = [this.room, 0];
    return taken;
  }

  clear(): void {
    this.length = 0;
    if (this.values.length <= MAX_KEPT) return;
    free(this.values);
    this.values = this.room;
  }
}

export function enlarged(values: Int32Array, length = values.length * 2): Int32Array {
  const larger = zeros(Int32Array, length);
  larger.set(values);
  return larger;
}

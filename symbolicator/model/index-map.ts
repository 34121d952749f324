import { zeros } from '../memory/arena';
import { NONE } from './row-table';

/** Added to each value, so that the zeros of a new array stand for unknown ones. */
const BIAS = 2;

/** From the indexes of one table to those of another. It computes each when first asked, and maps NONE to NONE. */
export class IndexMap {
  private readonly known: Int32Array;

  /**
   * V8 drops a closure's optimised code along with the closure, and would compile it again for every profile.
   * So a `compute` that does much is a bound function, whose target lives on.
   */
  constructor(
    readonly length: number,
    private readonly compute: (index: number) => number,
  ) {
    this.known = zeros(Int32Array, length);
  }

  get(index: number): number {
    return index === NONE ? NONE : (this.known[index] || this.learn(index)) - BIAS;
  }

  has(index: number): boolean {
    return index === NONE || this.known[index] !== 0;
  }

  set(index: number, value: number): void {
    this.known[index] = value + BIAS;
  }

  private learn(index: number): number {
    return (this.known[index] = this.compute(index) + BIAS);
  }
}

/** From a place in `values` to its value's index in `list`. */
export function interning<Value>(values: Value[], list: { intern(value: Value): number }): IndexMap {
  return new IndexMap(values.length, (internAt<Value>).bind(null, values, list));
}

function internAt<Value>(values: Value[], list: { intern(value: Value): number }, index: number): number {
  return list.intern(values[index]);
}

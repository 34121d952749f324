// A profile needs thousands of typed arrays, which all die together. Left to V8, each costs fresh pages, and every
// 64 MiB of them a full collection, which also drops optimised code. So they are cut from blocks that are used again.
import { MIB } from './limits';

const BLOCK_BYTES = 4 * MIB;
/** A larger array would waste much of a block, and is better freed as soon as it can be. */
const LARGEST_CUT = BLOCK_BYTES / 2;
const WORD = Float64Array.BYTES_PER_ELEMENT;

interface ArrayType<Values> {
  new (length: number): Values;
  new (buffer: ArrayBufferLike, byteOffset: number, length: number): Values;
  BYTES_PER_ELEMENT: number;
}

/** Its lengths are in words. */
class Block {
  /** No other thread sees it. It is "shared" because V8 doesn't count such memory towards a collection. */
  readonly words = new Float64Array(new SharedArrayBuffer(BLOCK_BYTES));
  used = 0;
  /** Past this it has never been written, and needs no clearing. */
  everUsed = 0;
}

const idleBlocks: Block[] = [];
let current: Arena | undefined;

/** An array of zeros. If an arena is at work, it is valid only until that is released. */
export function zeros<Values>(Type: ArrayType<Values>, length: number): Values {
  return current?.cut(Type, length) ?? new Type(length);
}

/** Like `zeros`, with these values. */
export function copyAs<Values extends Float64Array | Int32Array>(
  Type: ArrayType<Values>,
  values: ArrayLike<number>,
): Values {
  const copy = zeros(Type, values.length);
  copy.set(values);
  return copy;
}

export class Arena {
  private readonly blocks: Block[] = [];

  /** Past `maxBytes`, arrays are left to the collector, so a large profile's garbage doesn't pile up here. */
  constructor(private readonly maxBytes: number) {}

  /** Serves `zeros` until `work` returns, or first waits. */
  during<Result>(work: () => Result): Result {
    const outer = current;
    // eslint-disable-next-line @typescript-eslint/no-this-alias
    current = this;
    try {
      return work();
    } finally {
      current = outer;
    }
  }

  /** For work whose result holds no typed array: all that it used is free again at once. */
  briefly<Result>(work: () => Result): Result {
    const scratch = new Arena(this.maxBytes);
    try {
      return scratch.during(work);
    } finally {
      scratch.release();
    }
  }

  release(): void {
    for (const block of this.blocks.splice(0).reverse()) {
      block.used = 0;
      idleBlocks.push(block);
    }
  }

  cut<Values>(Type: ArrayType<Values>, length: number): Values | undefined {
    const count = Math.ceil((length * Type.BYTES_PER_ELEMENT) / WORD);
    const block = count * WORD <= LARGEST_CUT ? this.blockWithRoom(count) : undefined;
    if (!block) return undefined;
    const start = block.used;
    block.used += count;
    block.words.fill(0, start, Math.min(block.used, block.everUsed));
    block.everUsed = Math.max(block.everUsed, block.used);
    return new Type(block.words.buffer, start * WORD, length);
  }

  private blockWithRoom(count: number): Block | undefined {
    const { blocks } = this;
    const last = blocks.at(-1);
    if (last && last.used + count <= last.words.length) return last;
    if ((blocks.length + 1) * BLOCK_BYTES > this.maxBytes) return undefined;
    blocks.push(idleBlocks.pop() ?? new Block());
    return blocks.at(-1);
  }
}

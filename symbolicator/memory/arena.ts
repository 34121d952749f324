// A profile needs thousands of typed arrays, which all die together. Left to V8, each costs fresh pages, and every
// 64 MiB of them a full collection, which also drops optimised code. So they are cut from blocks that are used again.
import { MIB } from '../limits';

const BLOCK_BYTES = 4 * MIB;
/** A larger array would waste much of a block, and is better freed as soon as it can be. */
const LARGEST_CUT = BLOCK_BYTES / 2;
const WORD = Float64Array.BYTES_PER_ELEMENT;
const TEXT_SPACE_BYTES = 64 * MIB;
/** Filling with a number would go byte by byte. */
const ZERO_PAGE = new Uint8Array(4096);

interface ArrayType<Values> {
  new (length: number): Values;
  new (buffer: ArrayBufferLike, byteOffset: number, length: number): Values;
  BYTES_PER_ELEMENT: number;
}

/** No other thread sees it. It is "shared" because V8 doesn't count such memory towards a collection. */
const lastingBytes = (length: number): Buffer => Buffer.from(new SharedArrayBuffer(length));

/** Like `to.set(from, at)`, which on shared memory goes byte by byte and takes twenty times as long. */
export function copyBytes(from: Uint8Array, to: Buffer, at: number): void {
  if (from.length > 0) to.fill(from, at, at + from.length);
}

class Block {
  readonly bytes = lastingBytes(BLOCK_BYTES);
  used = 0;
}

const idleBlocks: Block[] = [];
const idleTextSpaces: Buffer[] = [];
let current: Arena | undefined;

/** An array with old content: write each value before reading it. It is valid until the arena at work is released. */
export function uncleared<Values>(Type: ArrayType<Values>, length: number): Values {
  return current?.cut(Type, length, false) ?? new Type(length);
}

/** Like `uncleared`, with zeros. Fresh memory gets them too: a page that is read before it is written faults twice. */
export function zeros<Values extends { fill(value: number): Values }>(
  Type: ArrayType<Values>,
  length: number,
): Values {
  return current?.cut(Type, length, true) ?? new Type(length).fill(0);
}

/** Like `uncleared`, with these values. */
export function copyAs<Values extends Float64Array | Int32Array>(
  Type: ArrayType<Values>,
  values: ArrayLike<number>,
): Values {
  const copy = uncleared(Type, values.length);
  copy.set(values);
  return copy;
}

export class Arena {
  private readonly blocks: Block[] = [];
  private text: Buffer | undefined;

  /** Past `maxBytes`, arrays are left to the collector, so a large profile's garbage doesn't pile up here. */
  constructor(private readonly maxBytes: number) {}

  /** Serves the arrays until `work` returns, or first waits. */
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

  /** Room for the profile's text, with old content. A page that is never touched costs nothing. */
  textSpace(): Buffer {
    this.text ??= idleTextSpaces.pop() ?? lastingBytes(TEXT_SPACE_BYTES);
    return this.text.subarray(0, this.maxBytes / 2);
  }

  release(): void {
    if (this.text) idleTextSpaces.push(this.text);
    this.text = undefined;
    for (const block of this.blocks.splice(0).reverse()) {
      block.used = 0;
      idleBlocks.push(block);
    }
  }

  cut<Values>(Type: ArrayType<Values>, length: number, clear: boolean): Values | undefined {
    const size = Math.ceil((length * Type.BYTES_PER_ELEMENT) / WORD) * WORD;
    const block = size <= LARGEST_CUT ? this.blockWithRoom(size) : undefined;
    if (!block) return undefined;
    const start = block.used;
    block.used += size;
    if (clear) block.bytes.fill(ZERO_PAGE, start, block.used);
    return new Type(block.bytes.buffer, start, length);
  }

  private blockWithRoom(size: number): Block | undefined {
    const { blocks } = this;
    const last = blocks.at(-1);
    if (last && last.used + size <= BLOCK_BYTES) return last;
    if ((blocks.length + 1) * BLOCK_BYTES > this.maxBytes) return undefined;
    blocks.push(idleBlocks.pop() ?? new Block());
    return blocks.at(-1);
  }
}

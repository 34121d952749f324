// A profile needs thousands of typed arrays, which all die together. Left to V8, each costs fresh pages, and every
// 64 MiB of them a full collection, which also drops optimised code. So they are cut from blocks that are used again.
import { MIB } from '../limits';

const BLOCK_BYTES = 4 * MIB;
/** A larger array would waste much of a block, and is better freed as soon as it can be. */
const MAX_ARRAY_BYTES = BLOCK_BYTES / 2;
const WORD = Float64Array.BYTES_PER_ELEMENT;
const TEXT_SPACE_BYTES = 64 * MIB;
/** Filling with a number would go byte by byte. */
const ZERO_PAGE = new Uint8Array(4096);

/**
 * For tests: memory that nobody owns is filled with this, so that a use after release shows. It reads as a huge index,
 * a huge number or no JSON. Zero, NaN or a negative number would pass for an ordinary value, or for none.
 */
const POISON = process.env.PROFSYM_POISON_ARENA ? Buffer.alloc(4096, 0x7a) : undefined;

interface ArrayType<Values> {
  new (length: number): Values;
  new (buffer: ArrayBufferLike, byteOffset: number, length: number): Values;
  BYTES_PER_ELEMENT: number;
}

/** No other thread sees it. It is "shared" because V8 doesn't count such memory towards a collection. */
export const sharedBytes = (length: number): Buffer => Buffer.from(new SharedArrayBuffer(length));

/** Like `to.set(from, at)`, which on shared memory goes byte by byte and takes twenty times as long. */
export function copyBytes(from: Uint8Array, to: Buffer, at: number): void {
  if (from.length > 0) to.fill(from, at, at + from.length);
}

class Block {
  readonly bytes = sharedBytes(BLOCK_BYTES);
  used = 0;

  constructor() {
    if (POISON) this.bytes.fill(POISON);
  }
}

const idleBlocks: Block[] = [];
const idleTextSpaces: Buffer[] = [];
let current: Arena | undefined;

/** An array with old content: write each value before reading it. It is valid until the arena at work is released. */
export function uninitialized<Values>(Type: ArrayType<Values>, length: number): Values {
  return current?.allocate(Type, length, false) ?? new Type(length);
}

/** Like `uninitialized`, with zeros. Fresh memory gets them too: a page that is read before it is written faults twice. */
export function zeros<Values extends { fill(value: number): Values }>(
  Type: ArrayType<Values>,
  length: number,
): Values {
  return current?.allocate(Type, length, true) ?? new Type(length).fill(0);
}

/** Like `uninitialized`, with these values. */
export function copyAs<Values extends Float64Array | Int32Array>(
  Type: ArrayType<Values>,
  values: ArrayLike<number>,
): Values {
  const copy = uninitialized(Type, values.length);
  copy.set(values);
  return copy;
}

export class Arena {
  private readonly blocks: Block[] = [];
  private text: Buffer | undefined;
  private textLength = 0;

  /** Past `maxBytes`, arrays are left to the collector, so a large profile's garbage doesn't pile up here. */
  constructor(private readonly maxBytes: number) {}

  /** Serves the arrays until `work` returns, or first waits. */
  run<Result>(work: () => Result): Result {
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
  runAndRelease<Result>(work: () => Result): Result {
    const scratch = new Arena(this.maxBytes);
    try {
      return scratch.run(work);
    } finally {
      scratch.release();
    }
  }

  /** Room for the profile's text, with old content, unless it is too long. A page that is never touched costs nothing. */
  textSpace(length: number): Buffer | undefined {
    if (length > Math.min(this.maxBytes / 2, TEXT_SPACE_BYTES)) return undefined;
    this.text ??= idleTextSpaces.pop() ?? sharedBytes(TEXT_SPACE_BYTES);
    this.textLength = Math.max(this.textLength, length);
    return this.text.subarray(0, length);
  }

  release(): void {
    if (POISON) this.text?.fill(POISON, 0, this.textLength);
    if (this.text) idleTextSpaces.push(this.text);
    this.text = undefined;
    for (const block of this.blocks.splice(0).reverse()) {
      if (POISON) block.bytes.fill(POISON, 0, block.used);
      block.used = 0;
      idleBlocks.push(block);
    }
  }

  allocate<Values>(Type: ArrayType<Values>, length: number, clear: boolean): Values | undefined {
    const size = Math.ceil((length * Type.BYTES_PER_ELEMENT) / WORD) * WORD;
    const block = size <= MAX_ARRAY_BYTES ? this.blockWithRoom(size) : undefined;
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

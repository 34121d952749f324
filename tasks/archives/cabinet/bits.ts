export const DAMAGED = 'its data is damaged';

const LENGTH_BITS = 5;
/** Zeros after the input, so that looking ahead needs no check. */
const PADDING = Buffer.alloc(4);

/** A canonical Huffman code, as a table that has an entry for every run of `width` bits. */
export interface Code {
  width: number;
  /** The symbol and its length; 0 where no code starts so. */
  table: Uint16Array;
}

export function makeCode(lengths: Uint8Array): Code {
  const width = Math.max(1, ...lengths);
  const table = new Uint16Array(2 ** width);
  let at = 0;
  for (let length = 1; length <= width; length++) {
    for (let symbol = -1; (symbol = lengths.indexOf(length, symbol + 1)) >= 0;) {
      table.fill((symbol << LENGTH_BITS) | length, at, (at += 1 << (width - length)));
    }
  }
  if (at > table.length) throw new Error(DAMAGED);
  return { width, table };
}

/** LZX's input: 16-bit little-endian words, each read from its highest bit. */
export class Bits {
  private input: Buffer = PADDING;
  private at = 0;
  /** How much of the word at `at` is read. */
  private used = 0;

  /** Adds to what is still unread. */
  feed(bytes: Buffer): void {
    // A writer leaves at most a padding byte. More would pile up.
    if (this.input.length - this.at > 64) throw new Error(DAMAGED);
    this.input = Buffer.concat([this.input.subarray(this.at, -PADDING.length), bytes, PADDING]);
    this.at = 0;
  }

  /** Up to 17 bits. */
  read(count: number): number {
    const value = count && this.peek(count);
    this.skip(count);
    return value;
  }

  symbol({ width, table }: Code): number {
    const entry = table[this.peek(width)];
    if (entry === 0) throw new Error(DAMAGED);
    this.skip(entry & ((1 << LENGTH_BITS) - 1));
    return entry >> LENGTH_BITS;
  }

  /** Goes to the next word, from within one; and from its start too if `always`. */
  align(always = false): void {
    if (always || this.used > 0) this.skip(16 - this.used);
  }

  bytes(count: number): Buffer {
    this.skip(0, count);
    return this.input.subarray(this.at - count, this.at);
  }

  private peek(count: number): number {
    const { input, at } = this;
    const words = (input[at + 1] << 24) | (input[at] << 16) | (input[at + 3] << 8) | input[at + 2];
    return (words << this.used) >>> (32 - count);
  }

  private skip(bits: number, bytes = 0): void {
    const total = this.used + bits;
    this.at += ((total >> 4) << 1) + bytes;
    this.used = total & 15;
    if (this.at + PADDING.length > this.input.length) throw new Error(DAMAGED);
  }
}

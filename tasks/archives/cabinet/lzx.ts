// LZX as cabinets have it. [MS-PATCH] describes the format, with the additions of its DELTA variant.
// npm has it only inside WebAssembly builds of 7-Zip and libarchive, which hold a whole file in memory.
import { Bits, type Code, DAMAGED, makeCode } from './bits';

export const FRAME_BYTES = 32 * 1024;

const [VERBATIM, ALIGNED, UNCOMPRESSED] = [1, 2, 3];
const LITERALS = 256;

/** A match's offset is its slot's base, plus so many more bits. Slots 0 to 2 repeat a recent offset. */
const SLOT_BITS = Uint8Array.from({ length: 51 }, (_, slot) => Math.min(17, Math.max(0, (slot >> 1) - 1)));
const SLOT_BASES = Int32Array.from(SLOT_BITS, (_, slot) =>
  SLOT_BITS.subarray(0, slot).reduce((base, bits) => base + 2 ** bits, 0),
);

export class LzxDecoder {
  private readonly bits = new Bits();
  private readonly window: Buffer;
  private readonly recent = Uint32Array.of(1, 1, 1);
  /** Each block gives its codes' lengths as changes to these. */
  private readonly mainLengths: Uint8Array;
  private readonly extraLengths = new Uint8Array(249);
  private codes?: { main: Code; extraLength: Code; aligned?: Code };
  private blockLeft = 0;
  private isPadded = false;
  private written = 0;
  /** 0 if x86 calls were left as they are. */
  private callRange?: number;

  constructor(windowBits: number) {
    if (windowBits < 15 || windowBits > 21) throw new Error(DAMAGED);
    this.window = Buffer.alloc(2 ** windowBits);
    this.mainLengths = new Uint8Array(LITERALS + 8 * SLOT_BASES.indexOf(this.window.length));
  }

  /** Decodes one data block of the cabinet. Only the last may be shorter than FRAME_BYTES. */
  frame(input: Buffer, size: number): Buffer {
    const { bits, window } = this;
    if (this.written % FRAME_BYTES !== 0) throw new Error(DAMAGED);
    bits.feed(input);
    this.callRange ??= bits.read(1) && (bits.read(16) << 16) | bits.read(16);
    const start = this.written % window.length;
    for (let at = start; at < start + size;) {
      if (this.blockLeft === 0) this.startBlock();
      const count = Math.min(this.blockLeft, start + size - at);
      if (this.codes) this.decode(at, at + count);
      else bits.bytes(count).copy(window, at);
      at += count;
      this.blockLeft -= count;
    }
    bits.align();
    const content = Buffer.from(window.subarray(start, start + size));
    if (this.callRange && this.written < 2 ** 30) restoreCalls(content, this.written, this.callRange);
    this.written += size;
    return content;
  }

  private startBlock(): void {
    const { bits } = this;
    if (this.isPadded) bits.bytes(1);
    const type = bits.read(3);
    this.blockLeft = (bits.read(16) << 8) | bits.read(8);
    this.isPadded = type === UNCOMPRESSED && this.blockLeft % 2 === 1;
    if (type === UNCOMPRESSED) {
      bits.align(true);
      for (const index of this.recent.keys()) this.recent[index] = bits.bytes(4).readUInt32LE();
      return (this.codes = undefined);
    }
    if (type !== VERBATIM && type !== ALIGNED) throw new Error(DAMAGED);
    const aligned = type === ALIGNED ? readPlainCode(bits, 8, 3) : undefined;
    updateLengths(bits, this.mainLengths.subarray(0, LITERALS));
    updateLengths(bits, this.mainLengths.subarray(LITERALS));
    updateLengths(bits, this.extraLengths);
    this.codes = { main: makeCode(this.mainLengths), extraLength: makeCode(this.extraLengths), aligned };
  }

  private decode(at: number, end: number): void {
    const { bits, window, recent } = this;
    const { main, extraLength, aligned } = this.codes!;
    const mask = window.length - 1;
    const wraps = this.written >= window.length;
    while (at < end) {
      const symbol = bits.symbol(main);
      if (symbol < LITERALS) {
        window[at++] = symbol;
        continue;
      }
      const matchEnd = at + 2 + (symbol & 7) + ((symbol & 7) === 7 ? bits.symbol(extraLength) : 0);
      const slot = (symbol - LITERALS) >> 3;
      let offset: number;
      if (slot < 3) {
        offset = recent[slot];
        recent[slot] = recent[0];
      } else {
        const count = SLOT_BITS[slot];
        const more =
          aligned && count >= 3 ? (bits.read(count - 3) << 3) | bits.symbol(aligned) : bits.read(count);
        offset = SLOT_BASES[slot] + more - 2;
        recent[2] = recent[1];
        recent[1] = recent[0];
      }
      recent[0] = offset;
      if (matchEnd > end || offset > (wraps ? mask : at)) throw new Error(DAMAGED);
      for (; at < matchEnd; at++) window[at] = window[(at - offset) & mask];
    }
  }
}

function readPlainCode(bits: Bits, symbols: number, bitsEach: number): Code {
  return makeCode(Uint8Array.from({ length: symbols }, () => bits.read(bitsEach)));
}

/** Symbols 17 and 18 are runs of zeros, 19 is a run of one new length, and any other is a difference. */
function updateLengths(bits: Bits, lengths: Uint8Array): void {
  const code = readPlainCode(bits, 20, 4);
  for (let at = 0; at < lengths.length;) {
    const symbol = bits.symbol(code);
    if (symbol === 17) lengths.fill(0, at, (at += 4 + bits.read(4)));
    else if (symbol === 18) lengths.fill(0, at, (at += 20 + bits.read(5)));
    else {
      const run = symbol === 19 ? 4 + bits.read(1) : 1;
      const difference = symbol === 19 ? bits.symbol(code) : symbol;
      if (difference > 16) throw new Error(DAMAGED);
      lengths.fill((lengths[at] + 17 - difference) % 17, at, (at += run));
    }
  }
}

/** The writer made the target of each x86 call (E8) absolute, whether or not the file is code. */
function restoreCalls(frame: Buffer, frameStart: number, range: number): void {
  for (let at = 0; (at = frame.indexOf(0xe8, at)) >= 0 && at < frame.length - 10; at += 5) {
    const [target, here] = [frame.readInt32LE(at + 1), frameStart + at];
    if (target >= -here && target < range)
      frame.writeInt32LE(target >= 0 ? target - here : target + range, at + 1);
  }
}

// The header, segments and sections of an ELF file, in either width and byte order.
import { type Bytes, cString } from './bytes';

const ET_REL = 1;
const EM_ARM = 40;
const STT_FUNC = 2;
const SHT_SYMTAB = 2;
const SHT_NOBITS = 8;
const SHT_DYNSYM = 11;
export const PT_LOAD = 1;

/** A symbol table may be larger than one read. */
const SYMBOLS_PER_READ = 2 ** 16;

/** Where a segment or a section lies in the file. */
export interface Range {
  type: number;
  offset: number;
  size: number;
}

interface Segment extends Range {
  flags: number;
  /** A kernel's addresses don't fit in a number. */
  address: bigint;
  memorySize: number;
}

interface Section extends Range {
  nameAt: number;
  flags: number;
  address: bigint;
  /** Where in the file `type` is stored. */
  typeAt: number;
}

/** Each pair of offsets is for the 32-bit and the 64-bit layout. Tables are read only when asked for. */
export class ElfFile {
  readonly littleEndian: boolean;
  readonly machine: number;
  readonly isObjectFile: boolean;
  readonly nameTableIndex: number;
  private readonly header: Buffer;

  constructor(private readonly bytes: Bytes) {
    this.header = bytes.read(0, 64);
    this.littleEndian = this.header[5] === 1;
    this.isObjectFile = this.half(16) === ET_REL;
    this.machine = this.half(18);
    this.nameTableIndex = this.half(50, 62);
  }

  segments(): Segment[] {
    const start = Number(this.word(this.header, 28, 32));
    return this.rows(start, this.half(42, 54), this.half(44, 56)).map((row) => ({
      type: this.u32(row, 0),
      flags: this.u32(row, 24, 4),
      offset: Number(this.word(row, 4, 8)),
      size: Number(this.word(row, 16, 32)),
      address: this.word(row, 8, 16),
      memorySize: Number(this.word(row, 20, 40)),
    }));
  }

  sections(): Section[] {
    const start = Number(this.word(this.header, 32, 40));
    return this.rows(start, this.half(46, 58), this.half(48, 60)).map((row, index) => ({
      nameAt: this.u32(row, 0),
      type: this.u32(row, 4),
      flags: Number(this.word(row, 8, 8) & 0xffffn),
      address: this.word(row, 12, 16),
      typeAt: start + index * row.length + 4,
      offset: Number(this.word(row, 16, 24)),
      size: Number(this.word(row, 20, 32)),
    }));
  }

  /** Undefined unless the file holds its content. */
  sectionNamed(name: string): Section | undefined {
    const sections = this.sections();
    const table = sections.at(this.nameTableIndex);
    const names = table && this.bytes.read(table.offset, table.size);
    return sections.find(
      ({ type, nameAt }) => names && type !== SHT_NOBITS && cString(names, nameAt) === name,
    );
  }

  symbolTables(): Section[] {
    return this.sections().filter(({ type }) => type === SHT_SYMTAB || type === SHT_DYNSYM);
  }

  /** The size of each function that has one, by its address from the start of the image. */
  functionSizes(): Map<number, number> {
    const base = this.segments().find(({ type }) => type === PT_LOAD)?.address ?? 0n;
    // On 32-bit ARM, the lowest bit of a function's address says that it is Thumb code.
    const thumbBit = this.machine === EM_ARM ? 1n : 0n;
    const sizes = new Map<number, number>();
    for (const symbol of this.symbols()) {
      const size = Number(this.word(symbol, 8, 16));
      const isFunction = (symbol[this.pick(12, 4)] & 0xf) === STT_FUNC;
      if (isFunction && size > 0) sizes.set(Number((this.word(symbol, 4, 8) & ~thumbBit) - base), size);
    }
    return sizes;
  }

  u32(buffer: Buffer, at32: number, at64 = at32): number {
    const at = this.pick(at32, at64);
    return this.littleEndian ? buffer.readUInt32LE(at) : buffer.readUInt32BE(at);
  }

  private *symbols(): Generator<Buffer> {
    const rowSize = this.pick(16, 24);
    for (const { offset, size } of this.symbolTables()) {
      const count = Math.floor(size / rowSize);
      for (let first = 0; first < count; first += SYMBOLS_PER_READ) {
        yield* this.rows(offset + first * rowSize, rowSize, Math.min(SYMBOLS_PER_READ, count - first));
      }
    }
  }

  private rows(start: number, rowSize: number, count: number): Buffer[] {
    const table = this.bytes.read(start, rowSize * count);
    return Array.from({ length: count }, (_, i) => table.subarray(i * rowSize, (i + 1) * rowSize));
  }

  private half(at32: number, at64 = at32): number {
    const at = this.pick(at32, at64);
    return this.littleEndian ? this.header.readUInt16LE(at) : this.header.readUInt16BE(at);
  }

  private word(buffer: Buffer, at32: number, at64: number): bigint {
    if (!this.is64Bit) return BigInt(this.u32(buffer, at32));
    return this.littleEndian ? buffer.readBigUInt64LE(at64) : buffer.readBigUInt64BE(at64);
  }

  private pick(in32: number, in64: number): number {
    return this.is64Bit ? in64 : in32;
  }

  private get is64Bit(): boolean {
    return this.header[4] === 2;
  }
}

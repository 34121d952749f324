// Just enough of ELF to reach its symbol tables. Each pair of numbers is for the 32-bit and the 64-bit layout.
import type { FileHandle } from 'node:fs/promises';

const ET_REL = 1;
const EM_ARM = 40;
const PT_LOAD = 1;
const SHT_SYMTAB = 2;
const SHT_DYNSYM = 11;
const STT_FUNC = 2;

export interface ElfFile {
  littleEndian: boolean;
  isObjectFile: boolean;
  /** Where in the file each symbol table has its section type. */
  symbolTableTypesAt: number[];
  /** The size of each function that has one, by its address from the start of the image. */
  functionSizes(): Promise<Map<number, number>>;
}

/** The file has passed `requireBinary`, so its tables are whole. */
export async function readElfFile(file: FileHandle): Promise<ElfFile> {
  const read = async (at: number, size: number): Promise<DataView> =>
    (await file.read(new DataView(new ArrayBuffer(size)), 0, size, at)).buffer;
  const header = await read(0, 64);
  const [wide, littleEndian] = [header.getUint8(4) === 2, header.getUint8(5) === 1];
  const pick = (in32: number, in64: number): number => (wide ? in64 : in32);
  const half = (at: number): number => header.getUint16(at, littleEndian);
  const word = (view: DataView, at: number): bigint =>
    wide ? view.getBigUint64(at, littleEndian) : BigInt(view.getUint32(at, littleEndian));
  const rows = async (at: bigint, rowSize: number, count: number): Promise<DataView[]> => {
    const { buffer } = await read(Number(at), rowSize * count);
    return Array.from({ length: count }, (_, row) => new DataView(buffer, row * rowSize, rowSize));
  };

  const [sectionsAt, sectionSize] = [word(header, pick(32, 40)), half(pick(46, 58))];
  const tables = (await rows(sectionsAt, sectionSize, half(pick(48, 60)))).filter((section) =>
    [SHT_SYMTAB, SHT_DYNSYM].includes(section.getUint32(4, littleEndian)),
  );

  async function functionSizes(): Promise<Map<number, number>> {
    const segments = await rows(word(header, pick(28, 32)), half(pick(42, 54)), half(pick(44, 56)));
    const first = segments.find((segment) => segment.getUint32(0, littleEndian) === PT_LOAD);
    const base = first ? word(first, pick(8, 16)) : 0n;
    // On 32-bit ARM, the lowest bit of a function's address says that it is Thumb code.
    const thumbBit = half(18) === EM_ARM ? 1n : 0n;
    const sizes = new Map<number, number>();
    for (const table of tables) {
      const count = Math.floor(Number(word(table, pick(20, 32))) / pick(16, 24));
      for (const symbol of await rows(word(table, pick(16, 24)), pick(16, 24), count)) {
        const size = Number(word(symbol, pick(8, 16)));
        const isFunction = (symbol.getUint8(pick(12, 4)) & 0xf) === STT_FUNC;
        const address = word(symbol, pick(4, 8)) & ~thumbBit;
        if (isFunction && size > 0) sizes.set(Number(address - base), size);
      }
    }
    return sizes;
  }

  return {
    littleEndian,
    isObjectFile: half(16) === ET_REL,
    symbolTableTypesAt: tables.map(({ byteOffset }) => Number(sectionsAt) + byteOffset + 4),
    functionSizes,
  };
}

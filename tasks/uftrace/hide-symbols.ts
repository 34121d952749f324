// For each address that DWARF has no function for, GNU addr2line searches the whole symbol table: minutes for
// 100,000 symbols from assembly or from libraries built without -g. Lines need no symbols, so it is shown none.
import { constants } from 'node:fs';
import { chmod, copyFile, open } from 'node:fs/promises';

const ET_REL = 1;
const SHT_PROGBITS = 1;
const SHT_SYMTAB = 2;
const SHT_DYNSYM = 11;

/** Copies an ELF file, with its symbol tables marked as plain data. */
export async function copyHidingSymbols(elf: string, copy: string): Promise<void> {
  await copyFile(elf, copy, constants.COPYFILE_FICLONE);
  await chmod(copy, 0o600);
  const file = await open(copy, 'r+');
  const read = async (at: number, size: number): Promise<DataView> =>
    (await file.read(new DataView(new ArrayBuffer(size)), 0, size, at)).buffer;
  try {
    const header = await read(0, 64);
    const [wide, little] = [header.getUint8(4) === 2, header.getUint8(5) === 1];
    // An object file's DWARF is complete only with its symbols.
    if (header.getUint16(16, little) === ET_REL) return;
    const sectionsAt = wide ? Number(header.getBigUint64(40, little)) : header.getUint32(32, little);
    const [rowSize, count] = (wide ? [58, 60] : [46, 48]).map((at) => header.getUint16(at, little));
    const sections = await read(sectionsAt, rowSize * count);
    for (let typeAt = 4; typeAt < sections.byteLength; typeAt += rowSize) {
      if ([SHT_SYMTAB, SHT_DYNSYM].includes(sections.getUint32(typeAt, little))) {
        sections.setUint32(typeAt, SHT_PROGBITS, little);
      }
    }
    await file.write(sections, 0, sections.byteLength, sectionsAt);
  } finally {
    await file.close();
  }
}

// For each address that DWARF has no function for, GNU addr2line searches the whole symbol table: minutes for
// 100,000 symbols from assembly or from libraries built without -g. Lines need no symbols, so it is shown none.
import { constants } from 'node:fs';
import { chmod, copyFile, open } from 'node:fs/promises';
import { readElfFile } from '../../binaries/elf-file';

const SHT_PROGBITS = 1;

/** Copies an ELF file, with its symbol tables marked as plain data. */
export async function copyHidingSymbols(elf: string, copy: string): Promise<void> {
  await copyFile(elf, copy, constants.COPYFILE_FICLONE);
  await chmod(copy, 0o600);
  const file = await open(copy, 'r+');
  try {
    const { isObjectFile, littleEndian, symbolTableTypesAt } = await readElfFile(file);
    // An object file's DWARF is complete only with its symbols.
    if (isObjectFile) return;
    const type = new DataView(new ArrayBuffer(4));
    type.setUint32(0, SHT_PROGBITS, littleEndian);
    for (const at of symbolTableTypesAt) await file.write(new Uint8Array(type.buffer), 0, 4, at);
  } finally {
    await file.close();
  }
}

// For each address that DWARF has no function for, GNU addr2line searches the whole symbol table: minutes for
// 100,000 symbols from assembly or from libraries built without -g. Lines need no symbols, so it is shown none.
import { constants } from 'node:fs';
import { chmod, copyFile, open } from 'node:fs/promises';
import { withBytes } from '../../binaries/bytes';
import { ElfFile } from '../../binaries/elf-file';

const SHT_PROGBITS = 1;

/** Copies an ELF file, with its symbol tables marked as plain data. */
export async function copyHidingSymbols(binary: string, copy: string): Promise<void> {
  await copyFile(binary, copy, constants.COPYFILE_FICLONE);
  await chmod(copy, 0o600);
  const type = Buffer.alloc(4);
  const tables = withBytes(copy, (bytes) => {
    const elf = new ElfFile(bytes);
    type[elf.littleEndian ? 0 : 3] = SHT_PROGBITS;
    // An object file's DWARF is complete only with its symbols.
    return elf.isObjectFile ? [] : elf.symbolTables();
  });
  await using file = await open(copy, 'r+');
  for (const { typeAt } of tables) await file.write(type, 0, 4, typeAt);
}

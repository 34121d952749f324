import { open } from 'node:fs/promises';
import { readElfFile } from './elf-file';
import type { TableRow } from './sym-functions';

/** dump_syms gives a size only where there is DWARF, and leaves the Thumb bit in. ELF's symbols know better. */
export async function withExactSizes(rows: TableRow[], elfPath: string): Promise<TableRow[]> {
  const file = await open(elfPath);
  try {
    const elf = await readElfFile(file);
    const sizes = await elf.functionSizes();
    return rows.map((row) => {
      const address = elf.isArm32 ? row.address - (row.address % 2) : row.address;
      const size = row.size === null || row.estimated ? sizes.get(row.address) : undefined;
      return size === undefined ? { ...row, address } : { address, size, name: row.name };
    });
  } finally {
    await file.close();
  }
}

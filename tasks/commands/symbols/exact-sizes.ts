import { open } from 'node:fs/promises';
import { readElfFile } from '../../binaries/elf-file';
import type { TableRow } from '../../binaries/breakpad-functions';

/** Without DWARF, only ELF's symbols tell a function's size from the distance to the next. */
export async function withExactSizes(rows: TableRow[], elfPath: string): Promise<TableRow[]> {
  const file = await open(elfPath);
  try {
    const sizes = await (await readElfFile(file)).functionSizes();
    return rows.map((row) => {
      const size = row.estimated ? sizes.get(row.address) : undefined;
      return size === undefined ? row : { address: row.address, size, name: row.name };
    });
  } finally {
    await file.close();
  }
}

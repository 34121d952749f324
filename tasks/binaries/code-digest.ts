import { createHash } from 'node:crypto';
import { withBytes } from './bytes';
import { ElfFile } from './elf-file';

const CHUNK_SIZE = 1 << 20;

/**
 * Stands for the build id of an ELF that has none. Its Breakpad id covers only the first page of its code,
 * which a rebuild often leaves as it was.
 */
export function digestOfCode(binary: string): string {
  return withBytes(binary, (bytes) => {
    const { offset = 0, size = 0 } = new ElfFile(bytes).sectionNamed('.text') ?? {};
    const hash = createHash('sha1');
    for (let at = 0; at < size; at += CHUNK_SIZE)
      hash.update(bytes.read(offset + at, Math.min(CHUNK_SIZE, size - at)));
    return hash.digest('hex');
  });
}

import { statSync } from 'node:fs';
import { readSymbolFile } from './read';
import type { SymbolFileInfo } from './types';

/** Reads a file's headers. An error's message is a clause, for the caller to put after the file's name. */
export function requireBinary(file: string): SymbolFileInfo {
  const info = readSymbolFile(file);
  if (!info || info.format === 'jitdump') {
    const stats = statSync(file);
    const what = stats.isDirectory() ? 'a folder' : stats.size === 0 ? 'empty' : 'no binary';
    throw new Error(`it is ${what}. Give an ELF, Mach-O, PE or PDB file`);
  }
  if (info.corruption) throw new Error(`${info.corruption}. Copy or build it again`);
  return info;
}

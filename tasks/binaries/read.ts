// Tells a file's format and ids from its headers alone, so that a gigabyte of DWARF costs a few small reads.
import { errorCode } from '../../base';
import { isBreakpad, readBreakpad } from './breakpad';
import { type Bytes, CorruptFileError, withBytes } from './bytes';
import { readElf } from './elf';
import { JITDUMP_MAGIC, readJitdump } from './jitdump';
import { isMachO, readMachO } from './mach-o';
import { PDB_MAGIC, readPdb } from './pdb';
import { readPe } from './pe';
import type { FileFormat, SymbolFileInfo } from './types';

const READERS: Record<FileFormat, (bytes: Bytes, info: SymbolFileInfo) => void> = {
  elf: readElf,
  'mach-o': readMachO,
  pe: readPe,
  pdb: readPdb,
  breakpad: readBreakpad,
  jitdump: readJitdump,
};

/** Undefined if the file is no binary and no symbol file. Throws only if the system can't read it. */
export function readSymbolFile(file: string): SymbolFileInfo | undefined {
  return withBytes(file, parseSymbolFile);
}

export function parseSymbolFile(bytes: Bytes): SymbolFileInfo | undefined {
  const format = formatOf(bytes.head(32));
  if (!format) return undefined;
  const info: SymbolFileInfo = { format, builds: [] };
  try {
    READERS[format](bytes, info);
  } catch (error) {
    // Buffer throws these for a field that lies beyond its record.
    const outOfBounds = /^ERR_(OUT_OF_RANGE|BUFFER_OUT_OF_BOUNDS)$/.test(errorCode(error));
    if (!(error instanceof CorruptFileError) && !outOfBounds) throw error;
    info.corruption = error instanceof CorruptFileError ? error.message : 'its headers are damaged';
  }
  return info;
}

function formatOf(head: Buffer): FileFormat | undefined {
  const text = head.toString('latin1');
  if (text.startsWith('\x7fELF')) return 'elf';
  if (isBreakpad(head)) return 'breakpad';
  if (text.startsWith(PDB_MAGIC)) return 'pdb';
  if (text.startsWith('MZ')) return 'pe';
  if (text.startsWith(JITDUMP_MAGIC)) return 'jitdump';
  return isMachO(head) ? 'mach-o' : undefined;
}

export type FileFormat = 'elf' | 'mach-o' | 'pe' | 'pdb' | 'breakpad' | 'jitdump';

/** What a file can tell of an address: its file and line; only its function; or only whether it is in an export. */
export type Richness = 'lines' | 'names' | 'exports';

/** One build of a library. Only a fat Mach-O file holds several. */
export interface Build {
  breakpadId: string;
  /** An ELF's whole build id, a Mach-O's UUID, or a PE's time stamp and size. */
  codeId?: string;
  /** Breakpad's word, such as x86_64 or arm64. */
  arch?: string;
  richness: Richness;
  /** True of an executable or a shared library; false of a file that only describes one. */
  hasCode: boolean;
  /** Where an ELF's code lies in memory, counted from its first segment. Only with `hasCode` is `offset`, in the file, true. */
  codeSegments?: { start: number; size: number; offset: number }[];
  /** The address that the linker gave that first segment. */
  linkAddress?: number;
}

export interface SymbolFileInfo {
  format: FileFormat;
  /** Empty if the file has no id, as with an object file. */
  builds: Build[];
  /** Why the file can't be used, such as "it is cut off". `builds` then holds what came before the corrupt part. */
  corruption?: string;
  /** The library's name, as a .sym gives it. */
  moduleName?: string;
  /** Where a binary says its debug file is: an ELF's .gnu_debuglink, or a PE's PDB path. */
  debugLink?: string;
  /** The CRC-32 of the file that an ELF's `debugLink` names. */
  debugLinkChecksum?: number;
  /** Where a .sym's last function ends, if the file ends with it. */
  endAddress?: number;
  /** A .sym whose last line has no end. It is cut off, or was written by hand. */
  endsMidLine?: boolean;
}

import { idFromGuid } from './ids';
import { type Bytes, cString } from './bytes';
import { ElfFile, PT_LOAD, type Range } from './elf-file';
import type { Build, SymbolFileInfo } from './types';

const ARCHES: Record<number, string> = { 3: 'x86', 40: 'arm', 62: 'x86_64', 183: 'arm64', 243: 'riscv64' };
const PF_X = 1;
const PT_NOTE = 4;
const SHT_NOTE = 7;
const SHT_NOBITS = 8;
const NT_GNU_BUILD_ID = 3;

/** Go's runtime keeps a table of all its functions, and the last of these marks a Go program. */
const NAME_TABLES = ['.symtab', '.gnu_debugdata', '.go.buildinfo'];

export function readElf(bytes: Bytes, info: SymbolFileInfo): void {
  const elf = new ElfFile(bytes);
  const identify = (id: Buffer, codeId?: string): Build => {
    const breakpadId = idFromGuid(id, elf.littleEndian);
    info.builds = [{ breakpadId, codeId, arch: ARCHES[elf.machine], richness: 'exports', hasCode: true }];
    return info.builds[0];
  };
  const identifyByNotes = (ranges: Range[], type: number): Build | undefined => {
    for (const range of ranges.filter((each) => each.type === type)) {
      const id = findBuildId(bytes.read(range.offset, range.size), elf);
      if (id) return identify(id, id.toString('hex'));
    }
    return undefined;
  };

  // Segments are listed at the start and sections at the end, so segments identify even a cut-off file.
  const segments = elf.segments();
  const inFile = segments.filter(({ offset, size }) => offset + size <= bytes.size);
  const bySegments = identifyByNotes(inFile, PT_NOTE);

  const sections = elf.sections();
  const content = ({ offset, size }: Range, limit = size): Buffer =>
    bytes.read(offset, Math.min(size, limit));
  const nameTable = sections.at(elf.nameTableIndex);
  const names = nameTable ? content(nameTable) : Buffer.alloc(0);
  const present = sections.filter(({ type, size }) => type !== SHT_NOBITS && size > 0);
  present.forEach(({ offset, size }) => bytes.require(offset, size));
  const named = new Map(present.map((section) => [cString(names, section.nameAt), section]));

  const text = named.get('.text');
  let build = identifyByNotes(sections, SHT_NOTE) ?? bySegments;
  if (!build && text && !elf.isObjectFile) build = identify(foldTo16Bytes(content(text, 4096)));
  if (!build) return;

  build.hasCode = text !== undefined || sections.length === 0;
  if (named.has('.debug_info') || named.has('.zdebug_info')) build.richness = 'lines';
  else if (NAME_TABLES.some((name) => named.has(name))) build.richness = 'names';
  const loads = segments.filter(({ type }) => type === PT_LOAD);
  build.codeSegments = loads
    .filter(({ flags }) => flags & PF_X)
    .map(({ address, memorySize, offset }) => ({
      start: Number(address - loads[0].address),
      size: memorySize,
      offset,
    }));
  build.linkAddress = Number(loads.at(0)?.address ?? 0);
  const link = named.get('.gnu_debuglink');
  if (!link) return;
  // The file's name, and then its checksum in the last four bytes.
  const linkBytes = content(link, 1024);
  info.debugLink = cString(linkBytes);
  if (linkBytes.length > 4) info.debugLinkChecksum = elf.u32(linkBytes, linkBytes.length - 4);
}

/** A note is three numbers (name size, value size, type), then its name and value, each padded to 4 bytes. */
function findBuildId(notes: Buffer, elf: ElfFile): Buffer | undefined {
  const padded = (size: number): number => Math.ceil(size / 4) * 4;
  for (let at = 0; at + 12 <= notes.length;) {
    const value = at + 12 + padded(elf.u32(notes, at));
    const end = value + elf.u32(notes, at + 4);
    const isBuildId = elf.u32(notes, at + 8) === NT_GNU_BUILD_ID && cString(notes, at + 12) === 'GNU';
    if (isBuildId && end <= notes.length) return notes.subarray(value, end);
    at = padded(end);
  }
  return undefined;
}

/** Breakpad's stand-in for a missing build id: the first page of code, folded by exclusive or. */
function foldTo16Bytes(code: Buffer): Buffer {
  const id = Buffer.alloc(16);
  code.forEach((byte, i) => (id[i % 16] ^= byte));
  return id;
}

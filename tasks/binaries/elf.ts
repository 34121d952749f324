import { idFromGuid } from './ids';
import { type Bytes, cString } from './bytes';
import type { Build, SymbolFileInfo } from './types';

const ARCHES: Record<number, string> = { 3: 'x86', 40: 'arm', 62: 'x86_64', 183: 'arm64', 243: 'riscv64' };
const ET_REL = 1;
const PT_LOAD = 1;
const PF_X = 1;
const PT_NOTE = 4;
const SHT_NOTE = 7;
const SHT_NOBITS = 8;
const NT_GNU_BUILD_ID = 3;

/** Go's runtime keeps a table of all its functions, and the last of these marks a Go program. */
const NAME_TABLES = ['.symtab', '.gnu_debugdata', '.go.buildinfo'];

interface Range {
  type: number;
  offset: number;
  size: number;
}

/** Reads a field, given its offset in the 32-bit layout and, if that differs, in the 64-bit one. */
type Field = (buffer: Buffer, at32: number, at64?: number) => number;

function fieldsOf(header: Buffer): { little: boolean; u16: Field; u32: Field; word: Field } {
  const wide = header[4] === 2;
  const little = header[5] === 1;
  const field =
    (size: number): Field =>
    (buffer, at32, at64 = at32) => {
      const at = wide ? at64 : at32;
      if (size < 8) return little ? buffer.readUIntLE(at, size) : buffer.readUIntBE(at, size);
      return Number(little ? buffer.readBigUInt64LE(at) : buffer.readBigUInt64BE(at));
    };
  return { little, u16: field(2), u32: field(4), word: field(wide ? 8 : 4) };
}

export function readElf(bytes: Bytes, info: SymbolFileInfo): void {
  const header = bytes.read(0, 64);
  const { little, u16, u32, word } = fieldsOf(header);
  const table = (offset: number, rowSize: number, count: number): Buffer[] => {
    const rows = bytes.read(offset, rowSize * count);
    return Array.from({ length: count }, (_, i) => rows.subarray(i * rowSize, (i + 1) * rowSize));
  };
  const identify = (id: Buffer, codeId?: string): Build => {
    const arch = ARCHES[u16(header, 18)];
    info.builds = [{ breakpadId: idFromGuid(id, little), codeId, arch, richness: 'exports', hasCode: true }];
    return info.builds[0];
  };
  const identifyByNotes = (ranges: Range[], type: number): Build | undefined => {
    for (const range of ranges.filter((each) => each.type === type)) {
      const id = findBuildId(bytes.read(range.offset, range.size), u32);
      if (id) return identify(id, id.toString('hex'));
    }
    return undefined;
  };

  // Segments are listed at the start and sections at the end, so segments identify even a cut-off file.
  const segments = table(word(header, 28, 32), u16(header, 42, 54), u16(header, 44, 56)).map((row) => ({
    type: u32(row, 0),
    offset: word(row, 4, 8),
    size: word(row, 16, 32),
    row,
  }));
  const inFile = segments.filter(({ offset, size }) => offset + size <= bytes.size);
  const bySegments = identifyByNotes(inFile, PT_NOTE);

  const sections = table(word(header, 32, 40), u16(header, 46, 58), u16(header, 48, 60)).map((row) => ({
    nameAt: u32(row, 0),
    type: u32(row, 4),
    offset: word(row, 16, 24),
    size: word(row, 20, 32),
  }));
  const content = ({ offset, size }: Range, limit = size): Buffer =>
    bytes.read(offset, Math.min(size, limit));
  const nameTable = sections.at(u16(header, 50, 62));
  const names = nameTable ? content(nameTable) : Buffer.alloc(0);
  const present = sections.filter(({ type, size }) => type !== SHT_NOBITS && size > 0);
  present.forEach(({ offset, size }) => bytes.require(offset, size));
  const named = new Map(present.map((section) => [cString(names, section.nameAt), section]));

  const text = named.get('.text');
  let build = identifyByNotes(sections, SHT_NOTE) ?? bySegments;
  if (!build && text && u16(header, 16) !== ET_REL) build = identify(foldTo16Bytes(content(text, 4096)));
  if (!build) return;

  build.hasCode = text !== undefined || sections.length === 0;
  if (named.has('.debug_info') || named.has('.zdebug_info')) build.richness = 'lines';
  else if (NAME_TABLES.some((name) => named.has(name))) build.richness = 'names';
  const loads = segments.filter(({ type }) => type === PT_LOAD).map(({ row }) => row);
  build.codeSegments = loads
    .filter((row) => u32(row, 24, 4) & PF_X)
    .map((row) => ({ start: word(row, 8, 16) - word(loads[0], 8, 16), size: word(row, 20, 40) }));
  const link = named.get('.gnu_debuglink');
  if (!link) return;
  // The file's name, and then its checksum in the last four bytes.
  const linkBytes = content(link, 1024);
  info.debugLink = cString(linkBytes);
  if (linkBytes.length > 4) info.debugLinkChecksum = u32(linkBytes, linkBytes.length - 4);
}

/** A note is three numbers (name size, value size, type), then its name and value, each padded to 4 bytes. */
function findBuildId(notes: Buffer, u32: Field): Buffer | undefined {
  const padded = (size: number): number => Math.ceil(size / 4) * 4;
  for (let at = 0; at + 12 <= notes.length;) {
    const value = at + 12 + padded(u32(notes, at));
    const end = value + u32(notes, at + 4);
    const isBuildId = u32(notes, at + 8) === NT_GNU_BUILD_ID && cString(notes, at + 12) === 'GNU';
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

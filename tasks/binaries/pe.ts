import { idFromGuid } from './ids';
import { type Bytes, cString } from './bytes';
import type { Build, SymbolFileInfo } from './types';

export const WINDOWS_ARCHES: Record<number, string> = {
  0x14c: 'x86',
  0x1c4: 'arm',
  0x8664: 'x86_64',
  0xaa64: 'arm64',
};
const PE32_PLUS = 0x20b;
const DEBUG_DIRECTORY = 6;
const CODEVIEW = 2;

export function readPe(bytes: Bytes, info: SymbolFileInfo): void {
  const start = bytes.read(0x3c, 4).readUInt32LE();
  const header = bytes.read(start, 24);
  if (header.toString('latin1', 0, 4) !== 'PE\0\0') return;
  const optional = bytes.read(start + 24, header.readUInt16LE(20));
  const sections = Array.from({ length: header.readUInt16LE(6) }, (_, i) => {
    const row = bytes.read(start + 24 + optional.length + i * 40, 40);
    return {
      name: cString(row.subarray(0, 8)),
      address: row.readUInt32LE(12),
      size: row.readUInt32LE(16),
      offset: row.readUInt32LE(20),
    };
  });

  const directory = (optional.readUInt16LE(0) === PE32_PLUS ? 112 : 96) + DEBUG_DIRECTORY * 8;
  const address = optional.readUInt32LE(directory);
  const home = sections.find(
    (section) => address >= section.address && address < section.address + section.size,
  );
  if (!home) return;
  const record = findCodeView(
    bytes,
    bytes.read(home.offset + address - home.address, optional.readUInt32LE(directory + 4)),
  );
  if (!record) return;

  const timeStamp = header.readUInt32LE(8).toString(16).toUpperCase().padStart(8, '0');
  const build: Build = {
    breakpadId: idFromGuid(record.subarray(4, 20), true, record.readUInt32LE(20)),
    codeId: timeStamp + optional.readUInt32LE(56).toString(16),
    arch: WINDOWS_ARCHES[header.readUInt16LE(4)],
    richness: 'exports',
    hasCode: true,
  };
  info.builds.push(build);
  info.debugLink = cString(record, 24) || undefined;
  sections.forEach(({ offset, size }) => bytes.require(offset, size));

  // MinGW keeps symbols and DWARF in the binary. A long section name is "/N": an offset past the symbols.
  const [symbolsAt, symbolCount] = [header.readUInt32LE(12), header.readUInt32LE(16)];
  const isDebugInfo = ({ name }: { name: string }): boolean => {
    if (!/^\/\d+$/.test(name)) return false;
    const at = symbolsAt + symbolCount * 18 + Number(name.slice(1));
    return at + 12 <= bytes.size && cString(bytes.read(at, 12)) === '.debug_info';
  };
  if (symbolCount > 0) build.richness = 'names';
  if (sections.some(isDebugInfo)) build.richness = 'lines';
}

/** The record that names the PDB: "RSDS", the GUID, the age and the path. */
function findCodeView(bytes: Bytes, directory: Buffer): Buffer | undefined {
  for (let at = 0; at + 28 <= directory.length; at += 28) {
    if (directory.readUInt32LE(at + 12) !== CODEVIEW) continue;
    const record = bytes.read(directory.readUInt32LE(at + 24), directory.readUInt32LE(at + 16));
    if (record.toString('latin1', 0, 4) === 'RSDS') return record;
  }
  return undefined;
}

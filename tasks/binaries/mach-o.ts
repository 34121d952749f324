import { idFromGuid } from './ids';
import { type Bytes, CorruptFileError, cString } from './bytes';
import type { Richness, SymbolFileInfo } from './types';

const ARCHES: Record<number, string> = { 7: 'x86', 12: 'arm', 0x1000007: 'x86_64', 0x100000c: 'arm64' };
const CPU_SUBTYPE_ARM64E = 2;
const MH_DSYM = 10;
const LC_SEGMENT = 0x1;
const LC_DYSYMTAB = 0xb;
const LC_SEGMENT_64 = 0x19;
const LC_UUID = 0x1b;

export function isMachO(head: Buffer): boolean {
  const magic = head.toString('hex', 0, 4);
  if (['cefaedfe', 'cffaedfe'].includes(magic)) return true;
  // A Java class has the same magic as a fat file, but then its version, which is 45 or more.
  return ['cafebabe', 'cafebabf'].includes(magic) && head.length >= 8 && head.readUInt32BE(4) < 45;
}

export function readMachO(bytes: Bytes, info: SymbolFileInfo): void {
  const isFat = bytes.read(0, 1)[0] === 0xca;
  for (const slice of isFat ? fatSlices(bytes) : [bytes]) readSlice(slice, info);
}

function fatSlices(bytes: Bytes): Bytes[] {
  const header = bytes.read(0, 8);
  const wide = header[3] === 0xbf;
  const rowSize = wide ? 32 : 20;
  return Array.from({ length: header.readUInt32BE(4) }, (_, i) => {
    const row = bytes.read(8 + i * rowSize, rowSize);
    return wide
      ? bytes.slice(Number(row.readBigUInt64BE(8)), Number(row.readBigUInt64BE(16)))
      : bytes.slice(row.readUInt32BE(8), row.readUInt32BE(12));
  });
}

function readSlice(bytes: Bytes, info: SymbolFileInfo): void {
  const header = bytes.read(0, 28);
  // A fat file may hold static libraries.
  if (!isMachO(header)) return;
  const commands = bytes.read(header[0] === 0xcf ? 32 : 28, header.readUInt32LE(20));
  let uuid: Buffer | undefined;
  let hasDwarf = false;
  let localSymbols = 0;
  let end = 0;
  for (let at = 0; at < commands.length;) {
    const size = commands.readUInt32LE(at + 4);
    if (size < 8) throw new CorruptFileError('its headers are damaged');
    const command = commands.subarray(at, (at += size));
    const type = command.readUInt32LE(0);
    if (type === LC_UUID) uuid = command.subarray(8, 24);
    if (type === LC_DYSYMTAB) localSymbols = command.readUInt32LE(12);
    if (type === LC_SEGMENT || type === LC_SEGMENT_64) {
      hasDwarf ||= cString(command, 8) === '__DWARF';
      end = Math.max(end, segmentEnd(command, type === LC_SEGMENT_64));
    }
  }
  if (!uuid) return;

  const hasCode = header.readUInt32LE(12) !== MH_DSYM;
  // Apple's strip leaves one local symbol of its own.
  const richness: Richness = hasDwarf ? 'lines' : localSymbols > 1 || !hasCode ? 'names' : 'exports';
  const codeId = uuid.toString('hex').toUpperCase();
  info.builds.push({ breakpadId: idFromGuid(uuid, false), codeId, arch: archOf(header), richness, hasCode });
  bytes.require(0, end);
}

function segmentEnd(command: Buffer, wide: boolean): number {
  return wide
    ? Number(command.readBigUInt64LE(40) + command.readBigUInt64LE(48))
    : command.readUInt32LE(32) + command.readUInt32LE(36);
}

function archOf(header: Buffer): string | undefined {
  const arch = ARCHES[header.readUInt32LE(4)];
  return arch === 'arm64' && header[8] === CPU_SUBTYPE_ARM64E ? 'arm64e' : arch;
}

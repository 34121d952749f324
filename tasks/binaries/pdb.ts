// A PDB is a small file system: numbered streams, each a list of blocks. Its directory is such a list too:
//   stream count | each stream's size | each stream's block numbers
import { idFromGuid } from './ids';
import { type Bytes, CorruptFileError } from './bytes';
import { WINDOWS_ARCHES } from './pe';
import type { SymbolFileInfo } from './types';

export const PDB_MAGIC = 'Microsoft C/C++ MSF 7.00\r\n';
const INFO_STREAM = 1;
const DEBUG_INFO_STREAM = 3;
const NO_STREAM = 0xffffffff;
const PRIVATE_SYMBOLS_STRIPPED = 2;

export function readPdb(bytes: Bytes, info: SymbolFileInfo): void {
  const header = bytes.read(32, 24);
  const blockSize = header.readUInt32LE(0);
  if (blockSize < 512 || blockSize % 4 !== 0) throw new CorruptFileError('its headers are damaged');
  bytes.require(0, blockSize * header.readUInt32LE(8));

  const directoryWord = (index: number): number => {
    const blockList = header.readUInt32LE(20) * blockSize;
    const block = bytes.read(blockList + 4 * Math.floor((index * 4) / blockSize), 4).readUInt32LE();
    return bytes.read(block * blockSize + ((index * 4) % blockSize), 4).readUInt32LE();
  };
  const blocksOf = (stream: number): number => {
    const size = stream < directoryWord(0) ? directoryWord(1 + stream) : NO_STREAM;
    return size === NO_STREAM ? 0 : Math.ceil(size / blockSize);
  };
  const headOf = (stream: number): Buffer => {
    if (blocksOf(stream) === 0) throw new CorruptFileError('it holds no symbols');
    let index = 1 + directoryWord(0);
    for (let earlier = 0; earlier < stream; earlier++) index += blocksOf(earlier);
    return bytes.read(directoryWord(index) * blockSize, 64);
  };

  const identity = headOf(INFO_STREAM);
  const debugInfo = headOf(DEBUG_INFO_STREAM);
  // Tools that edit a PDB raise the first stream's age. The binary knows the one in the debug information.
  const age = debugInfo.readUInt32LE(8) || identity.readUInt32LE(8);
  info.builds.push({
    breakpadId: idFromGuid(identity.subarray(12, 28), true, age),
    arch: WINDOWS_ARCHES[debugInfo.readUInt16LE(58)],
    richness: debugInfo.readUInt16LE(56) & PRIVATE_SYMBOLS_STRIPPED ? 'names' : 'lines',
    hasCode: false,
  });
}

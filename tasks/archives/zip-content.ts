import { createReadStream, rmSync, writeFileSync } from 'node:fs';
import { type ZlibOptions, constants, crc32, inflateRawSync } from 'node:zlib';
import { openFile, readAt } from '../../base';
import { gunzip } from './compression';
import { CHUNK_BYTES } from './limits';
import { writeWhole } from './write-whole';

export interface ZipEntry {
  zip: string;
  /** With forward slashes. It is untrusted: never make a path of it. */
  name: string;
  kind: 'file' | 'folder' | 'link';
  /** Why the entry can't be read, such as a name that points outside its folder. */
  refusal?: string;
  size: number;
  compressedSize: number;
  deflated: boolean;
  crc32: number;
  /** Unix type and permissions; 0 if the zip has none. */
  mode: number;
  mtime: Date;
  headerOffset: number;
}

const SMALL_BYTES = 128 * 1024;
const GZIP_HEADER = Buffer.from('1f8b0800000000000000', 'hex');

/** The entry's content, checked against its size and checksum. Stop early to read only its start. */
export async function* readZipEntry(entry: ZipEntry, chunkBytes = CHUNK_BYTES): AsyncGenerator<Buffer> {
  if (isSmall(entry)) return yield readSmall(entry);
  const start = dataStart(entry);
  const end = start + Math.max(0, entry.compressedSize - 1);
  const packed = createReadStream(entry.zip, { start, end, highWaterMark: chunkBytes });
  // Its reader, which may come a moment later, still sees the error.
  packed.on('error', () => undefined);
  let size = 0;
  let checksum = 0;
  try {
    for await (const chunk of entry.deflated ? gunzip(asGzip(entry, packed), chunkBytes) : packed) {
      size += chunk.length;
      if (size > entry.size) throw new Error('it is larger than the zip says');
      if (!entry.deflated) checksum = crc32(chunk, checksum);
      yield chunk;
    }
  } finally {
    packed.destroy();
  }
  if (size < entry.size) throw new Error('it is cut off');
  if (!entry.deflated && checksum !== entry.crc32) throw new Error('its checksum is wrong');
}

/** About `length` bytes from the entry's start, unchecked. */
export function readZipEntryHead(entry: ZipEntry, length: number): Buffer {
  const packed = readRange(entry.zip, dataStart(entry), Math.min(length, entry.compressedSize));
  const content = entry.deflated ? inflate(packed, { finishFlush: constants.Z_SYNC_FLUSH }) : packed;
  return content.subarray(0, length);
}

/** Writes the entry to `target`, which is absent after a failure. */
export async function extractZipEntry(entry: ZipEntry, target: string, signal?: AbortSignal): Promise<void> {
  if (!isSmall(entry)) return writeWhole(readZipEntry(entry), target, signal);
  try {
    writeFileSync(target, readSmall(entry));
  } catch (error) {
    rmSync(target, { force: true });
    throw error;
  }
}

/** Most entries are so small that setting up streams would cost several times the work itself. */
function isSmall({ size, compressedSize }: ZipEntry): boolean {
  return Math.max(size, compressedSize) <= SMALL_BYTES;
}

function readSmall(entry: ZipEntry): Buffer {
  const packed = readRange(entry.zip, dataStart(entry), entry.compressedSize);
  const content = entry.deflated ? inflate(packed, { maxOutputLength: SMALL_BYTES }) : packed;
  if (content.length === entry.size && crc32(content) === entry.crc32) return content;
  throw new Error('its checksum is wrong');
}

function inflate(packed: Buffer, options: ZlibOptions): Buffer {
  try {
    return inflateRawSync(packed, options);
  } catch (error) {
    throw new Error('its data is damaged', { cause: error });
  }
}

export function dataStart(entry: ZipEntry): number {
  if (entry.refusal) throw new Error(entry.refusal);
  const header = readRange(entry.zip, entry.headerOffset, 30);
  if (header.toString('hex', 0, 4) !== '504b0304') throw new Error('its header is damaged');
  return entry.headerOffset + header.length + header.readUInt16LE(26) + header.readUInt16LE(28);
}

function readRange(file: string, offset: number, length: number): Buffer {
  using input = openFile(file);
  return readAt(input.fd, offset, length);
}

/** Dressed as a gzip file, the entry has its checksum tested by zlib, off the main thread. */
async function* asGzip(entry: ZipEntry, packed: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const trailer = Buffer.alloc(8);
  trailer.writeUInt32LE(entry.crc32, 0);
  trailer.writeUInt32LE(entry.size % 2 ** 32, 4);
  yield GZIP_HEADER;
  yield* packed;
  yield trailer;
}

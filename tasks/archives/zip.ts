// Entries are plain data and hold no file open, so they can cross worker threads and need no closing.
// An error's message is the cause alone ("its checksum is wrong"): the caller names the file.
import { createReadStream, createWriteStream } from 'node:fs';
import { open, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { crc32, createGunzip } from 'node:zlib';
import { type Entry, getFileNameLowLevel, openPromise } from 'yauzl';
import { CHUNK_BYTES, MAX_ENTRIES, MAX_UNPACKED_BYTES, TOO_LARGE, TOO_MANY, pointsOutside } from './limits';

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

const STORED = 0;
const DEFLATED = 8;
const GZIP_HEADER = Buffer.from([0x1f, 0x8b, DEFLATED, 0, 0, 0, 0, 0, 0, 0]);

export function isZip(head: Buffer): boolean {
  return ['504b0304', '504b0506'].includes(head.toString('hex', 0, 4));
}

/** Rejects if the zip as a whole is unusable. One bad entry only gets a `refusal`. */
export async function listZip(zip: string): Promise<ZipEntry[]> {
  // yauzl would refuse the whole zip for one bad name, so names are decoded here.
  const reader = await openPromise(zip, { decodeStrings: false, validateEntrySizes: false }).catch(
    (error: NodeJS.ErrnoException) => {
      throw error.code ? error : new Error('its list of entries is missing, so it is cut off or no zip');
    },
  );
  try {
    if (reader.entryCount > MAX_ENTRIES) throw new Error(TOO_MANY);
    const entries: ZipEntry[] = [];
    for await (const entry of reader.eachEntry()) entries.push(describeEntry(zip, entry));
    return entries;
  } finally {
    reader.close();
  }
}

function describeEntry(zip: string, entry: Entry): ZipEntry {
  const name = getFileNameLowLevel(entry.generalPurposeBitFlag, entry.fileNameRaw, entry.extraFields, false);
  const mode = entry.externalFileAttributes >>> 16;
  return {
    zip,
    name,
    kind: name.endsWith('/') ? 'folder' : (mode & 0o170000) === 0o120000 ? 'link' : 'file',
    refusal: refusalOf(name, entry),
    size: entry.uncompressedSize,
    compressedSize: entry.compressedSize,
    deflated: entry.compressionMethod === DEFLATED,
    crc32: entry.crc32,
    mode,
    mtime: entry.getLastModDate(),
    headerOffset: entry.relativeOffsetOfLocalHeader,
  };
}

function refusalOf(name: string, entry: Entry): string | undefined {
  if (pointsOutside(name)) return 'its name points outside its folder';
  if (entry.isEncrypted()) return 'it is encrypted';
  if (![STORED, DEFLATED].includes(entry.compressionMethod)) {
    return `it uses compression method ${entry.compressionMethod}; only stored and deflated entries can be read`;
  }
  return entry.uncompressedSize > MAX_UNPACKED_BYTES ? TOO_LARGE : undefined;
}

/** The entry's content, checked against its size and checksum. Stop early to read only its start. */
export async function* readZipEntry(entry: ZipEntry, chunkBytes = CHUNK_BYTES): AsyncGenerator<Buffer> {
  if (entry.refusal) throw new Error(entry.refusal);
  const chunkSize = Math.max(64, Math.min(chunkBytes, entry.size + 1));
  const packed = readPacked(entry, chunkSize);
  let size = 0;
  let checksum = 0;
  for await (const chunk of entry.deflated ? inflate(entry, packed, chunkSize) : packed) {
    size += chunk.length;
    if (size > entry.size) throw new Error('it is larger than the zip says');
    if (!entry.deflated) checksum = crc32(chunk, checksum);
    yield chunk;
  }
  if (size < entry.size) throw new Error('it is cut off');
  if (!entry.deflated && checksum !== entry.crc32) throw new Error('its checksum is wrong');
}

/** Writes the entry to `target`, which is absent after a failure. */
export async function extractZipEntry(entry: ZipEntry, target: string, signal?: AbortSignal): Promise<void> {
  const output = createWriteStream(target, { highWaterMark: 4 * CHUNK_BYTES });
  const closed = new Promise<void>((resolve) => output.once('close', resolve));
  try {
    await pipeline(readZipEntry(entry), output, { signal });
  } catch (error) {
    await closed;
    await rm(target, { force: true });
    throw error;
  }
}

async function* readPacked(entry: ZipEntry, chunkSize: number): AsyncGenerator<Buffer> {
  if (entry.compressedSize === 0) return;
  const header = Buffer.alloc(30);
  const file = await open(entry.zip);
  await file.read(header, 0, header.length, entry.headerOffset).finally(() => file.close());
  if (header.toString('hex', 0, 4) !== '504b0304') throw new Error('its header is damaged');
  const start = entry.headerOffset + header.length + header.readUInt16LE(26) + header.readUInt16LE(28);
  const end = start + entry.compressedSize - 1;
  yield* createReadStream(entry.zip, { start, end, highWaterMark: chunkSize });
}

/** Dressed as a gzip file, the entry has its checksum tested by zlib, off the main thread. */
async function* inflate(
  entry: ZipEntry,
  packed: AsyncIterable<Buffer>,
  chunkSize: number,
): AsyncGenerator<Buffer> {
  if (entry.compressedSize === 0) return;
  const trailer = Buffer.alloc(8);
  trailer.writeUInt32LE(entry.crc32, 0);
  trailer.writeUInt32LE(entry.size % 2 ** 32, 4);
  async function* asGzip(): AsyncGenerator<Buffer> {
    yield GZIP_HEADER;
    yield* packed;
    yield trailer;
  }
  const gunzip = createGunzip({ chunkSize });
  // A failure destroys `gunzip`, so the loop below sees it.
  pipeline(asGzip, gunzip).catch(() => undefined);
  try {
    yield* gunzip;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw code?.startsWith('Z_') ? new Error(`its data is damaged (${message})`) : error;
  }
}

// yauzl only lists; the rest is ours. @zip.js/zip.js 2.25 could do it all, but takes 3 times the CPU time to list
// 20,000 entries, 20 times to read their heads, 3 to 6 times to unpack, 4 times to rewrite, and 1.7 times yazl's to
// pack. It also refuses to copy two entries of one name.
//
// Entries are plain data and hold no file open, so they can cross worker threads and need no closing.
// An error's message is the cause alone ("its checksum is wrong"): the caller names the file.
import { fstatSync, readSync } from 'node:fs';
import { type Entry, RandomAccessReader, fromRandomAccessReaderPromise, getFileNameLowLevel } from 'yauzl';
import { openFile } from '../../base';
import { MAX_ENTRIES, MAX_UNPACKED_BYTES, TOO_LARGE, TOO_MANY, pointsOutside } from './limits';
import type { ZipEntry } from './zip-content';

export { extractZipEntry, readZipEntry, readZipEntryHead, type ZipEntry } from './zip-content';

const STORED = 0;
const DEFLATED = 8;

export function isZip(head: Buffer): boolean {
  return ['504b0304', '504b0506'].includes(head.toString('hex', 0, 4));
}

/** Rejects if the zip as a whole is unusable. One bad entry only gets a `refusal`. */
export async function listZip(zip: string): Promise<ZipEntry[]> {
  using file = openFile(zip);
  const { size } = fstatSync(file.fd);
  // yauzl would refuse the whole zip for one bad name, so names are decoded here.
  const options = { decodeStrings: false, validateEntrySizes: false };
  const reader = await fromRandomAccessReaderPromise(new SyncReader(file.fd), size, options).catch(
    (error: NodeJS.ErrnoException) => {
      throw error.code ? error : new Error('its list of entries is missing, so it is cut off or no zip');
    },
  );
  if (reader.entryCount > MAX_ENTRIES) throw new Error(TOO_MANY);
  const entries: ZipEntry[] = [];
  for await (const entry of reader.eachEntry()) entries.push(describeEntry(zip, entry));
  return entries;
}

/** yauzl makes two tiny reads for each entry. A trip to the thread pool would cost many times the read. */
class SyncReader extends RandomAccessReader {
  constructor(private readonly fd: number) {
    super();
  }

  override read(
    buffer: Buffer,
    offset: number,
    length: number,
    position: number,
    done: (error: Error | null, bytesRead?: number) => void,
  ): void {
    try {
      process.nextTick(done, null, readSync(this.fd, buffer, offset, length, position));
    } catch (error) {
      process.nextTick(done, error);
    }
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
    deflated: entry.compressionMethod === DEFLATED && entry.compressedSize > 0,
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

// Every other entry keeps its bytes, even one that is encrypted, damaged, duplicated or has a hostile name.
import { createReadStream, createWriteStream } from 'node:fs';
import { rename, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { crc32, createDeflateRaw } from 'node:zlib';
import { type Entry, openPromise, type ZipFile } from 'yauzl';
import { CHUNK_BYTES } from './limits';
import { centralRecord, dataDescriptor, endRecords, localHeader, type ZipRecord } from './zip-records';

const UTF8_NAME = 0x800;
/** Twice as fast as the default, for a few percent in size. */
const DEFLATE_LEVEL = 4;

/** An entry's data, ready to be copied into a zip. */
export interface Packed extends Pick<
  ZipRecord,
  'compressionMethod' | 'crc32' | 'compressedSize' | 'uncompressedSize'
> {
  file: string;
}

export interface ZipChange {
  /** The entry's place in the zip's list. */
  index: number;
  /** Without it, the entry is dropped. */
  data?: Packed;
  /** Keeps that entry, and adds the data after it under this name. */
  addAs?: string;
}

/** Replaces `file` by its packed form. */
export async function packEntry(file: string, deflate: boolean, signal: AbortSignal): Promise<Packed> {
  const data = { file, compressionMethod: deflate ? 8 : 0, crc32: 0, uncompressedSize: 0 };
  async function* measured(): AsyncGenerator<Buffer> {
    for await (const chunk of createReadStream(file, { highWaterMark: CHUNK_BYTES })) {
      data.crc32 = crc32(chunk, data.crc32);
      data.uncompressedSize += chunk.length;
      yield chunk;
    }
  }
  const packed = createWriteStream(`${file}.packed`);
  const deflater = createDeflateRaw({ level: deflate ? DEFLATE_LEVEL : 0, chunkSize: CHUNK_BYTES });
  await (deflate ? pipeline(measured, deflater, packed, { signal }) : pipeline(measured, packed, { signal }));
  await rename(`${file}.packed`, file);
  return { ...data, compressedSize: (await stat(file)).size };
}

export async function rewriteZip(
  zip: string,
  changes: ZipChange[],
  target: string,
  signal: AbortSignal,
): Promise<void> {
  const reader = await openPromise(zip, {
    decodeStrings: false,
    validateEntrySizes: false,
    autoClose: false,
  });
  try {
    await pipeline(rewritten(zip, reader, changes), createWriteStream(target), { signal });
  } finally {
    reader.close();
  }
}

async function* rewritten(zip: string, reader: ZipFile, changes: ZipChange[]): AsyncGenerator<Buffer> {
  const changesAt = new Map<number, ZipChange[]>();
  for (const change of changes) changesAt.set(change.index, [...(changesAt.get(change.index) ?? []), change]);
  const directory: Buffer[] = [];
  let offset = 0;

  async function* write(record: ZipRecord, file: string, start: number): AsyncGenerator<Buffer> {
    const [header, descriptor] = [localHeader(record), dataDescriptor(record)];
    directory.push(centralRecord(record, offset));
    offset += header.length + record.compressedSize + descriptor.length;
    yield header;
    const end = start + record.compressedSize - 1;
    if (end >= start) yield* createReadStream(file, { start, end, highWaterMark: CHUNK_BYTES });
    yield descriptor;
  }

  let index = 0;
  for await (const entry of reader.eachEntry()) {
    // Several are added in the order of their names, whichever was ready first.
    const own = (changesAt.get(index++) ?? []).sort((a, b) => (a.addAs! < b.addAs! ? -1 : 1));
    if (own.every(({ addAs }) => addAs)) {
      const { fileDataStart } = await reader.readLocalFileHeaderPromise(entry, { minimal: true });
      yield* write(entry, zip, fileDataStart);
    }
    for (const change of own) if (change.data) yield* write(changed(entry, change), change.data.file, 0);
  }
  const list = Buffer.concat(directory);
  yield list;
  yield endRecords(directory.length, list.length, offset, Buffer.from(reader.comment));
}

function changed(entry: Entry, { data, addAs }: ZipChange): ZipRecord {
  const record = { ...entry, ...data, generalPurposeBitFlag: entry.generalPurposeBitFlag & UTF8_NAME };
  if (!addAs) return record;
  return { ...record, fileNameRaw: Buffer.from(addAs), generalPurposeBitFlag: UTF8_NAME, extraFields: [] };
}

// The records of a zip file, as sections 4.3 and 4.5.3 of PKWARE's APPNOTE lay them out.
import type { Entry } from 'yauzl';

export type ZipRecord = Pick<
  Entry,
  | 'versionMadeBy'
  | 'versionNeededToExtract'
  | 'generalPurposeBitFlag'
  | 'compressionMethod'
  | 'lastModFileTime'
  | 'lastModFileDate'
  | 'crc32'
  | 'compressedSize'
  | 'uncompressedSize'
  | 'internalFileAttributes'
  | 'externalFileAttributes'
  | 'fileNameRaw'
  | 'extraFields'
  | 'fileCommentRaw'
>;

/** In a field that is too narrow, its largest value says "see the zip64 record". */
const MAX_16 = 0xffff;
const MAX_32 = 0xffffffff;
const ZIP64_FIELD = 1;
const ZIP64_VERSION = 45;
const HAS_DESCRIPTOR = 0x8;

export function localHeader(record: ZipRecord): Buffer {
  const { fields, extra } = sharedFields(record, isLarge(record) ? sizesOf(record) : []);
  return Buffer.concat([u32(0x04034b50), fields, record.fileNameRaw, extra]);
}

/** Kept where the entry had one: the old encryption's password check depends on that flag. */
export function dataDescriptor(record: ZipRecord): Buffer {
  if (!(record.generalPurposeBitFlag & HAS_DESCRIPTOR)) return Buffer.alloc(0);
  const size = isLarge(record) ? u64 : u32;
  return Buffer.concat([u32(0x08074b50, record.crc32), size(record.compressedSize, record.uncompressedSize)]);
}

export function centralRecord(record: ZipRecord, offset: number): Buffer {
  const wide = [...(isLarge(record) ? sizesOf(record) : []), ...(offset >= MAX_32 ? [offset] : [])];
  const { fields, extra } = sharedFields(record, wide);
  return Buffer.concat([
    u32(0x02014b50),
    u16(record.versionMadeBy),
    fields,
    u16(record.fileCommentRaw.length, 0, record.internalFileAttributes),
    u32(record.externalFileAttributes, Math.min(offset, MAX_32)),
    record.fileNameRaw,
    extra,
    record.fileCommentRaw,
  ]);
}

/** What follows the central directory, which has `count` records and `size` bytes from `offset`. */
export function endRecords(count: number, size: number, offset: number, comment: Buffer): Buffer {
  const zip64 = [
    ...[
      u32(0x06064b50),
      u64(44),
      u16(ZIP64_VERSION, ZIP64_VERSION),
      u32(0, 0),
      u64(count, count, size, offset),
    ],
    ...[u32(0x07064b50, 0), u64(offset + size), u32(1)],
  ];
  return Buffer.concat([
    ...(count >= MAX_16 || size >= MAX_32 || offset >= MAX_32 ? zip64 : []),
    u32(0x06054b50),
    u16(0, 0, Math.min(count, MAX_16), Math.min(count, MAX_16)),
    u32(Math.min(size, MAX_32), Math.min(offset, MAX_32)),
    u16(comment.length),
    comment,
  ]);
}

/** The run of fields that both headers have, and the extra fields with `wide` in a new zip64 one. */
function sharedFields(record: ZipRecord, wide: number[]): { fields: Buffer; extra: Buffer } {
  const extraFields = record.extraFields.filter(({ id }) => id !== ZIP64_FIELD);
  if (wide.length > 0) extraFields.unshift({ id: ZIP64_FIELD, data: u64(...wide) });
  const extra = Buffer.concat(extraFields.flatMap(({ id, data }) => [u16(id, data.length), data]));
  const fields = Buffer.concat([
    u16(Math.max(record.versionNeededToExtract, wide.length > 0 ? ZIP64_VERSION : 0)),
    u16(
      record.generalPurposeBitFlag,
      record.compressionMethod,
      record.lastModFileTime,
      record.lastModFileDate,
    ),
    u32(record.crc32),
    isLarge(record) ? u32(MAX_32, MAX_32) : u32(record.compressedSize, record.uncompressedSize),
    u16(record.fileNameRaw.length, extra.length),
  ]);
  return { fields, extra };
}

function sizesOf({ uncompressedSize, compressedSize }: ZipRecord): number[] {
  return [uncompressedSize, compressedSize];
}

function isLarge(record: ZipRecord): boolean {
  return Math.max(...sizesOf(record)) >= MAX_32;
}

function littleEndian(width: number): (...values: number[]) => Buffer {
  return (...values) => {
    const bytes = Buffer.alloc(width * values.length);
    // Six bytes hold any size that a file can have.
    values.forEach((value, i) => bytes.writeUIntLE(value, width * i, Math.min(width, 6)));
    return bytes;
  };
}

const [u16, u32, u64] = [2, 4, 8].map(littleEndian);

// The layout of a perf.data file, as Linux's perf.data-file-format.txt gives it. simpleperf writes the same.
//
//   header │ event attributes │ records │ table of features │ features (build ids, …)
import type { FileHandle } from 'node:fs/promises';
import { CaptureError } from './capture-error';

export const Feature = {
  buildIds: 2,
  host: 3,
  arch: 6,
  commandLine: 11,
  events: 12,
  sampleTimes: 21,
  directory: 24,
  compressed: 27,
  clock: 29,
  simpleperfFiles: 128,
  simpleperfNotes: 129,
  simpleperfFiles2: 132,
} as const;

export const HEADER_SIZE = 104;
const MAGIC = 'PERFILE2';
const PIPE_HEADER_SIZE = 16;
const SECTION_SIZE = 16;
/** Where the header's fields stand. */
const At = { headerSize: 8, attributeSize: 16, attributes: 24, records: 40, featureBits: 72 } as const;

export interface Section {
  offset: number;
  size: number;
}

export interface PerfLayout {
  /** False if it was written to a pipe, or with -z. */
  isPlain: boolean;
  /** Of each event, followed by the section of its ids. */
  attributes: Section[];
  records: Section;
  features: Map<number, Section>;
}

/** Throws a CaptureError unless every part of the capture is there. */
export async function readLayout(file: FileHandle): Promise<PerfLayout> {
  const { size } = await file.stat();
  const within = (section: Section): Section => {
    const end = section.offset + section.size;
    if (end <= size) return section;
    throw new CaptureError(
      'unreadable',
      `The capture is ${size === 0 ? 'empty' : `cut off: it has ${size} bytes, and needs at least ${end}`}. ` +
        'Check that the disk had room and that the file was copied whole, then record again.',
    );
  };

  const start = await readSection(file, within({ offset: 0, size: PIPE_HEADER_SIZE }));
  checkMagic(start.toString('latin1', 0, MAGIC.length));
  if (start.readUInt32LE(At.headerSize) === PIPE_HEADER_SIZE) {
    const records = { offset: PIPE_HEADER_SIZE, size: size - PIPE_HEADER_SIZE };
    return { isPlain: false, attributes: [], records, features: new Map() };
  }

  const header = await readSection(file, within({ offset: 0, size: HEADER_SIZE }));
  const bits = Array.from({ length: 256 }, (_, bit) => bit).filter(
    (bit) => header[At.featureBits + (bit >> 3)] & (1 << (bit & 7)),
  );
  if (bits.includes(Feature.directory))
    throw unsupported('is one part of a folder', 'Record without --threads.');
  const records = within(sectionAt(header, At.records));
  if (records.size === 0) {
    throw new CaptureError(
      'unreadable',
      'The capture was never finished: the recorder was killed, ran out of disk, or is still running. ' +
        'Record again, and stop the recorder with SIGINT or SIGTERM, never SIGKILL.',
    );
  }
  const tableSection = within({ offset: records.offset + records.size, size: bits.length * SECTION_SIZE });
  const table = await readSection(file, tableSection);
  return {
    isPlain: !bits.includes(Feature.compressed),
    attributes: splitAttributes(
      within(sectionAt(header, At.attributes)),
      header.readUInt32LE(At.attributeSize),
    ),
    records,
    features: new Map(bits.map((bit, index) => [bit, within(sectionAt(table, index * SECTION_SIZE))])),
  };
}

/** What stands before and after the records of a plain capture. Its events are left to their feature. */
export function layOutAround(
  recordsSize: number,
  features: Map<number, Buffer>,
): { header: Buffer; tail: Buffer } {
  const header = Buffer.alloc(HEADER_SIZE);
  const table = Buffer.alloc(features.size * SECTION_SIZE);
  const tail: Buffer[] = [table];
  let end = HEADER_SIZE + recordsSize + table.length;
  const append = (bytes: Buffer): Buffer => {
    tail.push(bytes);
    end += bytes.length;
    return words(end - bytes.length, bytes.length);
  };
  for (const [index, [bit, bytes]] of [...features].sort(([a], [b]) => a - b).entries()) {
    header[At.featureBits + (bit >> 3)] |= 1 << (bit & 7);
    append(bytes).copy(table, index * SECTION_SIZE);
  }
  header.write(MAGIC);
  words(HEADER_SIZE).copy(header, At.headerSize);
  words(HEADER_SIZE, recordsSize).copy(header, At.records);
  return { header, tail: Buffer.concat(tail) };
}

export async function readSection(file: FileHandle, { offset, size }: Section): Promise<Buffer> {
  if (offset + size > Number.MAX_SAFE_INTEGER || size >= 2 ** 31)
    throw new RangeError('No section is so large');
  const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(size), 0, size, offset);
  return buffer.subarray(0, bytesRead);
}

export async function readFeature(
  file: FileHandle,
  { features }: PerfLayout,
  bit: number,
): Promise<Buffer | undefined> {
  const section = features.get(bit);
  return section && readSection(file, section);
}

/** As 64-bit numbers. */
export function words(...values: (number | bigint)[]): Buffer {
  const bytes = Buffer.allocUnsafe(values.length * 8);
  values.forEach((value, index) => bytes.writeBigUInt64LE(BigInt(value), index * 8));
  return bytes;
}

export function wordsIn(bytes: Buffer): bigint[] {
  return Array.from({ length: bytes.length >> 3 }, (_, index) => bytes.readBigUInt64LE(index * 8));
}

function splitAttributes({ offset, size }: Section, rowSize: number): Section[] {
  const count = rowSize > SECTION_SIZE ? Math.floor(size / rowSize) : 0;
  return Array.from({ length: count }, (_, row) => ({
    offset: offset + row * rowSize,
    size: rowSize,
  }));
}

function checkMagic(magic: string): void {
  if (magic === '2ELIFREP')
    throw unsupported('comes from a big-endian machine', 'Read it there with perf report.');
  if (magic !== MAGIC) {
    throw new CaptureError('unreadable', 'The file does not start as a perf.data does. Record again.');
  }
}

function unsupported(what: string, wayOut: string): CaptureError {
  return new CaptureError('unsupported-format', `The capture ${what}, which profsym can't import. ${wayOut}`);
}

export function sectionAt(bytes: Buffer, at: number): Section {
  return { offset: Number(bytes.readBigUInt64LE(at)), size: Number(bytes.readBigUInt64LE(at + 8)) };
}

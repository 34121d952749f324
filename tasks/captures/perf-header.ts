// The layout of a perf.data file, as Linux's perf.data-file-format.txt gives it. simpleperf writes the same.
//
//   header │ event attributes │ records │ table of features │ features (build ids, …)
import type { FileHandle } from 'node:fs/promises';
import { CaptureError } from './capture-error';

export const Feature = {
  buildIds: 2,
  arch: 6,
  directory: 24,
  compressed: 27,
  simpleperfFiles: 128,
  simpleperfFiles2: 132,
} as const;

const HEADER_SIZE = 104;
const PIPE_HEADER_SIZE = 16;
const ATTRIBUTES_AT = 24;
const RECORDS_AT = 40;
const FEATURE_BITS_AT = 72;
const SECTION_SIZE = 16;
/** In an event's attributes. */
const SAMPLE_TYPE_AT = 24;
const SAMPLE_STACK_USER = 1 << 13;

export interface Section {
  offset: number;
  size: number;
}

export interface PerfLayout {
  records: Section;
  features: Map<number, Section>;
  /** Whether samples hold a copy of the stack, which only the binaries can turn into frames. */
  needsUnwinding: boolean;
}

/** Throws a CaptureError unless every part of the capture is there, in a form that samply reads. */
export async function readLayout(file: FileHandle): Promise<PerfLayout> {
  const { size } = await file.stat();
  const cutOff = (expected: string): CaptureError =>
    new CaptureError(
      'unreadable',
      `The capture is ${size === 0 ? 'empty' : `cut off: it has ${size} bytes, and needs ${expected}`}. ` +
        'Check that the disk had room and that the file was copied whole, then record again.',
    );
  const within = (section: Section): Section => {
    if (section.offset + section.size > size) throw cutOff(`at least ${section.offset + section.size}`);
    return section;
  };

  const header = await readSection(file, { offset: 0, size: Math.min(size, HEADER_SIZE) });
  if (size >= PIPE_HEADER_SIZE) checkKind(header);
  if (size < HEADER_SIZE) throw cutOff(`${HEADER_SIZE} for its header alone`);

  const bits = Array.from({ length: 256 }, (_, bit) => bit).filter(
    (bit) => header[FEATURE_BITS_AT + (bit >> 3)] & (1 << (bit & 7)),
  );
  if (bits.includes(Feature.compressed)) {
    throw unsupported('is compressed', 'Record without -z.');
  }
  if (bits.includes(Feature.directory)) {
    throw unsupported('is one part of a folder', 'Record without --threads.');
  }
  const records = within(sectionAt(header, RECORDS_AT));
  if (records.size === 0) {
    throw new CaptureError(
      'unreadable',
      'The capture was never finished: the recorder was killed, ran out of disk, or is still running. ' +
        'Record again, and stop the recorder with SIGINT or SIGTERM, never SIGKILL.',
    );
  }
  const tableSection = within({ offset: records.offset + records.size, size: bits.length * SECTION_SIZE });
  const table = await readSection(file, tableSection);
  const features = new Map(bits.map((bit, index) => [bit, within(sectionAt(table, index * SECTION_SIZE))]));
  const sampleType = within({ offset: sectionAt(header, ATTRIBUTES_AT).offset + SAMPLE_TYPE_AT, size: 4 });
  const needsUnwinding = ((await readSection(file, sampleType)).readUInt32LE() & SAMPLE_STACK_USER) !== 0;
  return { records, features, needsUnwinding };
}

export async function readSection(file: FileHandle, { offset, size }: Section): Promise<Buffer> {
  const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(size), 0, size, offset);
  return buffer.subarray(0, bytesRead);
}

function checkKind(header: Buffer): void {
  const magic = header.toString('latin1', 0, 8);
  if (magic === '2ELIFREP') {
    throw unsupported('comes from a big-endian machine', 'Read it there with perf report.');
  }
  if (magic !== 'PERFILE2') {
    throw new CaptureError('unreadable', 'The file does not start as a perf.data does. Record again.');
  }
  if (header.readUInt32LE(8) === PIPE_HEADER_SIZE) {
    throw unsupported('was written to a pipe', 'Record with -o FILE.');
  }
}

function unsupported(what: string, wayOut: string): CaptureError {
  return new CaptureError('unsupported-format', `The capture ${what}, which profsym can't import. ${wayOut}`);
}

function sectionAt(bytes: Buffer, at: number): Section {
  return { offset: Number(bytes.readBigUInt64LE(at)), size: Number(bytes.readBigUInt64LE(at + 8)) };
}

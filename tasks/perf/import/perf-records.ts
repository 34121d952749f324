// A record is a type (u32), flags (u16) and its size (u16), then its fields. See Linux's perf_event.h.
import type { FileHandle } from 'node:fs/promises';
import { cString } from '../../binaries/bytes';
import { CaptureError } from './capture-error';
import { readSection, type Section } from './perf-header';

export const RecordType = {
  mmap: 1,
  lost: 2,
  name: 3,
  exit: 4,
  fork: 7,
  sample: 9,
  mmap2: 10,
  lostSamples: 13,
  switch: 14,
  switchCpuWide: 15,
  /** The kernel writes the types below this one. */
  firstOfPerf: 64,
  attributes: 64,
  tracingData: 66,
  buildId: 67,
  finishedRound: 68,
  auxtrace: 71,
  feature: 80,
  compressed: 81,
  compressed2: 83,
} as const;
/** The records that samply needs besides the samples. */
export const TELLS_OF_THREADS = new Set<number>(
  (['mmap', 'mmap2', 'name', 'fork', 'exit', 'switch', 'switchCpuWide'] as const).map(
    (name) => RecordType[name],
  ),
);
/** The address is followed by the length and the offset. A build id takes the place of the inode. */
export const Mmap2At = {
  address: 16,
  idSize: 40,
  buildId: 44,
  inode: 48,
  generation: 56,
  protection: 64,
  path: 72,
} as const;
const BUILD_ID_PATH_AT = 36;

export const Flags = {
  cpuMode: 7,
  user: 2,
  dataMapping: 1 << 13,
  mmapBuildId: 1 << 14,
  buildIdSize: 1 << 15,
  filteredOut: 1 << 15,
} as const;
const RECORD_HEADER_SIZE = 8;
export const PROT_EXEC = 4;
export const LONGEST_BUILD_ID = 20;
/** Small, because a compressed chunk can grow a hundredfold before anything else gets a turn. */
const CHUNK_SIZE = 1 << 19;

export interface MappingRecord {
  path: string;
  pid: number;
  address: bigint;
  length: number;
  offset: number;
  buildId?: string;
  inode?: bigint;
  generation?: number;
}

/** `at` is the record's place in the file. */
export async function forEachRecord(
  file: FileHandle,
  section: Section,
  signal: AbortSignal,
  visit: (type: number, record: Buffer, at: number) => void,
): Promise<void> {
  const end = section.offset + section.size;
  for (let at = section.offset; at < end;) {
    signal.throwIfAborted();
    const start = at;
    const chunk = await readSection(file, { offset: start, size: Math.min(CHUNK_SIZE, end - start) });
    while (at - start + RECORD_HEADER_SIZE <= chunk.length) {
      const type = chunk.readUInt32LE(at - start);
      const size = chunk.readUInt16LE(at - start + 6);
      if (size < RECORD_HEADER_SIZE || at - start + size > chunk.length) break;
      const record = chunk.subarray(at - start, at - start + size);
      visit(type, record, at);
      at += size + attachedSize(type, record);
    }
    if (at === start) {
      throw new CaptureError(
        'unreadable',
        `The capture is cut off or damaged at byte ${at}. Copy or record it again.`,
      );
    }
  }
}

/** How many of these bytes are whole records. */
export function wholeRecords(bytes: Buffer): number {
  let at = 0;
  while (at + RECORD_HEADER_SIZE <= bytes.length) {
    // A record that is too short is passed on, for `forEachRecord` to refuse.
    const size = Math.max(bytes.readUInt16LE(at + 6), RECORD_HEADER_SIZE);
    if (at + size > bytes.length) break;
    at += size;
  }
  return at;
}

/** Trace data follows its record, outside the record's size. */
function attachedSize(type: number, record: Buffer): number {
  if (type === RecordType.auxtrace) return readNumber(record, 8);
  // Old simpleperf has the same type, with the data inside.
  return type === RecordType.tracingData && record.length <= 16 ? record.readUInt32LE(8) : 0;
}

/** In a record of either type of mapping. */
export const pathAt = (type: number): number => (type === RecordType.mmap ? 40 : Mmap2At.path);

export function mapsCode(type: number, record: Buffer): boolean {
  if (type === RecordType.mmap) return !(record.readUInt16LE(4) & Flags.dataMapping);
  return (record.readUInt32LE(Mmap2At.protection) & PROT_EXEC) !== 0;
}

/** Undefined unless the record maps a file's code into a process. */
export function readCodeMapping(type: number, record: Buffer): MappingRecord | undefined {
  if (type !== RecordType.mmap && type !== RecordType.mmap2) return undefined;
  const flags = record.readUInt16LE(4);
  if (record.length <= pathAt(type) || (flags & Flags.cpuMode) !== Flags.user) return undefined;
  const path = cString(record, pathAt(type));
  // Memory that is no file is called "//anon", "[vdso]" and the like.
  if (!mapsCode(type, record) || !/^\/[^/]/.test(path)) return undefined;

  const mapping = {
    path,
    pid: record.readInt32LE(8),
    address: record.readBigUInt64LE(Mmap2At.address),
    length: readNumber(record, Mmap2At.address + 8),
    offset: readNumber(record, Mmap2At.address + 16),
  };
  if (type === RecordType.mmap) return mapping;
  if (!(flags & Flags.mmapBuildId)) {
    const generation = record.readUInt32LE(Mmap2At.generation);
    return { ...mapping, inode: record.readBigUInt64LE(Mmap2At.inode), generation };
  }
  const idSize = Math.min(record[Mmap2At.idSize], LONGEST_BUILD_ID);
  return {
    ...mapping,
    buildId: record.toString('hex', Mmap2At.buildId, Mmap2At.buildId + idSize) || undefined,
  };
}

export function readBuildId(record: Buffer): { path: string; buildId?: string } {
  const padded = record.toString('hex', 12, 12 + LONGEST_BUILD_ID);
  // simpleperf and older perf give no size, and fill a shorter id up with zeros.
  const hasSize = record.readUInt16LE(4) & Flags.buildIdSize;
  const buildId = hasSize ? padded.slice(0, record[32] * 2) : padded.replace(/(0{8})+$/, '');
  return { path: cString(record, BUILD_ID_PATH_AT), buildId: buildId || undefined };
}

export function readLostCount(type: number, record: Buffer): number {
  if (type === RecordType.lost) return readNumber(record, 16);
  return record.readUInt16LE(4) & Flags.filteredOut ? 0 : readNumber(record, 8);
}

function readNumber(record: Buffer, at: number): number {
  return at + 8 <= record.length ? Number(record.readBigUInt64LE(at)) : 0;
}

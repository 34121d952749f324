// Reads from a perf.data file which code it mapped. The samples themselves are samply's business.
import { type FileHandle, open } from 'node:fs/promises';
import { CaptureError } from './capture-error';
import { Feature, type PerfLayout, readLayout, readSection, type Section } from './perf-header';

const RecordType = { mmap: 1, lost: 2, sample: 9, mmap2: 10, auxtrace: 71 } as const;
const Misc = {
  cpuMode: 7,
  user: 2,
  dataMapping: 1 << 13,
  mmapBuildId: 1 << 14,
  buildIdSize: 1 << 15,
} as const;
const RECORD_HEADER_SIZE = 8;
const PROT_EXEC = 4;
const LONGEST_BUILD_ID = 20;
const CHUNK_SIZE = 4 << 20;

export interface CodeMapping {
  length: number;
  /** Where in the capture the mapping's offset into its file stands, and that offset. */
  offsetAt: number;
  offset: number;
}

export interface MappedFile {
  /** As on the machine that recorded it. Not to be trusted. */
  path: string;
  /** perf notes it only for a file in which a sample fell, unless it ran with --buildid-all. */
  buildId?: string;
  /** simpleperf saves the names of a file's sampled functions. */
  hasNames: boolean;
  /** Each place in the capture where `path` stands. */
  pathAt: number[];
  mappings: CodeMapping[];
}

export interface PerfData {
  files: MappedFile[];
  samples: number;
  lostSamples: number;
}

/** Throws a CaptureError if the capture is cut off or damaged: samply would stop there without a word. */
export async function readPerfData(capture: string, signal: AbortSignal): Promise<PerfData> {
  const file = await open(capture);
  try {
    const layout = await readLayout(file);
    const listed = await readBuildIds(file, layout);
    const named = await readNameTables(file, layout);
    const files = new Map<string, MappedFile>();
    const totals = { samples: 0, lostSamples: 0 };

    await forEachRecord(file, layout.records, signal, (type, record, at) => {
      if (type === RecordType.sample) totals.samples++;
      if (type === RecordType.lost && record.length >= 24) totals.lostSamples += readNumber(record, 16);
      const found =
        type === RecordType.mmap || type === RecordType.mmap2 ? readMapping(type, record) : undefined;
      if (!found) return;
      const { path, pathAt, buildId = listed.get(path)?.buildId } = found;
      const key = `${buildId}/${path}`;
      if (!files.has(key)) {
        const hasNames = named.some((table) => table.includes(path));
        files.set(key, {
          path,
          buildId,
          hasNames,
          pathAt: [...(listed.get(path)?.pathAt ?? [])],
          mappings: [],
        });
      }
      const mapped = files.get(key)!;
      mapped.pathAt.push(at + pathAt);
      mapped.mappings.push({
        length: readNumber(record, 24),
        offset: readNumber(record, 32),
        offsetAt: at + 32,
      });
    });
    return { files: [...files.values()], ...totals };
  } finally {
    await file.close();
  }
}

/** Undefined unless the record maps a file's code into a process. */
function readMapping(
  type: number,
  record: Buffer,
): { path: string; pathAt: number; buildId?: string } | undefined {
  const misc = record.readUInt16LE(4);
  const pathAt = type === RecordType.mmap ? 40 : 72;
  if (record.length <= pathAt || (misc & Misc.cpuMode) !== Misc.user) return undefined;
  const isCode = type === RecordType.mmap ? !(misc & Misc.dataMapping) : record.readUInt32LE(64) & PROT_EXEC;
  const path = readString(record, pathAt);
  // Memory that is no file is called "//anon", "[vdso]" and the like.
  if (!isCode || !/^\/[^/]/.test(path)) return undefined;
  const idSize =
    type === RecordType.mmap2 && misc & Misc.mmapBuildId ? Math.min(record[40], LONGEST_BUILD_ID) : 0;
  return { path, pathAt, buildId: record.toString('hex', 44, 44 + idSize) || undefined };
}

async function readBuildIds(
  file: FileHandle,
  { features }: PerfLayout,
): Promise<Map<string, { buildId?: string; pathAt: number[] }>> {
  const listed = new Map<string, { buildId?: string; pathAt: number[] }>();
  const section = features.get(Feature.buildIds);
  if (!section) return listed;
  await forEachRecord(file, section, undefined, (_type, record, at) => {
    const padded = record.toString('hex', 12, 12 + LONGEST_BUILD_ID);
    // simpleperf and older perf give no size, and fill a shorter id up with zeros.
    const hasSize = record.readUInt16LE(4) & Misc.buildIdSize;
    const buildId = hasSize ? padded.slice(0, record[32] * 2) : padded.replace(/(0{8})+$/, '');
    const path = readString(record, 36);
    listed.set(path, {
      buildId: buildId || undefined,
      pathAt: [...(listed.get(path)?.pathAt ?? []), at + 36],
    });
  });
  return listed;
}

function readNameTables(file: FileHandle, { features }: PerfLayout): Promise<Buffer[]> {
  const sections = [Feature.simpleperfFiles, Feature.simpleperfFiles2].flatMap(
    (bit) => features.get(bit) ?? [],
  );
  return Promise.all(sections.map((section) => readSection(file, section)));
}

async function forEachRecord(
  file: FileHandle,
  section: Section,
  signal: AbortSignal | undefined,
  visit: (type: number, record: Buffer, at: number) => void,
): Promise<void> {
  const end = section.offset + section.size;
  for (let at = section.offset; at < end;) {
    signal?.throwIfAborted();
    const start = at;
    const chunk = await readSection(file, { offset: start, size: Math.min(CHUNK_SIZE, end - start) });
    while (at - start + RECORD_HEADER_SIZE <= chunk.length) {
      const type = chunk.readUInt32LE(at - start);
      const size = chunk.readUInt16LE(at - start + 6);
      if (size < RECORD_HEADER_SIZE || at - start + size > chunk.length) break;
      const record = chunk.subarray(at - start, at - start + size);
      visit(type, record, at);
      // A hardware trace follows its record, outside the record's size.
      at += size + (type === RecordType.auxtrace && size >= 16 ? readNumber(record, 8) : 0);
    }
    if (at === start) {
      throw new CaptureError('unreadable', `The capture is damaged at byte ${at}. Copy or record it again.`);
    }
  }
}

function readNumber(bytes: Buffer, at: number): number {
  return Number(bytes.readBigUInt64LE(at));
}

function readString(bytes: Buffer, at: number): string {
  const end = bytes.indexOf(0, at);
  return bytes.toString('utf8', at, end < 0 ? bytes.length : end);
}

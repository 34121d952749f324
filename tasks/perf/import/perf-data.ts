// Reads from a perf.data file which code it mapped. The samples themselves are samply's business.
import { type FileHandle, open } from 'node:fs/promises';
import { cString } from '../../binaries/bytes';
import { CaptureError } from './capture-error';
import { Feature, type PerfLayout, readLayout, readSection } from './perf-header';
import * as records from './perf-records';

/** In an event's attributes. */
const SAMPLE_TYPE_AT = 24;
const SampleType = { callChain: 1 << 5, userStack: 1 << 13 } as const;

export interface CodeMapping {
  /** Where in the capture its record stands. */
  at: number;
  address: bigint;
  length: number;
  /** Into its file. */
  offset: number;
}

export interface MappedFile {
  /** As on the machine that recorded it. Not to be trusted. */
  path: string;
  /** perf notes it only for a file in which a sample fell, unless it ran with --buildid-all. */
  buildId?: string;
  inode?: number;
  /** simpleperf saves the names of a file's sampled functions, and samply then never reads the file. */
  hasNames: boolean;
  /** Each place in the capture where `path` stands. */
  pathAt: number[];
  mappings: CodeMapping[];
}

export interface PerfData {
  files: MappedFile[];
  /** What a sample holds of its callers. Only the binaries can turn a `stack-dump` into frames. */
  callers: 'stack-dump' | 'frame-pointers' | 'unwound' | 'none';
  /** As uname gives it. */
  arch?: string;
  samples: number;
  lostSamples: number;
}

type Listed = Pick<MappedFile, 'buildId' | 'pathAt'>;

/** Throws a CaptureError if the capture is cut off or damaged: samply would stop there without a word. */
export async function readPerfData(capture: string, signal: AbortSignal): Promise<PerfData> {
  const file = await open(capture);
  try {
    const layout = await readLayout(file);
    const listed = await readBuildIds(file, layout, signal);
    const nameTables = await readNameTables(file, layout);
    const files = new Map<string, MappedFile>();
    const totals = { samples: 0, lostSamples: 0 };

    await records.forEachRecord(file, layout.records, signal, (type, record, at) => {
      if (type === records.RecordType.sample) totals.samples++;
      if (type === records.RecordType.lost) totals.lostSamples += records.readLostCount(record);
      const mapping = records.readCodeMapping(type, record);
      if (!mapping) return;
      const { path, inode, address, length, offset, buildId = listed.get(path)?.buildId } = mapping;
      const key = `${buildId}/${path}`;
      let mapped = files.get(key);
      if (!mapped) {
        const hasNames = nameTables.some((table) => table.includes(path));
        const pathAt = [...(listed.get(path)?.pathAt ?? [])];
        files.set(key, (mapped = { path, buildId, inode, hasNames, pathAt, mappings: [] }));
      }
      mapped.pathAt.push(at + mapping.pathAt);
      mapped.mappings.push({ at, address, length, offset });
    });
    return {
      files: [...files.values()],
      callers: await readCallers(file, layout),
      arch: await readArch(file, layout),
      ...totals,
    };
  } finally {
    await file.close();
  }
}

async function readBuildIds(
  file: FileHandle,
  { features }: PerfLayout,
  signal: AbortSignal,
): Promise<Map<string, Listed>> {
  const listed = new Map<string, Listed>();
  const section = features.get(Feature.buildIds) ?? { offset: 0, size: 0 };
  await records.forEachRecord(file, section, signal, (_type, record, at) => {
    const { path, buildId } = records.readBuildId(record);
    listed.set(path, {
      buildId,
      pathAt: [...(listed.get(path)?.pathAt ?? []), at + records.BUILD_ID_PATH_AT],
    });
  });
  return listed;
}

async function readCallers(
  file: FileHandle,
  { attributes, features }: PerfLayout,
): Promise<PerfData['callers']> {
  if (attributes.length === 0)
    throw new CaptureError('unreadable', 'The capture lists no event. Record again.');
  const sampleType = (await readSection(file, attributes[0])).readUInt32LE(SAMPLE_TYPE_AT);
  if (!(sampleType & SampleType.callChain)) return 'none';
  // simpleperf unwinds as it records, and then saves the names of the frames.
  if (features.has(Feature.simpleperfFiles) || features.has(Feature.simpleperfFiles2)) return 'unwound';
  return sampleType & SampleType.userStack ? 'stack-dump' : 'frame-pointers';
}

async function readArch(file: FileHandle, { features }: PerfLayout): Promise<string | undefined> {
  const section = features.get(Feature.arch);
  // The text follows its length.
  return section && cString(await readSection(file, section), 4);
}

function readNameTables(file: FileHandle, { features }: PerfLayout): Promise<Buffer[]> {
  const sections = [Feature.simpleperfFiles, Feature.simpleperfFiles2].flatMap(
    (bit) => features.get(bit) ?? [],
  );
  return Promise.all(sections.map((section) => readSection(file, section)));
}

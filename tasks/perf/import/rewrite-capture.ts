// `perf record -o -` can't seek, so it sends as records what a file has in sections of its own.
// `perf record -z` packs the kernel's records into one zstd stream, and cuts that into records.
import type { FileHandle } from 'node:fs/promises';
import { Decompress } from 'fzstd';
import { CaptureError } from './capture-error';
import { writeCapture } from './capture-writer';
import { type Described, idsIn, writeDescriptions } from './perf-events';
import { Feature, type PerfLayout, readSection } from './perf-header';
import { forEachRecord, RecordType, wholeRecords } from './perf-records';

/** Writes a piped or compressed capture as a plain one, with all that the import reads. */
export function rewriteCapture(
  file: FileHandle,
  layout: PerfLayout,
  target: string,
  signal: AbortSignal,
): Promise<void> {
  return writeCapture(target, async (write) => {
    const unpack = unpacker(write);
    return readFeatures(file, layout, signal, (type, record) => {
      if (type < RecordType.firstOfPerf || type === RecordType.finishedRound) write(record);
      else if (type === RecordType.compressed) unpack(record.subarray(8));
      else if (type === RecordType.compressed2) unpack(record.subarray(16, 16 + record.readUInt32LE(8)));
    });
  });
}

/** Gathers the features from their sections and from records. `visit` gets the other records. */
async function readFeatures(
  file: FileHandle,
  layout: PerfLayout,
  signal: AbortSignal,
  visit: (type: number, record: Buffer) => void,
): Promise<Map<number, Buffer>> {
  const features = new Map<number, Buffer>();
  for (const [bit, section] of layout.features) features.set(bit, await readSection(file, section));
  const addToFeature = (bit: number, bytes: Buffer): void =>
    void features.set(bit, Buffer.concat([features.get(bit) ?? Buffer.alloc(0), bytes]));
  const events: Described[] = [];

  await forEachRecord(file, layout.records, signal, (type, record) => {
    if (type === RecordType.attributes) {
      const idsAt = 8 + record.readUInt32LE(12);
      events.push({ attributes: record.subarray(8, idsAt), name: '', ids: idsIn(record.subarray(idsAt)) });
    } else if (type === RecordType.buildId) addToFeature(Feature.buildIds, record);
    else if (type === RecordType.feature && record.length > 16) addToFeature(record[8], record.subarray(16));
    else visit(type, record);
  });
  features.delete(Feature.compressed);
  if (!features.has(Feature.events)) features.set(Feature.events, writeDescriptions(events));
  return features;
}

/** Passes on only whole records, so that one of perf's own never lands inside one of the kernel's. */
function unpacker(write: (records: Buffer) => void): (packed: Buffer) => void {
  let pieces: Uint8Array[] = [];
  const stream = new Decompress((piece) => pieces.push(piece));
  return (packed) => {
    try {
      stream.push(packed);
    } catch {
      throw new CaptureError(
        'unreadable',
        "The capture's compressed data is damaged. Copy or record it again.",
      );
    }
    const bytes = Buffer.concat(pieces);
    const length = wholeRecords(bytes);
    write(bytes.subarray(0, length));
    pieces = [bytes.subarray(length)];
  };
}

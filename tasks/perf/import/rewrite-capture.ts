// `perf record -o -` can't seek, so it sends as records what a file has in sections of its own.
// `perf record -z` packs the kernel's records into one zstd stream, and cuts that into records.
import { writeFileSync } from 'node:fs';
import { type FileHandle, open } from 'node:fs/promises';
import { Decompress } from 'fzstd';
import { CaptureError } from './capture-error';
import { Feature, HEADER_SIZE, layOutAround, type PerfLayout, readSection } from './perf-header';
import { forEachRecord, RecordType, wholeRecords } from './perf-records';

/** Writes a piped or compressed capture as a plain one, with all that samply reads. */
export async function rewriteCapture(
  file: FileHandle,
  layout: PerfLayout,
  target: string,
  signal: AbortSignal,
): Promise<void> {
  const attributes = await Promise.all(layout.attributes.map((section) => readSection(file, section)));
  const features = new Map<number, Buffer>();
  for (const [bit, section] of layout.features) features.set(bit, await readSection(file, section));
  const addToFeature = (bit: number, bytes: Buffer): void =>
    void features.set(bit, Buffer.concat([features.get(bit) ?? Buffer.alloc(0), bytes]));

  const output = await open(target, 'w', 0o600);
  try {
    await output.write(Buffer.alloc(HEADER_SIZE));
    let recordsSize = 0;
    const write = (bytes: Buffer): void => {
      writeFileSync(output.fd, bytes);
      recordsSize += bytes.length;
    };
    const unpack = unpacker(write);
    await forEachRecord(file, layout.records, signal, (type, record) => {
      if (type < RecordType.firstOfPerf || type === RecordType.finishedRound) write(record);
      else if (type === RecordType.compressed) unpack(record.subarray(8));
      else if (type === RecordType.compressed2) unpack(record.subarray(16, 16 + record.readUInt32LE(8)));
      else if (type === RecordType.attributes)
        attributes.push(record.subarray(8, 8 + record.readUInt32LE(12)));
      else if (type === RecordType.buildId) addToFeature(Feature.buildIds, record);
      else if (type === RecordType.feature && record.length > 16)
        addToFeature(record[8], record.subarray(16));
    });
    features.delete(Feature.compressed);
    const { header, tail } = layOutAround(recordsSize, attributes, features);
    await output.writeFile(tail);
    await output.write(header, 0, header.length, 0);
  } finally {
    await output.close();
  }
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

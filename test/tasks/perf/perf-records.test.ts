import { open } from 'node:fs/promises';
import path from 'node:path';
import { forEachRecord, RecordType } from '../../../tasks/perf/import/perf-records';
import { tempDir } from '../../support/temp';

/** A record of `size` bytes whose first field is 24, then `attached` more bytes. */
function record(type, size, attached = 0) {
  const bytes = Buffer.alloc(size + attached);
  bytes.writeUInt32LE(type);
  bytes.writeUInt16LE(size, 6);
  bytes.writeUInt32LE(24, 8);
  return bytes;
}

test.each([
  ["a pipe's tracing data", record(RecordType.tracingData, 12, 24)],
  ["old simpleperf's tracing data", record(RecordType.tracingData, 36)],
  ['a hardware trace', record(RecordType.auxtrace, 48, 24)],
])('the record after %s is found', async (_, first) => {
  const bytes = Buffer.concat([first, record(RecordType.sample, 16)]);
  const file = await open(path.join(tempDir({ bytes }), 'bytes'));
  const places = [];
  const { signal } = new AbortController();
  await forEachRecord(file, { offset: 0, size: bytes.length }, signal, (_type, _record, at) =>
    places.push(at),
  );
  await file.close();
  expect(places).toEqual([0, first.length]);
});

import { closeSync, openSync, writeSync } from 'node:fs';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import fc from 'fast-check';
import { ZipFile } from 'yazl';
import { listZip } from '../../../tasks/archives/zip';
import { packEntry, rewriteZip } from '../../../tasks/archives/rewrite-zip';
import { centralRecord, endRecords, localHeader } from '../../../tasks/archives/zip-records';
import { read, unzip } from '../../support/runs';
import { tempDir } from '../../support/temp';

const { signal } = new AbortController();
const bytes = fc.uint8Array({ maxLength: 300 }).map((array) => Buffer.from(array));

test('any mix of kept, replaced and added entries reads back', async () => {
  const entry = fc.record({
    content: bytes,
    compress: fc.boolean(),
    forceZip64Format: fc.boolean(),
    streamed: fc.boolean(),
    change: fc.option(fc.record({ content: bytes, add: fc.boolean() })),
  });
  const property = fc.asyncProperty(fc.array(entry, { maxLength: 5 }), async (entries) => {
    const files = entries.flatMap(({ content, change }, i) => [
      [`old${i}`, content],
      [`new${i}`, change?.content ?? ''],
    ]);
    const parts = tempDir(Object.fromEntries(files));
    const [zip, expected, changes] = [new ZipFile(), {}, []];
    for (const [index, { content, streamed, change, ...options }] of entries.entries()) {
      // Only a streamed entry has a data descriptor.
      if (streamed) zip.addFile(path.join(parts, `old${index}`), `é${index}`, options);
      else zip.addBuffer(content, `é${index}`, options);
      expected[`é${index}`] = content;
      if (!change) continue;
      const data = await packEntry(path.join(parts, `new${index}`), options.compress, signal);
      changes.push({ index, data, addAs: change.add ? `ü${index}` : undefined });
      expected[`${change.add ? 'ü' : 'é'}${index}`] = change.content;
    }
    zip.end({ comment: 'a comment' });
    const dir = tempDir({ 'in.zip': await buffer(zip.outputStream) });
    await rewriteZip(path.join(dir, 'in.zip'), changes, path.join(dir, 'out.zip'), signal);
    expect(Object.entries(await unzip(path.join(dir, 'out.zip')))).toEqual(Object.entries(expected));
    expect(read(dir, 'out.zip').toString('latin1')).toMatch(/a comment$/);
  });
  await fc.assert(property, { seed: 7, numRuns: 40 });
});

test('sizes and offsets beyond 4 GB are written as zip64', async () => {
  const record = (name, size) => ({
    ...{ versionMadeBy: 20, versionNeededToExtract: 20, generalPurposeBitFlag: 0, compressionMethod: 0 },
    ...{ lastModFileTime: 0, lastModFileDate: 33, internalFileAttributes: 0, externalFileAttributes: 0 },
    ...{ crc32: 0, compressedSize: size, uncompressedSize: size },
    ...{ fileNameRaw: Buffer.from(name), extraFields: [], fileCommentRaw: Buffer.alloc(0) },
  });
  const [large, after] = [record('large', 5e9), record('after', 0)];
  const afterAt = localHeader(large).length + 5e9;
  const list = Buffer.concat([centralRecord(large, 0), centralRecord(after, afterAt)]);
  const end = endRecords(2, list.length, afterAt + localHeader(after).length, Buffer.alloc(0));

  // The 5 GB are a hole in the file.
  const file = path.join(tempDir(), 'large.zip');
  const fd = openSync(file, 'w');
  writeSync(fd, localHeader(large));
  const tail = Buffer.concat([localHeader(after), list, end]);
  writeSync(fd, tail, 0, tail.length, afterAt);
  closeSync(fd);
  expect(await listZip(file)).toMatchObject([
    { name: 'large', size: 5e9, compressedSize: 5e9, headerOffset: 0 },
    { name: 'after', size: 0, headerOffset: afterAt },
  ]);
});

import { closeSync, existsSync, openSync, readFileSync, writeSync } from 'node:fs';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import fc from 'fast-check';
import { extractZipEntry, listZip, readZipEntry } from '../../../tasks/archives/zip';
import { tempDir } from '../../support/temp';
import { fileWith, zipBytes } from '../symbols/support';

const TEXT = 'a line of text\n'.repeat(200);
const entriesOf = (bytes) => listZip(fileWith('a.zip', bytes));
const contentOf = async (entry) => (await buffer(readZipEntry(entry))).toString();

test.each([{ compress: true }, { compress: false }, { forceZip64Format: true }])(
  'entries made with %j come back whole',
  async (options) => {
    const files = { 'dir/é ü.txt': TEXT, empty: '', large: TEXT.repeat(1000) };
    const entries = await entriesOf(await zipBytes(files, options));
    const read = await Promise.all(entries.map(async (entry) => [entry.name, await contentOf(entry)]));
    expect(Object.fromEntries(read)).toEqual(files);
  },
);

test.each(['../evil.txt', '/a/evil.txt', 'C:/evil.txt', '..\\evil.txt', 'a/../../b.c'])(
  'the entry %s is refused, and the rest is read',
  async (name) => {
    const bytes = await zipBytes({ 'xx/evil.txt': TEXT, good: TEXT });
    const [bad, good] = await entriesOf(
      Buffer.from(bytes.toString('latin1').replaceAll('xx/evil.txt', name), 'latin1'),
    );
    await expect(contentOf(bad)).rejects.toThrow('points outside');
    expect(await contentOf(good)).toBe(TEXT);
  },
);

test.each([
  [true, 1],
  [false, 1],
  [true, 100],
  [false, 100],
])('a wrong checksum leaves no file (compressed: %s, copies: %d)', async (compress, copies) => {
  const [entry] = await entriesOf(await zipBytes({ a: TEXT.repeat(copies) }, { compress }));
  const target = path.join(tempDir(), 'a');
  await expect(extractZipEntry({ ...entry, crc32: 1 }, target)).rejects.toThrow(/check/);
  expect(existsSync(target)).toBe(false);
});

test('an entry that is larger than it says is stopped', async () => {
  const [entry] = await entriesOf(await zipBytes({ a: TEXT.repeat(1000) }));
  await expect(contentOf({ ...entry, size: 200_000 })).rejects.toThrow('larger than the zip says');
  await expect(contentOf({ ...entry, size: 100 })).rejects.toThrow('damaged');
});

test('an entry beyond the size limit is refused unread', async () => {
  const bytes = await zipBytes({ a: TEXT }, { forceZip64Format: true });
  bytes.writeBigUInt64LE(17n << 30n, bytes.lastIndexOf(Buffer.from('01001800', 'hex')) + 4);
  const [entry] = await entriesOf(bytes);
  await expect(contentOf(entry)).rejects.toThrow('limit of 16 GiB');
});

test('a cut-off zip is refused as a whole', async () => {
  const bytes = await zipBytes({ a: TEXT });
  await expect(entriesOf(bytes.subarray(0, -30))).rejects.toThrow('cut off');
});

test('an entry that lies beyond 4 GB is read', async () => {
  const gap = 5n << 30n;
  const bytes = await zipBytes({ far: TEXT }, { forceZip64Format: true });
  const directory = bytes.indexOf('PK\x01\x02');
  const end = bytes.lastIndexOf('PK\x05\x06');
  bytes.writeBigUInt64LE(gap, bytes.lastIndexOf(Buffer.from('01001800', 'hex')) + 20);
  // The zip64 end record and its locator, which say where the directory and that record are.
  const records = Buffer.alloc(76);
  records.write('PK\x06\x06');
  records.writeBigUInt64LE(1n, 32);
  records.writeBigUInt64LE(gap + BigInt(directory), 48);
  records.write('PK\x06\x07', 56);
  records.writeBigUInt64LE(gap + BigInt(end), 64);
  const tail = Buffer.concat([bytes.subarray(0, end), records, bytes.subarray(end)]);

  const zip = path.join(tempDir(), 'sparse.zip');
  const fd = openSync(zip, 'w');
  writeSync(fd, tail, 0, tail.length, Number(gap));
  closeSync(fd);
  const [entry] = await listZip(zip);
  await extractZipEntry(entry, `${zip}.out`);
  expect([entry.headerOffset, readFileSync(`${zip}.out`, 'utf8')]).toEqual([Number(gap), TEXT]);
});

test.each([1, 50])('a changed byte gives an error or the true content (copies: %d)', async (copies) => {
  const text = TEXT.repeat(copies);
  const bytes = await zipBytes({ a: text });
  const change = fc.tuple(fc.nat(bytes.length - 1), fc.integer({ min: 1, max: 255 }));
  await fc.assert(
    fc.asyncProperty(change, async ([at, mask]) => {
      const changed = Buffer.from(bytes);
      changed[at] ^= mask;
      for (const entry of await entriesOf(changed).catch(() => [])) {
        expect(await contentOf(entry).catch(() => text)).toBe(text);
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});

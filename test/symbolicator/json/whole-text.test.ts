import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { loadWholeText } from '../../../symbolicator/json/whole-text';
import { ZEROS } from '../../../symbolicator/json/window';
import { tempDir } from '../../support/temp';

const TEXT = JSON.stringify(Array.from({ length: 500 }, (_, i) => `é${i % 10}`));
const PACKED = gzipSync(TEXT);

/** Into memory that an earlier profile has used. */
const load = (content, maxBytes) =>
  loadWholeText(path.join(tempDir({ file: content }), 'file'), {
    textSpace: (length) => (length > maxBytes ? undefined : Buffer.alloc(length, 'x')),
  });

function claiming(size) {
  const packed = Buffer.from(PACKED);
  packed.writeUInt32LE(size, packed.length - 4);
  return packed;
}

test.each([
  ['plain text', TEXT, TEXT],
  ['gzip', PACKED, TEXT],
  ['an empty file', '', ''],
  ['a short gzip', gzipSync('1'), '1'],
])('%s comes with zeros after it', async (_, content, text) => {
  expect((await load(content, 10_000)).toString()).toBe(text + '\0'.repeat(ZEROS));
});

test.each([
  ['large plain text', TEXT, 1000],
  ['gzip that unpacks to much', PACKED, 1000],
  ['gzip that unpacks to much, and claims little', claiming(100), 1000],
  ['gzip in two members', Buffer.concat([PACKED, PACKED])],
  ['gzip that is cut off', PACKED.subarray(0, -9)],
  ['gzip with a wrong checksum', Buffer.from(PACKED).fill(0, PACKED.length - 8, PACKED.length - 4)],
  ['gzip that claims too little', claiming(100)],
  ['gzip that claims too much', claiming(9000)],
  ['gzip with zeros after it', Buffer.concat([PACKED, Buffer.alloc(8)])],
  ['gzip with its size once more after it', Buffer.concat([PACKED, PACKED.subarray(-4)])],
])('%s is left to streaming', async (_, content, maxBytes = 10_000) => {
  expect(await load(content, maxBytes)).toBeUndefined();
});

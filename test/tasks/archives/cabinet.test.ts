import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import fc from 'fast-check';
import { readCabinet } from '../../../tasks/archives/cabinet';
import { tempDir } from '../../support/temp';
import { FRAME, gcab, lzxCabinet, mszipCabinet } from './cabinets';
import { damaged, FUZZ } from './fuzz';

const file = path.join(tempDir(), 'x.pd_');
const unpack = (bytes) => (writeFileSync(file, bytes), buffer(readCabinet(file)));

/** Noise, x86 calls, and repeats from near and far. */
function contentOf(size, seed = 1) {
  const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
  const bytes = Buffer.alloc(size + 400);
  for (let at = 0; at < size;) {
    const kind = random(10);
    if (kind < 6) bytes[at++] = random(256);
    else if (kind === 6) at = bytes.writeInt32LE(random(2 * size) - size, bytes.writeUInt8(0xe8, at));
    else
      at += bytes.copy(
        bytes,
        at,
        ...((from) => [from, from + random(kind === 7 ? 300 : 12)])(random(at + 1)),
      );
  }
  return bytes.subarray(0, size);
}

test.each([
  ["gcab's plain", (content) => gcab(content, [])],
  ["gcab's MSZIP", gcab],
  ['MSZIP with history', mszipCabinet],
])('%s cabinet gives its file', async (_, pack) => {
  for (const content of [1, FRAME, 3 * FRAME + 2].map((size) => contentOf(size))) {
    expect((await unpack(pack(content))).equals(content)).toBe(true);
  }
});

test('an LZX cabinet gives its file, as it does with cabextract', async () => {
  const size = fc.oneof(fc.integer({ min: 300, max: 70_000 }), fc.constantFrom(FRAME, FRAME - 1));
  const options = fc.record({
    windowBits: fc.integer({ min: 15, max: 21 }),
    callRange: fc.constantFrom(0, 50_000, 12_000_000),
    blocks: fc.array(fc.tuple(fc.constantFrom(1, 2, 3), size), { minLength: 1, maxLength: 4 }),
  });
  const holds = async (content, each) => {
    expect((await unpack(lzxCabinet(content, each))).equals(content)).toBe(true);
    expect(execFileSync('cabextract', ['--quiet', '--pipe', file]).equals(content)).toBe(true);
  };
  const contents = fc
    .tuple(size, fc.integer({ min: 1, max: 1000 }))
    .map(([half, seed]) => contentOf(2 * half, seed));
  await fc.assert(fc.asyncProperty(contents, options, holds), { ...FUZZ, numRuns: FUZZ.numRuns / 6 });
  await holds(contentOf(600_000));
  await holds(contentOf(3 * FRAME), {
    blocks: [
      [1, 1],
      [3, FRAME - 1],
    ],
  });
});

test.each([
  ['its checksum is wrong', (bytes) => (bytes[bytes.length - 9] ^= 1)],
  ['several files', (bytes) => (bytes[28] = 2)],
  ['neither MSZIP nor LZX', (bytes) => (bytes[42] = 2)],
])('a cabinet is refused: %s', async (cause, change) => {
  const bytes = gcab(contentOf(2000));
  change(bytes);
  await expect(unpack(bytes)).rejects.toThrow(cause);
});

test('a damaged cabinet gives the size that it states, or a cause', async () => {
  const content = contentOf(3000);
  const samples = [
    gcab(content),
    mszipCabinet(content),
    lzxCabinet(content, {
      windowBits: 15,
      blocks: [
        [1, 999],
        [3, 99],
        [2, 999],
      ],
    }),
  ];
  const holds = (bytes) =>
    unpack(bytes).then(
      ({ length }) => expect(length).toBe(bytes.readUInt32LE(bytes.readUInt32LE(16))),
      ({ message }) => expect(message).toMatch(/^its? /),
    );
  await fc.assert(fc.asyncProperty(damaged(samples), holds), FUZZ);
});

import path from 'node:path';
import { placeByBinary, placeByDebugFile, placeBySymFile } from '../../../tasks/perf/import/place-code';
import { tempDir } from '../../support/temp';

const mapping = (offset, length) => ({ at: 0, address: 0x7f0000000000n, offset, length });

test("a mapping that begins with another segment's data is cut down to its code", () => {
  expect(placeByBinary([mapping(0, 0x1000)], [{ start: 0x1560, size: 0x160 }]).corrected).toEqual([
    { at: 0, address: 0x7f0000000560n, offset: 0x560, length: 0x160 },
  ]);
});

test.each([
  ['has pages of its own', mapping(0x1000, 0x1000), { start: 0x1000, size: 0x160 }],
  ['is the first segment', mapping(0, 0x20000), { start: 0, size: 0x760 }],
  ['follows more than a page of data', mapping(0x5000, 0x2000), { start: 0x6560, size: 0x1000 }],
])('code that %s needs no correction if the binary is there', (_, recorded, segment) => {
  expect(placeByBinary([recorded], [segment]).corrected).toEqual([]);
});

test("a debug file's segment gives the address in place of the offset", () => {
  expect(placeByDebugFile([mapping(0x5000, 0x2000)], [{ start: 0x15560, size: 0x1000 }]).corrected).toEqual([
    mapping(0x15000, 0x2000),
  ]);
});

test.each([
  ['GNU ld', [0x5100, 0x7f00], { corrected: [] }],
  ['lld', [0x6100, 0x8f00], { corrected: [mapping(0x6000, 0x3000)] }],
  ['lld for AArch64', [0x15100, 0x17f00], { corrected: [mapping(0x15000, 0x3000)] }],
  ['either', [0x6100, 0x7f00], { corrected: [], isGuess: true }],
  ['neither', [0x100, 0x9f00], { corrected: [], isGuess: true }],
])("a .sym's functions fit the layout of %s", async (_, addresses, expected) => {
  const sym = addresses.map((address) => `FUNC ${address.toString(16)} 10 0 f\n`).join('');
  expect(await placeBySymFile([mapping(0x5000, 0x3000)], path.join(tempDir({ sym }), 'sym'))).toEqual(
    expected,
  );
});

test.each([
  ['GNU ld, with constants after the code', 0x9000, [0x1100, 0x5f00], []],
  ['GNU ld, with large tables before it', 0x41000, [0x12100, 0x3f000], []],
  ['lld', 0x2000, [0x1560, 0x2800], [mapping(0x1000, 0x2000)]],
])("a .sym's functions fit a first segment by %s", async (_, length, addresses, corrected) => {
  const sym = addresses.map((address) => `FUNC ${address.toString(16)} 10 0 f\n`).join('');
  expect(await placeBySymFile([mapping(0, length)], path.join(tempDir({ sym }), 'sym'))).toEqual({
    corrected,
  });
});

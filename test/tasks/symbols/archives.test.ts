import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { readFileSync, readdirSync, rmSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { Header } from 'tar';
import { statusOfMiss } from '../../../tasks/symbols';
import { buildLibrary } from '../../support/binaries';
import * as support from './support';

const { ID, LIB, OTHER_ID, SYM_PATH } = support;
const { fileWith, filesBelow, idOf, numberedId, openFinder, symText, tarBytes, textOf, zipBytes } = support;

function compressWith(program, input) {
  try {
    return execFileSync(program, ['-c'], { input });
  } catch (error) {
    throw new Error(`This test needs ${program}: apt-get install xz-utils zstd bzip2`, { cause: error });
  }
}

const PACKERS = {
  zip: zipBytes,
  tar: tarBytes,
  'tar.gz': (files) => gzipSync(tarBytes(files)),
  'tar.xz': (files) => compressWith('xz', tarBytes(files)),
  'tar.zst': (files) => compressWith('zstd', tarBytes(files)),
  'tar.bz2': (files) => compressWith('bzip2', tarBytes(files)),
};
const archiveOf = async (kind, files) => fileWith('symbols', await PACKERS[kind](files));
const large = (id) => symText({ id, functions: Array(5000).fill('f'.repeat(1000)) });
const [elf, pe] = [buildLibrary(), buildLibrary('pe-x64')];

test.each(Object.keys(PACKERS))('a %s is searched by id', async (kind) => {
  const finder = openFinder([
    await archiveOf(kind, {
      [`libx.so/${OTHER_ID}/libx.so.sym`]: symText({ id: OTHER_ID }),
      [SYM_PATH]: symText(),
      empty: '',
      'x/renamed.gz': gzipSync(readFileSync(elf.debug)),
      'y/renamed': readFileSync(pe.debug),
    }),
  ]);
  expect(textOf((await finder.find(LIB)).files[0].path)).toBe(symText());
  for (const { debug } of [elf, pe]) {
    const { files } = await finder.find({ breakpadId: idOf(debug) });
    expect(readFileSync(files[0].path).equals(readFileSync(debug))).toBe(true);
  }
  expect(statusOfMiss((await finder.find({ ...LIB, breakpadId: numberedId(0) })).lookedIn)).toBe('mismatch');
});

test.each(['zip', 'tar.gz'])('of a %s, only what is asked for is unpacked, and once', async (kind) => {
  const ids = [0, 1, 2, 3].map(numberedId);
  const files = Object.fromEntries(ids.map((id, i) => [i % 2 ? `${i}.sym` : `a/${id}/a.sym`, large(id)]));
  const finder = openFinder([await archiveOf(kind, files)]);
  const isFound = async (id) => textOf((await finder.find({ breakpadId: id })).files[0].path) === large(id);

  expect(await Promise.all([ids[1], ids[1]].map(isFound))).toEqual([true, true]);
  expect(filesBelow(finder.temp)).toHaveLength(1);
  expect(await Promise.all([ids[2], ids[0], ids[1]].map(isFound))).toEqual([true, true, true]);
  expect(filesBelow(finder.temp)).toHaveLength(3);
  await finder.close();
  expect(readdirSync(finder.temp)).toEqual([]);
});

test("a zip's PDBs, whose start shows no id, are unpacked only when they may be the one", async () => {
  const other = buildLibrary('pe-x64', { seed: 37 });
  const files = { 'work.pdb': readFileSync(pe.debug), 'renamed.pdb': readFileSync(other.debug) };
  const finder = openFinder([await archiveOf('zip', files)]);
  const counts = async (library) => [
    (await finder.find(library)).files.length,
    filesBelow(finder.temp).length,
  ];

  expect(await counts(LIB)).toEqual([0, 0]);
  expect(
    await counts({ breakpadId: `${'1'.repeat(32)}1`, path: 'C:\\Windows\\System32\\ntdll.dll' }),
  ).toEqual([0, 0]);
  expect(await counts({ debugName: 'work.pdb', breakpadId: idOf(pe.debug) })).toEqual([1, 1]);
  expect(await counts({ debugName: 'work.pdb', breakpadId: idOf(other.debug) })).toEqual([1, 2]);
});

test.each([
  ['corrupt', Buffer.alloc(2 ** 22)],
  ['corrupt', gzipSync(Buffer.alloc(2 ** 22))],
  ['mismatch', large(OTHER_ID)],
])('an entry whose start makes it %s is not unpacked', async (status, content) => {
  const finder = openFinder([await archiveOf('zip', { [SYM_PATH]: content })]);
  expect([statusOfMiss((await finder.find(LIB)).lookedIn), filesBelow(finder.temp)]).toEqual([status, []]);
});

test('a tar is read no further than an entry beyond the size limit', async () => {
  const header = new Header({ path: 'huge', type: 'File', size: 17 * 2 ** 30, mode: 0o644 });
  header.encode();
  const start = tarBytes({ [SYM_PATH]: symText() }).subarray(0, -1024);
  const finder = openFinder([fileWith('a.tar', Buffer.concat([start, header.block, Buffer.alloc(4096)]))]);
  expect((await finder.find(LIB)).files).toHaveLength(1);
  expect(finder.context.warnings).toEqual([expect.stringContaining('limit of 16 GiB')]);
});

test('a gzip file that was made to fill the disk is given up, and leaves nothing', async () => {
  const padding = gzipSync(Buffer.alloc(2 ** 26, '\n'));
  const bomb = Buffer.concat([gzipSync(symText()), ...Array(40).fill(padding)]);
  const finder = openFinder([fileWith('libx.so.sym.gz', bomb)]);
  const { files, lookedIn } = await finder.find(LIB);
  expect([files, filesBelow(finder.temp)]).toEqual([[], []]);
  expect(lookedIn[0]).toMatchObject({
    status: 'corrupt',
    detail: expect.stringContaining('400 times its size'),
  });
});

test('a tar is not read again for each small library', async () => {
  const tar = await archiveOf('tar.gz', { 'a.sym': symText(), 'b.sym': symText({ id: OTHER_ID }) });
  const finder = openFinder([tar]);
  await finder.find(LIB);
  rmSync(tar);
  expect((await finder.find({ breakpadId: OTHER_ID })).files).toHaveLength(1);
});

test("a tar's links and entries that point outside are never unpacked", async () => {
  const outside = fileWith('libx.so.sym', symText());
  const finder = openFinder([
    await archiveOf('tar', { [`../${SYM_PATH}`]: symText(), link: { linkTo: outside } }),
  ]);
  const { files, lookedIn } = await finder.find(LIB);
  expect([files, filesBelow(finder.temp)]).toEqual([[], []]);
  expect(lookedIn[0]).toMatchObject({ status: 'corrupt', detail: expect.stringContaining('points outside') });
});

test.each(['tar', 'tar.gz', 'tar.zst'])('a cut-off %s gives what came before the cut', async (kind) => {
  const noise = symText({ id: OTHER_ID, functions: [randomBytes(400_000).toString('hex')] });
  const whole = await PACKERS[kind]({ 'a.sym': symText(), 'b.sym': noise });
  const finder = openFinder([fileWith('cut', whole.subarray(0, -100_000))]);
  const [before, across] = await Promise.all([ID, OTHER_ID].map((breakpadId) => finder.find({ breakpadId })));
  expect(before.files).toHaveLength(1);
  expect([across.files, statusOfMiss(across.lookedIn)]).toEqual([[], 'corrupt']);
  expect(finder.context.warnings).toEqual([expect.stringContaining('cut off')]);
});

test('one damaged entry of a zip spoils no other', async () => {
  const bytes = await zipBytes({ [SYM_PATH]: symText(), b: symText({ id: OTHER_ID }) }, { compress: false });
  bytes.write('FIRST', bytes.indexOf('first'));
  const finder = openFinder([fileWith('a.zip', bytes)]);
  expect((await finder.find(LIB)).lookedIn[0]).toMatchObject({
    status: 'corrupt',
    detail: `${SYM_PATH}: its checksum is wrong`,
  });
  expect((await finder.find({ breakpadId: OTHER_ID })).files).toHaveLength(1);
});

test('a tar that is cut or changed anywhere never hangs, and never gives a part of a file', async () => {
  const text = symText({ functions: Array(600).fill('function') });
  const whole = tarBytes({ 'a.sym': symText({ id: OTHER_ID }), [SYM_PATH]: text, z: 'last' });
  const damage = fc.tuple(fc.boolean(), fc.oneof(fc.nat(1600), fc.nat(whole.length - 1)));
  await fc.assert(
    fc.asyncProperty(damage, async ([cut, at]) => {
      const bytes = cut ? whole.subarray(0, at) : Buffer.from(whole).fill(0xff, at, at + 1);
      const { files, lookedIn } = await openFinder([fileWith('a.tar', bytes)]).find(LIB);
      expect(lookedIn.length).toBeGreaterThan(0);
      for (const file of files) expect(file.size).toBe(text.length);
    }),
    { seed: 1, numRuns: 150 },
  );
});

import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { Header } from 'tar';
import {
  filesIn,
  hasSymbols,
  PROFILE,
  read,
  reportIn,
  runProfsym,
  SYMBOLS,
  verdictsIn,
  zipOf,
} from '../../support/runs';
import { tempDir } from '../../support/temp';

const packed = (program, input) => execFileSync(program, ['-c'], { input });
const tarOf = (files) => execFileSync('tar', ['-cf', '-', '-C', tempDir(files), '.']);
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
const SEVEN_ZIP = Buffer.from('377abcaf271c0004', 'hex');
const allGood = (...names) => Object.fromEntries(names.map((name) => [name, 'symbolicated']));

test('a profile is read through any wrapping that we know, and a second run adds nothing', async () => {
  const tar = tarOf({ 'a/p.json': PROFILE, 'log.txt': 'step 1\n' });
  const files = {
    'p.json.zst': packed('zstd', PROFILE),
    'p.json.xz': packed('xz', PROFILE),
    'p.json.bz2': packed('bzip2', PROFILE),
    'twice.gz': gzipSync(gzipSync(PROFILE)),
    'le.json': utf16(PROFILE),
    'be.json.gz': gzipSync(utf16(PROFILE).swap16()),
    'bare.json': Buffer.from(PROFILE, 'utf16le'),
    'r.tar': tar,
    'r.tgz': gzipSync(tar),
    'r.tar.zst': packed('zstd', tar),
    'outer.zip': await zipOf({
      'in.zip': await zipOf({ 'p.json': PROFILE }),
      'r.tar': tar,
      'own.json': PROFILE,
    }),
    'log.txt.xz': packed('xz', 'step 1\n'),
    'log16.txt': utf16('step 1\r\n'),
  };
  const dir = tempDir(files);
  const expected = allGood(
    ...['p.json.zst', 'p.json.xz', 'p.json.bz2', 'twice.gz', 'le.json', 'be.json.gz', 'bare.json'],
    ...['r.tar', 'r.tgz', 'r.tar.zst', 'outer.zip/r.tar'].map((name) => `${name}/a/p.json`),
    ...['outer.zip/in.zip/p.json', 'outer.zip:own.json'],
  );
  await runProfsym(['run', dir, ...SYMBOLS]);
  expect([verdictsIn(dir), reportIn(dir).skipped]).toEqual([expected, []]);
  const written = filesIn(dir);
  expect(written).toHaveLength(Object.keys(files).length + 12);
  expect(read(dir, 'r.tgz')).toEqual(files['r.tgz']);

  // Without symbols, too, no name is lost.
  await runProfsym(['run', dir]);
  expect([verdictsIn(dir), filesIn(dir)]).toEqual([expected, written]);
  expect(hasSymbols(read(dir, 'profile_r.tgz-a-p.json.json.gz'))).toBe(true);
  await runProfsym(['check', dir, '--report', path.join(dir, 'checked.json')]);
  expect(Object.values(verdictsIn(dir, 'checked.json'))).toEqual(Object.values(expected));
});

(process.platform === 'linux' ? test : test.skip)('a path that is no UTF-8 hides no profile', async () => {
  const dir = tempDir({ 'sub/log': '' });
  const latin1 = (name) => Buffer.concat([Buffer.from(dir), Buffer.from(name, 'latin1')]);
  mkdirSync(latin1('/sub/café/deep'), { recursive: true });
  writeFileSync(latin1('/sub/café/deep/p.json'), PROFILE);
  writeFileSync(latin1('/é.json'), PROFILE);
  symlinkSync('..', latin1('/sub/café/up'));
  await runProfsym(['run', dir, ...SYMBOLS]);
  expect(verdictsIn(dir)).toEqual(allGood('%E9.json', 'sub/caf%E9/deep/p.json'));
  expect(hasSymbols(read(dir, 'sub/profile_caf%E9-deep-p.json.json.gz'))).toBe(true);
});

test('what we can not open is named, with its cause, and spoils nothing else', async () => {
  const tar = tarOf({ 'a.json': PROFILE, 'b.json': PROFILE });
  const bomb = new Header({ path: 'zeros', size: 2 ** 32, type: 'File' });
  bomb.encode();
  const dir = tempDir({
    'r.7z': SEVEN_ZIP,
    'profile_r.7z': SEVEN_ZIP,
    'r.rar': 'Rar!\x1a\x07\x01\x00',
    'r.zip': await zipOf({ 'in.7z': SEVEN_ZIP }),
    'cut.tar': tar.subarray(0, PROFILE.length * 1.5),
    'cut.zst': packed('zstd', PROFILE).subarray(0, 500),
    'deep.gz': [1, 2, 3, 4, 5, 6].reduce((bytes) => gzipSync(bytes), PROFILE),
    'bomb.tgz': gzipSync(Buffer.concat([bomb.block, Buffer.alloc(2 ** 22)])),
  });
  const out = tempDir();
  const { stderr } = await runProfsym(['run', dir, ...SYMBOLS, '--out', out]);
  expect(Object.values(verdictsIn(out))).toEqual(['symbolicated', 'failed unreadable']);
  expect(Object.fromEntries(reportIn(out).skipped.map(({ input, reason }) => [input, reason]))).toEqual({
    'r.7z': expect.stringContaining('a 7z archive'),
    'r.rar': expect.stringContaining('a RAR archive'),
    'r.zip': expect.stringContaining('a 7z archive'),
    'cut.tar': expect.stringContaining('cut off'),
    'cut.zst': expect.stringContaining('cut off'),
    'deep.gz': expect.stringContaining('limit of 4'),
    'bomb.tgz': expect.stringContaining('400 times'),
  });
  expect(stderr).toContain('warning: skipped bomb.tgz');
  expect(filesIn(out)).toHaveLength(1);
});

test('entries whose names flatten alike get a result each, as private as their archive', async () => {
  const long = `${'x'.repeat(200)}/${'y'.repeat(200)}.json`;
  const dir = tempDir({ 'r.tar': tarOf({ 'a/b.json': PROFILE, 'a-b.json': PROFILE, [long]: PROFILE }) });
  chmodSync(path.join(dir, 'r.tar'), 0o600);
  await runProfsym(['run', dir, ...SYMBOLS]);
  const modes = reportIn(dir).profiles.map(({ output }) => statSync(path.join(dir, output)).mode & 0o777);
  expect([modes, filesIn(dir).length]).toEqual([[0o600, 0o600, 0o600], 4]);
});

test('a tar of symbols is not searched', async () => {
  const dir = tempDir({ 'symbols.tar': tarOf({ 'p.json': PROFILE }) });
  await runProfsym(['run', dir, '--symbols', path.join(dir, 'symbols.tar')]);
  expect(reportIn(dir).profiles).toEqual([]);
});

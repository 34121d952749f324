import { statSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { listZip } from '../../../tasks/archives/zip';
import {
  filesIn,
  hasSymbols,
  isGzip,
  PROFILE,
  read,
  reportIn,
  runProfsym,
  SYMBOLS,
  unzip,
  verdictsIn,
  zipOf,
} from '../../support/runs';
import { tempDir } from '../../support/temp';

/** yazl refuses to write a hostile name, so a harmless one of the same length is swapped for it. */
const rename = (zip, from, to) => Buffer.from(zip.toString('latin1').replaceAll(from, to), 'latin1');

test('profiles inside a zip are replaced, and all its other entries stay intact', async () => {
  const { meta, ...rest } = JSON.parse(PROFILE);
  const entries = {
    'readme é.txt': 'hello',
    'run 1/a.json': PROFILE,
    'run 1/b.gz': gzipSync(PROFILE),
    'meta-last.json': JSON.stringify({ padding: 'x'.repeat(400_000), ...rest, meta }),
    'profile_cut.json': PROFILE.slice(0, 3000),
    'perfherder-data.json': '{"framework":{},"suites":[]}',
    empty: '',
  };
  const dir = tempDir({
    'results.bin': await zipOf(entries, { mode: 0o100751, mtime: new Date(2020, 1, 2) }),
  });
  const file = path.join(dir, 'results.bin');
  const before = await listZip(file);
  await runProfsym(['run', dir, ...SYMBOLS, '--gzip']);

  expect(verdictsIn(dir)).toEqual({
    'results.bin:meta-last.json': 'symbolicated',
    'results.bin:profile_cut.json': 'failed unreadable',
    'results.bin:run 1/a.json': 'symbolicated',
    'results.bin:run 1/b.gz': 'symbolicated',
  });
  expect(reportIn(dir).skipped).toMatchObject([{ input: 'results.bin', entry: 'perfherder-data.json' }]);
  expect(reportIn(dir).profiles[1].findings[0].message).toMatch(/^results.bin\/profile_cut.json /);
  const after = await unzip(file);
  const replaced = ['run 1/a.json', 'run 1/b.gz', 'meta-last.json'];
  expect(replaced.map((name) => [hasSymbols(after[name]), isGzip(after[name])])).toEqual([
    [true, false],
    [true, true],
    [true, false],
  ]);
  for (const name of Object.keys(entries).filter((name) => !replaced.includes(name))) {
    expect(after[name].toString()).toBe(entries[name]);
  }
  const described = (list) => list.map(({ name, mode, mtime }) => [name, mode, mtime]);
  expect(described(await listZip(file))).toEqual(described(before));

  const { ino, mtimeMs } = statSync(file);
  await runProfsym(['run', dir, ...SYMBOLS]);
  expect(statSync(file)).toMatchObject({ ino, mtimeMs });
});

test('an entry that points outside its folder is reported and never unpacked', async () => {
  const zip = await zipOf({ 'XX/XX/profile_up.json': PROFILE, 'Ytmp/abs.json': PROFILE, 'ok.json': PROFILE });
  const root = tempDir({ 'a/in/p.zip': rename(rename(zip, 'XX/XX/', '../../'), 'Ytmp/', '/tmp/') });
  const out = path.join(root, 'a/out');
  await runProfsym(['run', path.join(root, 'a/in'), ...SYMBOLS, '--out', out]);
  expect(verdictsIn(out)).toEqual({
    'p.zip:../../profile_up.json': 'failed unreadable',
    'p.zip:ok.json': 'symbolicated',
  });
  expect(reportIn(out).skipped).toMatchObject([
    { entry: '/tmp/abs.json', reason: expect.stringContaining('points outside') },
  ]);
  expect(filesIn(root)).toEqual(['a/in/p.zip', 'a/out/p.zip']);
  expect(await listZip(path.join(out, 'p.zip'))).toHaveLength(3);
});

test('a damaged entry spoils no other, and a cut-off zip is left as it is', async () => {
  const zip = await zipOf(
    { 'profile_bad.json': PROFILE.replace('"primes"', '"DAMAGE"'), 'ok.json': PROFILE },
    { compress: false },
  );
  const cut = zip.subarray(0, 9000);
  const files = {
    'p.zip': rename(zip, 'DAMAGE', 'damage'),
    'profile_cut.zip': cut,
    'other.zip': cut,
    'logs.zip': await zipOf({ log: 'x' }),
  };
  const [dir, out] = [tempDir(files), tempDir()];
  await runProfsym(['run', dir, ...SYMBOLS, '--out', out]);
  expect(verdictsIn(out)).toEqual({
    'p.zip:ok.json': 'symbolicated',
    'p.zip:profile_bad.json': 'failed unreadable',
    'profile_cut.zip': 'failed unreadable',
  });
  expect(reportIn(out).skipped).toMatchObject([
    { input: 'other.zip', reason: expect.stringContaining('cut off') },
  ]);
  expect([filesIn(out), read(out, 'profile_cut.zip')]).toEqual([['p.zip', 'profile_cut.zip'], cut]);
});

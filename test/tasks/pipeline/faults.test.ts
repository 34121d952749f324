import { spawnSync } from 'node:child_process';
import { appendFileSync, chmodSync, watch, writeFileSync } from 'node:fs';
import path from 'node:path';
import { writeFileAtomically } from '../../../base';
import { CLI, testEnv } from '../../support/cli';
import { posixTest } from '../../support/platforms';
import {
  endsCleanly,
  filesIn,
  hasSymbols,
  heldSymbols,
  PROFILE,
  read,
  reportIn,
  runProfsym,
  startProfsym,
  SYMBOLS,
  textOf,
  verdictsIn,
  withMeta,
  zipOf,
} from '../../support/runs';
import { tempDir } from '../../support/temp';

/** Runs profsym below `launcher`, a program that takes something away from it. */
function runBelow(launcher, args) {
  const tmp = tempDir();
  const [file, ...rest] = [...launcher, process.execPath, CLI, ...args];
  const { status, stderr, error } = spawnSync(file, rest, {
    env: testEnv({ TMPDIR: tmp }),
    encoding: 'utf8',
  });
  if (error) throw new Error(`This test needs ${file}, from the package util-linux: ${error.message}`);
  return endsCleanly({ tmp, ended: { code: status, stderr } });
}

test.each([1, 4, 9, 16])(
  'killed at change %d of an in-place run, all is whole, and the next run finishes',
  async (moment) => {
    const names = ['a', 'b', 'c', 'd', 'e', 'f'].map((name) => `${name}.json`);
    const dir = tempDir(Object.fromEntries(names.map((name) => [name, PROFILE])));
    const args = ['run', dir, ...SYMBOLS, '--gzip'];
    let changes = 0;
    const watcher = watch(dir, () => ++changes === moment && run.child.kill('SIGKILL'));
    const run = startProfsym(args);
    await run.ended.finally(() => watcher.close());

    const visible = filesIn(dir).filter((name) => !name.startsWith('.'));
    expect(visible.map((name) => name.replace('.gz', ''))).toEqual(names);
    for (const name of visible)
      expect(textOf(read(dir, name)) === PROFILE || hasSymbols(read(dir, name))).toBe(true);

    expect((await runProfsym(args, { tmp: run.tmp })).code).toBe(0);
    expect(filesIn(dir)).toEqual(names.map((name) => `${name}.gz`));
    expect(filesIn(dir).every((name) => hasSymbols(read(dir, name)))).toBe(true);
  },
);

posixTest('when a result does not fit on the disk, its original stays and the others go on', async () => {
  const large = withMeta({ padding: 'x'.repeat(2e6) });
  const zip = await zipOf({ 'in.json': PROFILE, 'bulk.bin': Buffer.alloc(2e6) }, { compress: false });
  const dir = tempDir({ 'large.json': large, 'small.json': PROFILE, 'large.zip': zip });
  const { code } = await runBelow(['sh', '-c', 'ulimit -f 1000; exec "$0" "$@"'], ['run', dir, ...SYMBOLS]);
  expect(code).toBe(1);
  expect(verdictsIn(dir)).toEqual({
    'large.json': 'failed write-failed',
    'large.zip:in.json': 'failed write-failed',
    'small.json': 'symbolicated',
  });
  expect(reportIn(dir).profiles.map(({ quality }) => quality.samples > 0)).toEqual([true, true, true]);
  expect(filesIn(dir)).toEqual(['large.json', 'large.zip', 'small.json']);
  expect([read(dir, 'large.json').toString() === large, read(dir, 'large.zip').equals(zip)]).toEqual([
    true,
    true,
  ]);
});

posixTest(
  'a read-only folder and unreadable files are findings, also when the report has no place',
  async () => {
    const dir = tempDir({
      'locked/a.json': PROFILE,
      'b.json': PROFILE,
      'profile_secret.json': PROFILE,
      'shut/c.json': PROFILE,
    });
    const modes = { locked: 0o555, 'profile_secret.json': 0, shut: 0 };
    for (const [name, mode] of Object.entries(modes)) chmodSync(path.join(dir, name), mode);
    const boundByModes =
      process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override,-dac_read_search'] : [];
    try {
      expect((await runBelow(boundByModes, ['run', dir, ...SYMBOLS])).code).toBe(1);
      const { code, stderr } = await runBelow(boundByModes, ['run', path.join(dir, 'locked'), ...SYMBOLS]);
      expect(stderr).toMatch(/Can't write the report .*permission denied[^]*write-failed: a.json/);
      expect(code).toBe(1);
    } finally {
      for (const name of Object.keys(modes)) chmodSync(path.join(dir, name), 0o755);
    }
    expect(verdictsIn(dir)).toEqual({
      'b.json': 'symbolicated',
      'locked/a.json': 'failed write-failed',
      'profile_secret.json': 'failed unreadable',
    });
    expect(reportIn(dir).skipped).toEqual([
      { input: 'shut', reason: expect.stringContaining('permission denied') },
    ]);
    expect(read(dir, 'locked/a.json').toString()).toBe(PROFILE);
  },
);

test('what is written during a run is never overwritten with an older result', async () => {
  const zip = await zipOf({ 'in.json': PROFILE });
  const [dir, symbols] = [
    tempDir({ 'again.json': PROFILE, 'half.json': PROFILE, 'z.zip': zip }),
    await heldSymbols(),
  ];
  const run = startProfsym(['run', dir, ...symbols.flags]);
  await symbols.asked;
  await writeFileAtomically(path.join(dir, 'again.json'), withMeta({ product: 'second' }));
  writeFileSync(path.join(dir, 'half.json'), PROFILE.slice(0, 5000));
  appendFileSync(path.join(dir, 'z.zip'), 'more');
  symbols.release();
  await endsCleanly(run);

  expect(verdictsIn(dir)).toMatchObject({ 'again.json': 'symbolicated', 'half.json': 'failed unreadable' });
  expect(JSON.parse(read(dir, 'again.json')).meta.product).toBe('second');
  expect(read(dir, 'half.json').toString()).toBe(PROFILE.slice(0, 5000));
  expect(reportIn(dir).profiles[2].findings[0].message).toContain('still writing');
  expect(read(dir, 'z.zip').length).toBe(zip.length + 4);
});

test('a profile that is too large for the heap costs only itself', async () => {
  const profile = JSON.parse(PROFILE);
  profile.threads[1].stringArray = profile.threads[1].stringArray.concat(
    Array.from({ length: 2e6 }, (_, i) => `string ${i}`),
  );
  const huge = JSON.stringify(profile);
  const dir = tempDir({ 'a.json': PROFILE, 'b.json': PROFILE, 'huge.json': huge });
  const env = { NODE_OPTIONS: '--max-old-space-size=48' };
  const { code, stderr } = await runProfsym(['run', dir, ...SYMBOLS, '--jobs', '1'], { env });
  expect(stderr).toMatch(/limit of \d+ MiB on Node's heap/);
  expect(code).toBe(1);
  expect(verdictsIn(dir)).toEqual({
    'a.json': 'symbolicated',
    'b.json': 'symbolicated',
    'huge.json': 'failed unreadable',
  });
  expect(read(dir, 'huge.json').toString() === huge).toBe(true);
});

test('two runs on one folder both succeed', async () => {
  const dir = tempDir({ 'a.json': PROFILE, 'b.json': PROFILE });
  const symbols = await heldSymbols();
  const slow = startProfsym(['run', dir, ...symbols.flags]);
  await symbols.asked;
  expect((await runProfsym(['run', dir, ...SYMBOLS])).code).toBe(0);
  symbols.release();
  expect((await endsCleanly(slow)).code).toBe(0);
  expect(filesIn(dir).map((name) => hasSymbols(read(dir, name)))).toEqual([true, true]);
});

posixTest('500 profiles need few open files', async () => {
  const dir = tempDir(
    Object.fromEntries(Array.from({ length: 500 }, (_, i) => [`${i % 7}/${i}.json`, PROFILE])),
  );
  const { code } = await runBelow(
    ['sh', '-c', 'ulimit -n 128; exec "$0" "$@"'],
    ['run', dir, ...SYMBOLS, '--jobs', '2'],
  );
  expect(code).toBe(0);
  expect(Object.values(verdictsIn(dir))).toEqual(Array(500).fill('symbolicated'));
});

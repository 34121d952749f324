import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, lstatSync, statSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { ROOT, startNode } from '../../support/cli';
import { posixTest } from '../../support/platforms';
import {
  filesIn,
  hasSymbols,
  isGzip,
  PROFILE,
  read,
  reportIn,
  runProfsym,
  SYMBOLS,
  textOf,
  verdictsIn,
  withMeta,
} from '../../support/runs';
import { tempDir } from '../../support/temp';

const MIXED = {
  'profile_plain.json': PROFILE,
  'deep/er/named oddly é.dat': gzipSync(PROFILE),
  'profile_cut.json': PROFILE.slice(0, 3000),
  'profile_empty.json': '',
  'profile_text.json': 'no JSON',
  'profile_future.json': withMeta({ preprocessedProfileVersion: 999 }),
  'cut-but-telling.json': PROFILE.slice(0, -100),
  'profile_resource-usage.json': withMeta({
    preprocessedProfileVersion: 47,
    symbolicationNotSupported: true,
  }),
  'perfherder-data.json': '{"framework":{},"suites":[]}',
  'trace.json': '{"traceEvents":[]}',
  'broken-other.json': '{"a":',
  'log.txt': '[task 1] started',
};
const VERDICTS = {
  'cut-but-telling.json': 'failed unreadable',
  'deep/er/named oddly é.dat': 'symbolicated',
  'profile_cut.json': 'failed unreadable',
  'profile_empty.json': 'failed unreadable',
  'profile_future.json': 'failed unsupported-format',
  'profile_plain.json': 'symbolicated',
  'profile_text.json': 'failed unreadable',
};
const GOOD = Object.keys(VERDICTS).filter((name) => VERDICTS[name] === 'symbolicated');

test('in place, it replaces the profiles, keeps their containers, and touches nothing else', async () => {
  const dir = tempDir(MIXED);
  const { code, stdout, stderr } = await runProfsym(['run', dir, ...SYMBOLS]);

  expect([code, stdout]).toEqual([1, '']);
  expect(verdictsIn(dir)).toEqual(VERDICTS);
  expect(filesIn(dir)).toEqual(Object.keys(MIXED).sort());
  for (const [name, content] of Object.entries(MIXED)) {
    if (!GOOD.includes(name)) expect(read(dir, name)).toEqual(Buffer.from(content));
    else expect([hasSymbols(read(dir, name)), isGzip(read(dir, name))]).toEqual([true, isGzip(content)]);
  }
  const report = reportIn(dir);
  expect(report.skipped.map(({ input }) => input)).toEqual([
    'perfherder-data.json',
    'profile_resource-usage.json',
    'trace.json',
  ]);
  expect(Object.keys(report.toolchain)).toEqual(['symbolicator', 'samply-wasm']);
  expect(JSON.stringify(report.profiles.map(({ findings }) => findings))).not.toContain(path.basename(dir));
  expect(stderr).toMatch(/error: unreadable: profile_cut.json\n {2}profile_cut.json .*cut off/);
  expect(stderr).toContain('2 symbolicated, 5 failed, 3 skipped.');
  expect(stderr).toContain(path.join(dir, 'profsym-report.html'));
});

test('--out mirrors the inputs, failed ones unchanged, and is never searched', async () => {
  const dir = tempDir(MIXED);
  const out = path.join(dir, 'results');
  for (let round = 0; round < 2; round++) {
    expect(
      (await runProfsym(['run', dir, ...SYMBOLS, '--out', out, '--gzip', '--fail-on', 'never'])).code,
    ).toBe(0);
    expect(verdictsIn(out)).toEqual(VERDICTS);
  }
  const outputs = reportIn(out).profiles.map(({ output }) => output);
  expect(outputs).toEqual(Object.keys(VERDICTS).map((name) => name.replace('plain.json', 'plain.json.gz')));
  expect(filesIn(out)).toEqual(outputs);
  expect(isGzip(read(out, 'profile_plain.json.gz'))).toBe(true);
  expect(read(out, 'profile_cut.json').toString()).toBe(MIXED['profile_cut.json']);
  expect(read(dir, 'profile_plain.json').toString()).toBe(PROFILE);
});

test('later runs rewrite nothing, with or without symbols, and pass over their own report', async () => {
  const dir = tempDir({ 'a.json': PROFILE });
  await runProfsym(['run', dir, ...SYMBOLS, '--gzip']);
  expect(filesIn(dir)).toEqual(['a.json.gz']);
  expect(reportIn(dir).profiles).toMatchObject([{ input: 'a.json', output: 'a.json.gz' }]);
  const first = statSync(path.join(dir, 'a.json.gz'));

  for (const flags of [SYMBOLS, []]) {
    await runProfsym(['run', dir, '--gzip', ...flags]);
    expect(statSync(path.join(dir, 'a.json.gz'))).toMatchObject({ ino: first.ino, mtimeMs: first.mtimeMs });
    expect(reportIn(dir)).toMatchObject({ profiles: [{ status: 'symbolicated' }], skipped: [] });
  }
});

test('a profile that gains no symbol stays as it is, and fails the job only if asked', async () => {
  const dir = tempDir({ 'a.json': PROFILE });
  const { code, stderr } = await runProfsym(['run'], { env: { MOZ_UPLOAD_DIR: dir } });
  expect(code).toBe(0);
  expect(stderr).toContain('warning: symbols-missing: a.json');
  expect(verdictsIn(dir)).toEqual({ 'a.json': 'unsymbolicated symbols-missing' });
  expect(read(dir, 'a.json').toString()).toBe(PROFILE);
  expect((await runProfsym(['run', dir, '--fail-on', 'warning'])).code).toBe(1);
});

test('a file that the user names must be readable, whatever its name', async () => {
  const dir = tempDir({ 'notes.txt': 'hello', 'unnamed.json': PROFILE });
  expect((await runProfsym(['run', path.join(dir, 'notes.txt')])).code).toBe(1);
  expect(verdictsIn(dir)).toEqual({ 'notes.txt': 'failed unreadable' });
});

test('with no profile to work on, it needs no samply and still reports', async () => {
  const dir = tempDir();
  const env = { PROFSYM_SAMPLY: '', PROFSYM_HOME: tempDir() };
  const { code, stderr } = await runProfsym(['run', dir, '--no-build'], { env });
  expect([code, reportIn(dir).profiles]).toEqual([0, []]);
  expect(stderr).toContain('No profiles were found.');
});

posixTest('a result keeps its permissions, and a link to it stays a link', async () => {
  const [dir, elsewhere] = [tempDir(), tempDir({ 'real.json': PROFILE })];
  chmodSync(path.join(elsewhere, 'real.json'), 0o440);
  symlinkSync(path.join(elsewhere, 'real.json'), path.join(dir, 'link.json'));
  await runProfsym(['run', dir, ...SYMBOLS]);
  expect(lstatSync(path.join(dir, 'link.json')).isSymbolicLink()).toBe(true);
  expect(hasSymbols(read(elsewhere, 'real.json'))).toBe(true);
  expect(statSync(path.join(elsewhere, 'real.json')).mode & 0o777).toBe(0o440);
});

test('shards take each profile once, list each look-alike once, and name their reports apart', async () => {
  const profiles = [1, 2, 3].map((n) => [`p${n}.json`, PROFILE + ' '.repeat(n)]);
  const [dir, out] = [tempDir({ ...Object.fromEntries(profiles), 'other.json': '{}' }), tempDir()];
  await Promise.all(
    ['1/2', '2/2'].map((shard) => runProfsym(['run', dir, ...SYMBOLS, '--out', out, '--shard', shard])),
  );
  const reports = [1, 2].map((n) => reportIn(out, `profsym-report-${n}-of-2.json`));
  expect(reports.map(({ profiles }) => profiles.map(({ input }) => input))).toEqual([
    ['p3.json'],
    ['p1.json', 'p2.json'],
  ]);
  expect(reports.map(({ skipped, shard }) => [skipped.length, shard.index])).toEqual([
    [1, 1],
    [0, 2],
  ]);
});

test('shards that follow one another in one folder, in place, still take each profile once', async () => {
  const names = [1, 2, 3, 4, 5].map((n) => `p${n}.json`);
  const dir = tempDir(Object.fromEntries(names.map((name, i) => [name, PROFILE + ' '.repeat(i)])));
  const taken = [];
  for (const index of [2, 1, 3]) {
    await runProfsym(['run', dir, ...SYMBOLS, '--gzip', '--shard', `${index}/3`]);
    taken.push(...reportIn(dir, `profsym-report-${index}-of-3.json`).profiles.map(({ input }) => input));
  }
  expect(taken.sort()).toEqual(names);
});

posixTest('a pipe is neither read as a profile nor replaced by a report or a result', async () => {
  const [dir, out] = [tempDir({ 'a.json': PROFILE }), tempDir()];
  const pipe = path.join(out, 'a.json');
  execFileSync('mkfifo', [pipe]);
  for (const [args, code] of [
    [[pipe], 2],
    [[dir, '--report', pipe], 2],
    [[dir, '--out', out], 1],
  ]) {
    expect(await runProfsym(['run', ...args, ...SYMBOLS])).toMatchObject({
      code,
      stderr: expect.stringContaining('a device or a pipe'),
    });
  }
  expect(lstatSync(pipe).isFIFO()).toBe(true);
});

test('the flags for source view and links reach the profile and the report', async () => {
  const dir = tempDir({ 'a.json': PROFILE });
  const revision = 'a'.repeat(40);
  await runProfsym([
    ...['run', dir, ...SYMBOLS, '--artifact-url', 'https://ci.invalid/1', '--embed-sources'],
    ...['--source-root', tempDir({ 'primes.c': read(ROOT, 'example/primes.c') })],
    ...['--source-repo', 'https://github.com/o/r', '--source-rev', revision],
  ]);
  expect(textOf(read(dir, 'a.json'))).toContain(`git:github.com/o/r:primes.c:${revision}`);
  expect(textOf(read(dir, 'a.json'))).toContain('number % divisor');
  expect(reportIn(dir).artifactUrl).toBe('https://ci.invalid/1');
});

test.each([
  [[], /No folder to search/],
  [['absent'], /Can't search absent: it does not exist/],
  [['a', '--symbols', 'absent'], /absent/],
  [['a', '--samply', 'absent', '--out', 'out'], /absent/],
  [['a', '--engine', 'absent'], /absent/],
  [['a', 'b', '--out', 'out'], /would both end up as/],
  [['b', '--gzip'], /would both end up as/],
  [['b/x.json', '--gzip'], /--gzip would overwrite/],
  [['a', '--out', 'a'], /--out is the folder to search/],
  [['a/x.json', '--out', 'a'], /--out would overwrite the input/],
  [['a', '--out', 'b/x.json/out'], /Can't write to/],
  [['a', '--report', 'a/x.json'], /The report would overwrite/],
  [['a', '--report', 'b'], /is a folder/],
  [['a', '--report', 'new/'], /is a folder/],
  [['a', '--out', ''], /--out is empty/],
  [['a', '--artifact-url', 'results'], /no http or https URL/],
  [['a', '--embed-sources'], /--source-root/],
  [['a', '--source-rev', 'abc'], /--source-repo/],
  [['a', '--shard', '3/2'], /from 1 to N/],
  [['a', '--jobs', '0'], /1 or more/],
  [['a', '--fail-on', 'always'], /never, error, warning/],
  [['a', '--frobnicate'], /unknown option/],
])('run %j is refused before anything is written', async (args, message) => {
  const files = { 'a/x.json': PROFILE, 'b/x.json': PROFILE, 'b/x.json.gz': gzipSync(PROFILE) };
  const cwd = tempDir(files);
  const { code, stderr } = await runProfsym(['run', ...SYMBOLS, ...args], { cwd });
  expect(stderr).toMatch(message);
  expect(code).toBe(2);
  expect(filesIn(cwd).map((name) => [name, textOf(read(cwd, name))])).toEqual(
    Object.keys(files).map((name) => [name, PROFILE]),
  );
  expect(['out', 'a/profsym-report.json'].filter((name) => existsSync(path.join(cwd, name)))).toEqual([]);
});

test('the demo shows addresses before, and an inlined function after', async () => {
  const { code, stdout } = await startNode('--import=tsx', ['scripts/demo.ts'], { cwd: ROOT }).ended;
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /before:\n(\s+0x\w+ +\S+\n)+\nAfter:[^]+main +primes\.c:26[^]+is_prime +primes\.c:10 +\(inlined\)/,
  );
});

test.each([
  ['https://user:secret@gitlab.example/acme/app', true],
  ['acme/app', false],
])('warns if the Profiler can not fetch from %s: %s', async (repo, warns) => {
  const cwd = tempDir({ 'profile_a.json': PROFILE });
  const { code, stderr } = await runProfsym(
    ['run', '.', ...SYMBOLS, '--source-repo', repo, '--source-rev', 'abc'],
    { cwd },
  );
  expect([code, stderr.includes('--source-repo has no effect'), stderr.includes('secret')]).toEqual([
    0,
    warns,
    false,
  ]);
});

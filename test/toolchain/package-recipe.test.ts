import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { unpack } from '../../toolchain/archive/unpack';
import { sha256 } from '../../toolchain/digest';
import { PROFILE, reportIn, SYMBOLS } from '../support/runs';
import { tempDir } from '../support/temp';
import { releaseManager } from './checkout';
import { user } from './support';

const BUILD = ['toolchain', 'build', 'symbolicator', '--out', 'out'];

test('a checkout with CRLF, and an installed package, build the same archive for every platform', async () => {
  const [plain, windows] = [await releaseManager(), await releaseManager()];
  const installed = await releaseManager({ source: false });
  for (const name of ['main.ts', 'cli.ts']) {
    const file = path.join(windows.root, 'symbolicator', name);
    writeFileSync(file, readFileSync(file, 'utf8').replace(/\r?\n/g, '\r\n'));
  }
  const { stdout, stderr } = await plain.run(...BUILD);
  expect(stderr).toMatch(/passed its smoke test: Usage/);
  const archives = [
    stdout.trim(),
    await windows.ok(...BUILD, '--platform', 'win32-x64'),
    await installed.ok(...BUILD),
  ];
  expect(new Set(archives.map((file) => `${path.basename(file)} ${sha256(readFileSync(file))}`)).size).toBe(
    1,
  );

  const dir = tempDir();
  expect(readdirSync(path.join(dir, await unpack(archives[0], dir))).sort()).toEqual([
    'LICENSES.txt',
    'manifest.json',
    'package.json',
    'sbom.cdx.json',
    'symbolicator.js',
  ]);
});

test('once it is published, changed inputs need a new version', async () => {
  const me = await releaseManager();
  await me.publish();
  me.editSource('main.ts', (text) => `${text}// changed\n`);
  for (const command of [['pins', 'check'], BUILD, ['pins', 'bump', 'symbolicator', '1.0.0']]) {
    const { code, stderr } = await me.run(...command);
    expect([code > 0, stderr]).toEqual([true, expect.stringMatching(/changed since 1.0.0 was published/)]);
  }
  await me.ok('pins', 'bump', 'symbolicator', '1.0.1');
  await me.ok('pins', 'check');
});

test("a user's own pins may stay at an earlier release", async () => {
  const me = await releaseManager();
  await me.publish();
  me.editSource('main.ts', (text) => `${text}// changed\n`);
  const other = user(me.tools(), { cli: path.join(me.root, 'dist/cli.js') });
  await me.ok('pins', 'bump', 'symbolicator', '1.1.0');
  expect((await other.run('pins', 'check')).code).toBe(0);
});

test('a new version must be another program', async () => {
  const me = await releaseManager();
  await me.ok('pins', 'bump', 'symbolicator', '1.0.0');
  const { code, stderr } = await me.run('pins', 'bump', 'symbolicator', '1.1.0');
  expect(stderr).toMatch(/would be the same program as the pinned 1.0.0/);
  expect([code, me.tools().symbolicator.version]).toEqual([2, '1.0.0']);
});

test("outside a checkout's own pins, only the version that the package carries can be pinned", async () => {
  const installed = await releaseManager({ source: false });
  const other = user(installed.tools(), { cli: path.join(installed.root, 'dist/cli.js') });
  other.edit(({ symbolicator }) => (symbolicator.version = '0.5.0'));
  for (const me of [installed, other]) {
    expect(await me.run('pins', 'bump', 'symbolicator', '2.0.0')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('profsym pins bump symbolicator 1.0.0'),
    });
  }
  await other.ok('pins', 'bump', 'symbolicator', '1.0.0');
  expect(other.tools().symbolicator.version).toBe('1.0.0');
});

test('a run executes the fetched symbolicator, and heals it before it would run a changed one', async () => {
  const me = await releaseManager();
  me.editSource('main.ts', (text) => `${text}console.error('this is the published one');\n`);
  await me.publish();
  const profiles = tempDir({ 'profile.json': PROFILE });
  async function job() {
    const out = tempDir();
    const { stderr } = await me.run('run', profiles, ...SYMBOLS, '--out', out);
    const { toolchain, profiles: results } = reportIn(out);
    expect([results[0].status, stderr]).toEqual([
      'symbolicated',
      expect.stringContaining('the published one'),
    ]);
    return { stderr, ...toolchain.symbolicator };
  }
  expect(await job()).toMatchObject({ origin: 'download', pinned: true });
  expect(await job()).toMatchObject({ origin: 'store', stderr: expect.not.stringContaining('Fetching') });

  appendFileSync(await me.ok('toolchain', 'fetch', 'symbolicator'), 'console.error("tampered")');
  expect(await job()).toMatchObject({ origin: 'download', stderr: expect.not.stringContaining('tampered') });
});

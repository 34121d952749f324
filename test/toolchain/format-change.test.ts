// The steps of docs/toolchain.md for a new Gecko format, with two real builds of the symbolicator.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { FORMATS } from '../../symbolicator/interface/formats';
import { geckoProfile } from '../support/profiles';
import { PROFILE, reportIn, SYMBOLS } from '../support/runs';
import { tempDir } from '../support/temp';
import { releaseManager } from './checkout';

const N = FORMATS.reads.gecko.max;
const readUpTo = (version) => (text) => text.replace(/(gecko: \{ min: \d+, max: )\d+/, `$1${version}`);
const gecko = (version) => JSON.stringify(geckoProfile({ meta: { version } }));
const profiles = tempDir({ 'now.json': gecko(N), 'next.json': gecko(N + 1), 'primes.json': PROFILE });
const TRY = ['--try', profiles, ...SYMBOLS];

test('from format N to N+1, and back', async () => {
  const me = await releaseManager();
  const gate = () => me.run('pins', 'check', '--gecko-version', String(N + 1));
  async function job() {
    const out = tempDir();
    await me.run('run', profiles, ...SYMBOLS, '--out', out);
    const report = reportIn(out);
    const failed = report.profiles.filter(({ status }) => status === 'failed').map(({ input }) => input);
    return { ...report.toolchain.symbolicator, failed };
  }

  await me.publish();
  const oldPins = readFileSync(me.pins, 'utf8');
  await me.ok('pins', 'check', '--gecko-version', String(N));
  expect(await gate()).toMatchObject({ code: 1, stderr: expect.stringContaining(`to ${N}, not ${N + 1}`) });
  expect(await job()).toMatchObject({ version: '1.0.0', origin: 'download', failed: ['next.json'] });

  me.editSource('interface/formats.ts', readUpTo(N + 1));
  expect((await me.run('pins', 'check')).stderr).toMatch(/changed since 1.0.0 was published/);
  const { trial, written } = JSON.parse(
    await me.ok('pins', 'bump', 'symbolicator', '1.1.0', '--json', ...TRY),
  );
  const byName = Object.fromEntries(trial.map((one) => [one.profile, one]));
  expect(byName['next.json']).toMatchObject({
    before: { findings: ['unsupported-format'] },
    change: 'better',
  });
  expect([byName['primes.json'].change, written]).toEqual(['same', true]);
  expect(me.tools().symbolicator.archives).toBeUndefined();

  await me.publish();
  expect((await gate()).code).toBe(0);
  // The package's own bundle still stops at N, so only the fetched one can have read next.json.
  const { sha256 } = me.tools().symbolicator.archives.any;
  expect(await job()).toEqual({
    version: '1.1.0',
    // The trial built the same bytes.
    origin: 'store',
    digest: sha256,
    pinned: true,
    failed: [],
  });

  rmSync(me.site, { recursive: true });
  writeFileSync(me.pins, oldPins);
  expect(await job()).toMatchObject({ version: '1.0.0', origin: 'store', failed: ['next.json'] });
});

test('a bump that does worse on trial is not written', async () => {
  const me = await releaseManager();
  me.editSource('interface/formats.ts', readUpTo(N - 1));
  const { code, stdout, stderr } = await me.run('pins', 'bump', 'symbolicator', '2.0.0', ...TRY);
  expect(stdout).toMatch(/\| `now.json` \| .* \| failed, unsupported-format \| worse \|/);
  expect(stderr).toMatch(/does worse on 1 of the profiles/);
  expect([code, me.tools().symbolicator.version]).toEqual([1, '1.0.0']);
  expect(readFileSync(path.join(profiles, 'primes.json'), 'utf8')).toBe(PROFILE);
});

test('a trial without profiles is refused', async () => {
  const me = await releaseManager();
  me.editSource('interface/formats.ts', readUpTo(N + 1));
  const { code, stderr } = await me.run('pins', 'bump', 'symbolicator', '2.0.0', '--try', tempDir());
  expect([code, stderr]).toEqual([2, expect.stringMatching(/--try found no profile/)]);
});

test('an unpublished pin may be stale, but promises no format that it or its source lacks', async () => {
  const me = await releaseManager();
  me.editSource('interface/formats.ts', readUpTo(N - 1));
  expect(await me.run('pins', 'check')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('profsym pins bump symbolicator 1.0.0'),
  });
  expect((await me.run('pins', 'check', '--gecko-version', String(N))).code).toBe(1);

  expect(await me.ok('pins', 'bump', 'symbolicator', '1.0.0')).toMatch(/^## Refresh the pin/);
  expect(await me.run('pins', 'check')).toMatchObject({ code: 0, stderr: '' });
  me.edit(({ symbolicator }) => (symbolicator.formats.reads.gecko.max = 99));
  expect((await me.run('pins', 'check')).stderr).toMatch(/names other formats than its source has/);
});

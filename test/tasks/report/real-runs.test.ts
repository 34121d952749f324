import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { profsym, ROOT } from '../../support/cli';
import { geckoProfile } from '../../support/profiles';
import { tempDir } from '../../support/temp';
import { listed, rowsOf, texts, useBrowser } from './pages';
import { readJson, schemaErrors } from './reports';

const { open } = useBrowser();

const PRIMES = readFileSync(path.join(ROOT, 'example/profiles/profile_primes.json.gz'));
const SYMBOLS = ['--symbols', path.join(ROOT, 'example/symbols'), '--artifact-url', 'https://ci.example/a'];

const cwd = tempDir({
  'in/profile_a.json.gz': PRIMES,
  'in/sub/profile_b.json.gz': PRIMES,
  'in/profile_cut.json.gz': PRIMES.subarray(0, 500),
  'in/profile_empty.json': JSON.stringify(geckoProfile()),
  'in/profile_future.json': JSON.stringify(geckoProfile({ meta: { version: 999 } })),
  'in/profile_settings.json': '{"theme": "dark"}',
});
const reportIn = (dir) => readJson(path.join(cwd, dir, 'profsym-report.json'));

test.each([
  ['run', 'in', '--out', 'out', '--report', 'r/profsym-report.json', ...SYMBOLS],
  ['run', 'in', '--out', 'out', '--report', 'r/profsym-report.json', '--shard', '1/1'],
  ['check', 'in', '--report', 'r/profsym-report.json'],
])('a real report follows the published schema: %#', async (...args) => {
  await profsym(args, { cwd });
  expect(reportIn('r')).toMatchObject({ profiles: { length: 5 }, skipped: { length: 1 } });
  expect(schemaErrors(reportIn('r'))).toEqual([]);
});

test('merged shards give the report and the page of a single run', async () => {
  await profsym(['run', 'in', '--out', 'whole', ...SYMBOLS], { cwd });
  for (const shard of ['1/2', '2/2'])
    await profsym(['run', 'in', '--out', 'parts', '--shard', shard, ...SYMBOLS], { cwd });
  expect(readdirSync(path.join(cwd, 'parts')).filter((name) => name.endsWith('.html'))).toHaveLength(2);
  expect(
    (await profsym(['report', 'merge', '--report', 'all/profsym-report.json', 'parts'], { cwd })).code,
  ).toBe(0);
  expect(reportIn('all')).toEqual(reportIn('whole'));
  // Each page links to the results where they lie.
  for (const [dir, link] of [
    ['all', '../parts/sub/profile_b.json.gz'],
    ['whole', 'sub/profile_b.json.gz'],
  ]) {
    const page = await open(path.join(cwd, dir, 'profsym-report.html'), '#profile=sub/profile_b.json.gz');
    await page.getByRole('treeitem', { name: 'is_prime' }).waitFor();
    await page.getByText('Use a downloaded copy').click();
    expect(await page.innerText('.drop code')).toBe(link);
  }
});

test('a hot function shows its lines, where the profile carries the source', async () => {
  const source = ['--embed-sources', '--source-root', path.join(ROOT, 'example')];
  await profsym(['run', 'in/profile_a.json.gz', '--out', 'embedded', ...SYMBOLS, ...source], { cwd });
  const page = await open(path.join(cwd, 'embedded/profsym-report.html'), '#zoom=count_primes');
  const line = readFileSync(path.join(ROOT, 'example/primes.c'), 'utf8').split('\n')[16].trim();
  expect(await rowsOf(page, 'Source')).toContainEqual(expect.stringMatching(/^(0.1% )?(100|99.9)% 17 /));
  expect(await texts(page, '.listing code')).toContain(line);
});

test('a report that 0.1.0 wrote merges with a new one, and both are shown', async () => {
  await profsym(['run', 'in/profile_a.json.gz', '--out', 'new', ...SYMBOLS], { cwd });
  const old = path.join(ROOT, 'test/fixtures/report-0.1.0.json');
  const { code } = await profsym(['report', 'merge', '--report', 'both/profsym-report.json', old, 'new'], {
    cwd,
  });
  expect([code, schemaErrors(reportIn('both'))]).toEqual([0, []]);
  expect(reportIn('both').profiles.slice(1)).toEqual(readJson(old).profiles);

  const page = await open(
    path.join(cwd, 'both/profsym-report.html'),
    '#profile=profile_primes.json.gz&q=is_prime',
  );
  expect(await listed(page)).toEqual(['profile_a.json.gz', 'profile_primes.json.gz']);
  expect(await texts(page, '[role=treeitem]')).toContain('is_prime');
  expect((await rowsOf(page, 'Hottest functions'))[0]).toBe('100% 100% count_primes primes.c:17 primes');
  expect(await page.innerText('main')).toMatch(
    /only the hottest functions can be searched[^]*An older profsym/,
  );
});

import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { profsym, ROOT } from '../../support/cli';
import { geckoProfile } from '../../support/profiles';
import { tempDir } from '../../support/temp';
import { launchChromium, openPage } from './chromium';
import { readJson, schemaErrors } from './reports';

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
  const [merged, whole] = ['all', 'whole'].map((dir) => path.join(cwd, dir, 'profsym-report.html'));
  expect(readFileSync(merged, 'utf8')).toBe(readFileSync(whole, 'utf8'));

  // The bundle's own text of the page's script, which the other tests never see.
  const browser = await launchChromium();
  try {
    const { page, trouble } = await openPage(browser, merged, {}, '#profile-5');
    await page.getByRole('treeitem', { name: 'is_prime (inlined' }).waitFor();
    expect(trouble).toEqual([]);
  } finally {
    await browser.close();
  }
});

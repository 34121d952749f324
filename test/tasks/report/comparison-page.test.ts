import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { seededRandom } from '../../../symbolicator/compare/stats/basics';
import { profsym, ROOT } from '../../support/cli';
import { tempDir } from '../../support/temp';
import { PROGRAM, profileOf } from '../../symbolicator/compare/runs';
import { launchChromium, openPage } from './chromium';

const HOSTILE = '</script><img src=x onerror=alert(1)>';
let browser, cwd;

beforeAll(async () => {
  const random = seededRandom(31);
  const runs = [1, 2, 3, 4].flatMap((run) => [
    [`base/run-${run}/profile_x.json`, profileOf(PROGRAM, random)],
    [`new/run-${run}/profile_x.json`, profileOf({ ...PROGRAM, [`main > ${HOSTILE}`]: 90 }, random)],
  ]);
  cwd = tempDir(Object.fromEntries(runs));
  cpSync(path.join(ROOT, 'example/runs'), cwd, { recursive: true });
  await profsym(['diff', '--base', 'base', '--new', 'new', '--report', 'diff.json'], { cwd });
  browser = await launchChromium();
});
afterAll(() => browser?.close());

const open = (options, hash) => openPage(browser, path.join(cwd, 'diff.html'), options, hash);

test('the page shows the culprit, each run, the callers, the lines and the flame graph', async () => {
  const { page, trouble } = await open();
  const chosen = page.getByRole('region', { name: 'The chosen function' });
  expect(await chosen.getByRole('heading').textContent()).toMatch(/^mix slower\+40/);
  expect(await chosen.locator('.dots i').count()).toBe(10);
  expect(await page.getByRole('table', { name: 'Callers' }).textContent()).toContain('checksum ← main');
  expect(await page.getByRole('table', { name: 'Source lines' }).textContent()).toContain('words.c:39');

  const box = page.getByRole('treeitem', { name: 'mix' });
  expect(await box.getAttribute('style')).toContain('var(--grown) 100%');
  const { width } = await box.boundingBox();
  await page.getByRole('button', { name: 'Widths of base' }).click();
  expect((await box.boundingBox()).width).toBeLessThan(width / 2);
  expect(trouble).toEqual([]);
});

test('names stay text, links lead to a benchmark, and a phone need not scroll sideways', async () => {
  const { page, trouble } = await open(
    { viewport: { width: 360, height: 700 } },
    '#benchmark=profile_x.json',
  );
  await page.getByRole('button', { name: HOSTILE }).waitFor();
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
  await page.getByRole('link', { name: 'profile_words.json.gz' }).click();
  await page.getByRole('button', { name: 'mix' }).waitFor();
  expect(trouble).toEqual([]);
});

test.each(['base', 'new'])('a served page hands a run of %s to the Profiler', async (side) => {
  const context = await browser.newContext();
  await context.route('http://127.0.0.1/**', (route) =>
    route.fulfill({ path: path.join(cwd, new URL(route.request().url()).pathname) }),
  );
  const profiler = `<script>onmessage = ({ data, source }) => data.name === 'ready:request'
    ? source.postMessage({ name: 'ready:response' }, '*') : (window.bytes = [...new Uint8Array(data.profile)])</script>`;
  await context.route('https://profiler.firefox.com/**', (route) =>
    route.fulfill({ contentType: 'text/html', body: profiler }),
  );
  const page = await context.newPage();
  await page.goto('http://127.0.0.1/diff.html');
  const [tab] = await Promise.all([
    context.waitForEvent('page'),
    page.getByRole('button', { name: `Open ${side}` }).click(),
  ]);
  const bytes = await (await tab.waitForFunction('window.bytes')).jsonValue();
  const label = await page.getByText(new RegExp(`^${side}/run-`)).textContent();
  expect(Buffer.from(bytes).equals(readFileSync(path.join(cwd, label)))).toBe(true);
});

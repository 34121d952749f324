/* global document, getComputedStyle, innerWidth */
import path from 'node:path';
import { finding } from '../../../symbolicator';
import { writeReport } from '../../../tasks/report/write';
import { tempDir } from '../../support/temp';
import { launchChromium, openPage } from './chromium';
import { HIGHLIGHTS, profileOf, reportOf, threadOf } from './reports';

let browser;
let opened = [];
beforeAll(async () => (browser = await launchChromium()));
afterAll(() => browser?.close());
afterEach(async () => {
  const pages = opened;
  opened = [];
  for (const { page } of pages) await page.close();
  expect(pages.flatMap(({ trouble }) => trouble)).toEqual([]);
});

async function show(report, options, hash) {
  const dir = tempDir();
  await writeReport(report, path.join(dir, 'report.json'));
  opened.push(await openPage(browser, path.join(dir, 'report.html'), options, hash));
  return opened.at(-1).page;
}

function lacking(input, debugName = 'libapp.so', text = 'libapp.so has the id BBB') {
  const threads = [
    threadOf('idle'),
    threadOf('worker', { tid: '2', findings: [finding('symbols-missing', text)] }),
  ];
  const lookedIn = [{ place: 'symbols.zip', status: 'mismatch', detail: text }];
  return profileOf(input, ['symbols-missing'], {
    libraries: [{ debugName, breakpadId: 'AAA', status: 'mismatch', share: 0.97, lookedIn }],
    quality: {
      ...profileOf(input).quality,
      librariesToFix: [{ debugName, breakpadId: 'AAA', unresolved: 0.9 }],
      threads,
    },
    highlights: HIGHLIGHTS,
  });
}

const GOOD = profileOf('good.json', [], { highlights: HIGHLIGHTS });
const BATCH = reportOf([GOOD, lacking('lacking.json'), profileOf('cut.json', ['unreadable'])], {
  artifactUrl: 'https://ci.example/results',
});
const names = (page) => page.locator('.profile:visible .title b').allTextContents();
const focused = (page) => page.locator(':focus').innerText();

test('lists the worst first, each with its verdict', async () => {
  const page = await show(BATCH);
  expect(await page.innerText('h1')).toBe('2 of 3 profiles need attention.');
  expect(await names(page)).toEqual(['cut.json', 'lacking.json', 'good.json']);
  expect(await page.innerText('#profile-2')).toContain(
    'Do not trust this profile: symbols are missing for libapp.so.',
  );
});

test('shows what a sheriff needs of a profile, even without scripts', async () => {
  const page = await show(BATCH, { javaScriptEnabled: false });
  await page.click('#profile-2 > summary');
  const text = (await page.innerText('#profile-2')).replace(/\s+/g, ' ');
  expect(text).toContain('The cause of symbols-missing, and its cure.');
  expect(text).toMatch(/Libraries to fix .* libapp.so AAA 97% .* symbols.zip: libapp.so has the id BBB/);
  expect(text).toContain('60% 60% parse parse.c:12 in app 50% peek scan.h:3');
  expect(text).toMatch(/worker .* symbols-missing idle .* Good/);
  expect(text).toContain('samply 0.13.1');
  expect(
    await page.locator('#profile-2').getByText('Open in the Firefox Profiler').getAttribute('href'),
  ).toBe('https://profiler.firefox.com/from-url/https%3A%2F%2Fci.example%2Fresults%2Flacking.json/');
});

test('links a hot line to its repository, and has no Profiler link without an address', async () => {
  const page = await show(reportOf([GOOD]));
  expect(await page.locator('a').evaluateAll((all) => all.map((a) => a.getAttribute('href')))).toEqual([
    'https://github.com/acme/app/blob/0123abc/src/scan.h#L3',
    '#profile-1',
  ]);
});

test('says beside the totals and the flame graph when the stacks are broken', async () => {
  const page = await show(reportOf([profileOf('p', ['unwind-failed'], { highlights: HIGHLIGHTS }), GOOD]));
  const caveats = (id) => page.locator(`${id} h3 .badge`).allTextContents();
  expect(await caveats('#profile-1')).toEqual(['Totals can’t be trusted', 'Callers can’t be trusted']);
  expect(await caveats('#profile-2')).toEqual([]);
});

test('shows a limit that the job changed, and marks the share that broke it', async () => {
  const profile = profileOf('p', ['symbols-missing']);
  profile.quality.thresholds = { ...profile.quality.thresholds, unresolvedLeaf: 0.01 };
  const page = await show(reportOf([profile]));
  expect(await page.locator('.tiles .warning').allInnerTexts()).toEqual([
    '2%\nunnamed leaf (this job’s limit: 1%)',
  ]);
});

test('counts and picks the profiles with each finding', async () => {
  const page = await show(reportOf([lacking('a'), lacking('b'), profileOf('c', ['empty']), GOOD]));
  await page.locator('#filter').getByText('symbols-missing 2').click();
  expect(await names(page)).toEqual(['a', 'b']);
});

test('names once, at the top, a library that several profiles lack', async () => {
  const page = await show(reportOf([lacking('a'), lacking('b'), lacking('c', 'other.so')]));
  const rows = await page.locator('main > section').first().locator('tbody tr').allInnerTexts();
  expect(rows).toEqual([expect.stringMatching(/^libapp.so[^]*\t2\t90%$/)]);
});

test.each(['Vec<T>&amp;', '</script><script>alert(1)</script><!--', `"'><img src=x onerror=alert(1)>`])(
  'the name %s stays text',
  async (name) => {
    const profile = { ...lacking(name, name, name), entry: name, engine: name, capture: { [name]: name } };
    profile.findings[0].message = name;
    profile.quality.threads[0] = threadOf(name, { processName: name, tid: name });
    const code = { name, file: name, library: name };
    profile.highlights = {
      ...HIGHLIGHTS,
      hottest: [{ ...HIGHLIGHTS.hottest[0], ...code, inlined: [{ ...code, share: 0.1, depth: 1 }] }],
      flame: [{ ...HIGHLIGHTS.flame[0], ...code }],
    };
    const page = await show(
      reportOf([profile], {
        toolchain: { [name]: { version: name, digest: name, origin: name, pinned: true } },
        skipped: [{ input: name, reason: name }],
        unreadReports: [{ file: name, reason: name }],
        artifactUrl: `https://ci.example/${name}`,
      }),
    );
    expect(await page.getByRole('treeitem').textContent()).toBe(name);
    expect(await page.locator('.hottest .name').allTextContents()).toEqual([name, name]);
    expect(await page.locator('.hottest .source').first().getAttribute('title')).toBe(name);
    expect(await page.locator('img, t').count()).toBe(0);
    expect(await page.locator('script').count()).toBe(2);
  },
);

test('quotes a file name in the command to paste', async () => {
  const page = await show(reportOf([profileOf(`a b'$(c).zip`, [], { entry: 'p.json' })]));
  expect(await page.innerText('.command')).toBe(`profsym view 'a b'\\''$(c).zip' --entry p.json`);
});

test('the list and its filter work by keyboard', async () => {
  const page = await show(BATCH);
  for (const key of ['j', 'ArrowDown', 'j', 'k', 'Enter']) await page.keyboard.press(key);
  expect(await focused(page)).toContain('lacking.json');
  expect(await page.getByText('Libraries to fix').isVisible()).toBe(true);

  await page.keyboard.type('/PEEK');
  expect(await names(page)).toEqual(['lacking.json', 'good.json']);
  for (const key of ['Shift+Tab', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  expect(await names(page)).toEqual(['lacking.json']);
  expect(await page.getByRole('status').innerText()).toBe('Showing 1 of 3 profiles.');
});

test('the flame graph has true widths, and zooms by keyboard and by pointer', async () => {
  const page = await show(reportOf([GOOD]));
  const tree = page.getByRole('tree');
  await tree.focus();
  const boxes = () =>
    page
      .locator('[role=treeitem]:visible')
      .evaluateAll((all) => all.map((box) => `${box.textContent} ${box.style.left} ${box.style.width}`));
  const whole = ['main 0% 100%', 'parse 0% 60%', 'peek 0% 50%', 'print 60% 25%'];
  expect(await boxes()).toEqual(whole);

  for (const key of ['ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  expect(await page.innerText('.flame p')).toBe('25.0% print (in app)');
  expect(await boxes()).toEqual(['main 0px 100%', 'print 0px 100%']);
  await page.keyboard.press('Escape');
  expect(await boxes()).toEqual(whole);

  await tree.getByText('parse').click();
  expect(await boxes()).toEqual(['main 0px 100%', 'parse 0px 100%', 'peek 0% 83.3333%']);
});

test.each(['light', 'dark'])('follows %s mode, with text that can be read', async (colorScheme) => {
  const page = await show(BATCH, { colorScheme }, '#profile-2');
  await page.getByRole('tree').waitFor();
  const { background, faint } = await page.evaluate(() => {
    const canvas = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
    const luminance = (color) => {
      canvas.fillStyle = color;
      canvas.fillRect(0, 0, 1, 1);
      const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data].map(
        (value) => ((value / 255 + 0.055) / 1.055) ** 2.4,
      );
      return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    const behind = (element) => {
      const color = getComputedStyle(element).backgroundColor;
      return color === 'rgba(0, 0, 0, 0)' ? behind(element.parentElement) : luminance(color);
    };
    const faint = [...document.querySelectorAll('header *, main *')].filter((element) => {
      const ratio = luminance(getComputedStyle(element).color) / behind(element);
      return element.textContent.trim() && Math.max(ratio, 1 / ratio) < 4.5;
    });
    return {
      background: behind(document.body),
      faint: faint.map((element) => element.outerHTML.slice(0, 80)),
    };
  });
  expect(background > 0.5 ? 'light' : 'dark').toBe(colorScheme);
  expect(faint).toEqual([]);
});

test('fits a phone, however long the names', async () => {
  const page = await show(reportOf([lacking('x'.repeat(300), 'y'.repeat(300)), GOOD]), {
    viewport: { width: 360, height: 700 },
  });
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
});

test('with 500 large profiles, it stays light and draws only the graphs that are opened', async () => {
  const flame = Array.from({ length: 600 }, (_, n) => ({
    name: `app::Type<${n}>::run()`,
    kind: 'native',
    depth: n % 30,
    share: 0.05,
  }));
  const hottest = Array(10).fill(HIGHLIGHTS.hottest[0]);
  const threads = Array.from({ length: 300 }, (_, n) => threadOf(`worker ${n}`));
  const large = { highlights: { ...HIGHLIGHTS, hottest, flame }, quality: { ...GOOD.quality, threads } };
  const page = await show(
    reportOf(Array.from({ length: 500 }, (_, n) => profileOf(`p${1000 + n}`, [], large))),
  );
  await page.click('#profile-500 > summary');
  await page.locator('#profile-500 [role=tree]').waitFor();
  expect(await page.locator('[role=tree]').count()).toBeLessThanOrEqual(2);
  expect(await page.evaluate(() => document.querySelectorAll('*').length)).toBeLessThan(150_000);
  expect(await page.innerText('#profile-500')).toContain('The JSON report has 292 more threads.');
});

/* global document, getComputedStyle, innerWidth */
import { finding } from '../../../symbolicator';
import { listed, measured, rowsOf, settled, storedReport, texts, useBrowser } from './pages';
import { profileOf, reportOf } from './reports';

const { show } = useBrowser();

const WORK = [
  [60, 'app!main@main.c > app!parse@git:github.com/acme/app:src/parse.c:0123abc'],
  [30, 'app!main@main.c > js:run > a label > libc.so.6!0x12'],
  [10, 'app!main@main.c > app!+peek'],
];

function lacking(input, debugName = 'libapp.so', text = 'libapp.so has the id BBB') {
  const profile = measured(
    input,
    { main: WORK, worker: [[1, `${debugName}!0x10`]] },
    { codes: ['symbols-missing'] },
  );
  const lookedIn = [{ place: 'symbols.zip', status: 'mismatch', detail: text }];
  profile.libraries = [{ debugName, breakpadId: 'AAA', status: 'mismatch', share: 0.97, lookedIn }];
  profile.quality.librariesToFix = [{ debugName, breakpadId: 'AAA', unresolved: 0.9 }];
  profile.quality.threads[1].findings = [finding('symbols-missing', text)];
  return profile;
}

const GOOD = measured('good.json', { main: WORK });
const BATCH = storedReport([GOOD, lacking('lacking.json'), profileOf('cut.json', ['unreadable'])], {
  artifactUrl: 'https://ci.example/results',
});
const focused = (page) => texts(page, ':focus .title b');

test('lists the worst first, each with its verdict', async () => {
  const page = await show(BATCH);
  expect(await page.innerText('h1')).toBe('2 of 3 profiles need attention.');
  expect(await listed(page)).toEqual(['cut.json', 'lacking.json', 'good.json']);
  expect((await texts(page, '.profile'))[1]).toContain(
    'Do not trust this profile: symbols are missing for libapp.so.',
  );
});

test('shows what a sheriff needs of a profile', async () => {
  const page = await show(BATCH, '#profile=lacking.json');
  const [text] = await texts(page, '.body');
  expect(text).toContain('The cause of symbols-missing, and its cure. Named functions');
  expect(text).toMatch(
    /that was profiled .* libapp.so AAA 97% .*another build.* symbols.zip: libapp.so has the id BBB/,
  );
  expect(text).toMatch(/main app, 0 .* Good worker .* symbols-missing/);
  expect(text).toContain('samply 0.13.1');
  expect(await page.getByText('Open in Firefox Profiler').getAttribute('href')).toBe(
    'https://profiler.firefox.com/from-url/https%3A%2F%2Fci.example%2Fresults%2Flacking.json/',
  );
  expect(await page.locator('.functions a').getAttribute('href')).toBe(
    'https://github.com/acme/app/blob/0123abc/src/parse.c#L1',
  );
});

test('has the verdicts even without scripts', async () => {
  const page = await show(BATCH, '', { javaScriptEnabled: false });
  expect(await page.innerText('body')).toMatch(/lacking.json\s+Do not trust[^]*its cure[^]*Hottest: parse/);
});

test('says what survives broken stacks, and marks the totals and the graph', async () => {
  const broken = measured('p', { main: WORK }, { codes: ['unwind-failed'] });
  broken.quality.threads[0].findings = broken.findings;
  const page = await show(storedReport([broken, GOOD]), '#profile=p');
  expect(await texts(page, '.usable')).toEqual(['Self time can still be used, but not totals or callers.']);
  expect(await texts(page, '.thread .badge')).toEqual([
    'Totals can’t be trusted',
    'Callers can’t be trusted',
  ]);
  await page.getByText('good.json').click();
  expect(await texts(page, '.thread .badge')).toEqual([]);
});

test('an empty report says where it looked', async () => {
  const page = await show(reportOf([], { noProfiles: { searched: ['build/out'], files: 3 } }));
  expect(await page.innerText('header')).toContain('No profile was found in build/out, where 3 files');
});

test('shows a limit that the job changed, and marks the share that broke it', async () => {
  const profile = profileOf('p', ['symbols-missing']);
  profile.quality.thresholds = { ...profile.quality.thresholds, unresolvedLeaf: 0.01 };
  const page = await show(reportOf([profile]));
  expect(await texts(page, '.tiles .warning')).toEqual(['2% unnamed leaf (this job’s limit: 1%)']);
});

test('counts and picks the profiles with each finding', async () => {
  const page = await show(storedReport([lacking('a'), lacking('b'), profileOf('c', ['empty']), GOOD]));
  await page.locator('#filter').getByText('symbols-missing 2').click();
  expect(await listed(page)).toEqual(['a', 'b']);
});

test('names once, at the top, a library that several profiles lack', async () => {
  const page = await show(storedReport([lacking('a'), lacking('b'), lacking('c', 'other.so')]));
  expect(await rowsOf(page, 'Libraries missing from several profiles')).toEqual([
    expect.stringMatching(/^libapp.so.* 2 90%$/),
  ]);
});

test.each([
  'Vec<T>&amp;',
  '</script><script>alert(1)</script><!--',
  `"'><img src=x onerror=alert(1)></noscript>`,
])('the name %s stays text', async (name) => {
  const change = ({ threads, tables }) => {
    Object.assign(threads[0].info, { name, processName: name });
    Object.assign(tables.sources.values[0], { content: name });
    Object.assign(tables.libs.values[0], { debugName: name });
  };
  const profile = measured(name, { main: [[1, `app!${name}@${name}`]] }, { codes: ['empty'], change });
  Object.assign(profile, { entry: name, engine: name, capture: { [name]: name } });
  profile.findings[0].message = name;
  const page = await show(
    storedReport([profile], {
      toolchain: { [name]: { version: name, digest: name, origin: name, pinned: true } },
      skipped: [{ input: name, reason: name }],
      unreadReports: [{ file: name, reason: name }],
      artifactUrl: `https://ci.example/${name}`,
    }),
  );
  expect(await texts(page, '[role=treeitem], .functions .name, .listing code')).toEqual(Array(4).fill(name));
  expect(await page.locator('img, t').count()).toBe(0);
  expect(await page.locator('script:not([type])').count()).toBe(1);
});

test('quotes a file name in the command to paste, and in the relative link', async () => {
  const page = await show(reportOf([profileOf(`a b:#'$(c).zip`, [], { entry: 'p.json' })]));
  expect(await page.innerText('.command')).toBe(`profsym view 'a b:#'\\''$(c).zip' --entry p.json`);
  expect(await page.getByText('Download').getAttribute('href')).toBe(`./a%20b%3A%23'%24(c).zip`);
});

test('the list and its filter work by keyboard, and `j` keeps its place after Back', async () => {
  const page = await show(BATCH);
  for (const key of ['j', 'ArrowDown', 'j', 'k', 'Enter']) await page.keyboard.press(key);
  expect(await focused(page)).toEqual(['lacking.json']);
  await page.getByRole('tree').focus();
  await page.goBack();
  expect(await texts(page, '.body')).toEqual([]);
  await page.keyboard.press('j');
  expect(await focused(page)).toEqual(['good.json']);

  await page.keyboard.type('/PEEK');
  expect(await listed(page)).toEqual(['lacking.json', 'good.json']);
  for (const key of ['Shift+Tab', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  expect(await listed(page)).toEqual(['lacking.json']);
  expect(await page.getByRole('status').innerText()).toBe('Showing 1 of 3 profiles.');
});

test.each(['light', 'dark'])('follows %s mode, with text that can be read', async (colorScheme) => {
  const page = await show(BATCH, '#profile=lacking.json&q=parse', { colorScheme });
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

test('fits a phone, where long names can be read in full', async () => {
  const long = measured('x'.repeat(300), {
    ['t'.repeat(300)]: [[1, `app!main > app!${'f'.repeat(600)}`]],
    b: [[1, 'b']],
  });
  const report = storedReport([long, lacking('z', 'y'.repeat(300))]);
  for (const name of [long.input, 'z']) {
    const page = await settled(
      await show(report, `#profile=${name}`, { viewport: { width: 360, height: 700 } }),
    );
    const cut = await page.evaluate(() => {
      const boxes = document.querySelectorAll('.name, .body .scroll');
      return [...boxes].filter(
        (box) => box.getBoundingClientRect().right > innerWidth || box.scrollWidth > box.clientWidth + 1,
      ).length;
    });
    expect(cut).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
  }
});

test('of 500 profiles, it unpacks only the one that is opened', async () => {
  const page = await show(
    storedReport(Array.from({ length: 500 }, (_, n) => ({ ...GOOD, input: `p${1000 + n}` }))),
  );
  await page.evaluate(() => {
    const { atob } = globalThis;
    globalThis.unpacked = 0;
    globalThis.atob = (text) => (globalThis.unpacked++, atob(text));
  });
  await page.getByText('p1499').click();
  expect(await texts(page, '.functions .name')).toContain('parse');
  // The names, and its card, indexes and calls.
  expect(await page.evaluate('unpacked')).toBe(4);
});

test('says so when it leaves out a profile’s threads, and still finds its functions', async () => {
  const report = storedReport([GOOD, profileOf('other')]);
  delete report.profiles[0].detail.calls;
  const page = await show(report, '#profile=good.json&q=main.c');
  expect((await texts(page, '.body'))[0]).toMatch(
    /threads are left out.* profsym check good.json .* 60% 60% parse/,
  );
  expect(await listed(page)).toEqual(['good.json']);
});

test('damaged detail costs only its own part of the page', async () => {
  const report = storedReport([GOOD]);
  report.profiles[0].detail.calls = 'AAAA';
  expect((await texts(await show(report), '.body'))[0]).toMatch(
    /Download .* can’t be shown: its data is damaged/,
  );
});

import { joinReports } from '../../../tasks/report/join';
import { listed, measured, rowsOf, settled, storedReport, texts, useBrowser } from './pages';

const { show } = useBrowser();

const SLEEP = [500, 'app!main > libc.so.6!wait', { cpu: 0 }];
const BROWSER = measured('browser.json', {
  '1/Parent/Main': [SLEEP, [10, 'app!main > app!paint@paint.c']],
  '1/Parent/Timer': [SLEEP],
  '2/Content/Main': [
    [50, 'app!main > app!parse@parse.c > app!+peek'],
    [10, 'app!main > app!parse@parse.c'],
    [25, 'app!main > app!print > app!+peek'],
    [15, 'app!main'],
    SLEEP,
  ],
});
const TOOL = measured('tool.json', {
  worker: [
    [30, 'tool!main > libwork.so!parse@work.cpp'],
    [10, 'tool!main'],
  ],
});
const BATCH = storedReport([BROWSER, TOOL]);

const heading = async (page) => (await texts(page, '.thread > h3'))[0].replace(' Include sleep', '');
const boxes = async (page) =>
  (await settled(page))
    .locator('[role=treeitem]')
    .evaluateAll((all) =>
      all
        .slice(1)
        .map(({ textContent, style }) => `${textContent} ${parseInt(style.left)}+${parseInt(style.width)}`),
    );
const choose = (page, name) => page.locator('.functions').getByRole('button', { name, exact: true }).click();
const WHOLE = ['main 0+100', 'parse 0+60', 'print 60+25', 'peek 0+50', 'peek 60+25'];

test('opens on the busiest thread, without sleep, and inlined code is not in its holder’s self', async () => {
  const page = await show(BATCH, '#profile=browser.json');
  expect(await heading(page)).toBe('Main Content, 2 · 100 ms of CPU time');
  expect(await rowsOf(page, 'Functions')).toEqual([
    '75 ms 75% 75 ms 75% peek app',
    '15 ms 15% 100 ms 100% main app',
    '10 ms 10% 60 ms 60% parse parse.c:1',
    '0 25 ms 25% print app',
  ]);
  await page.getByLabel('Include sleep').check();
  expect((await rowsOf(page, 'Functions'))[0]).toBe('500 samples 83.3% 500 samples 83.3% wait libc.so.6');
});

test('each process and thread has its own functions, chosen by keyboard', async () => {
  const page = await show(BATCH, '#profile=browser.json');
  expect(await texts(page, '.threads .name')).toEqual(['All threads', 'Main', 'Parent', 'Main', 'Timer']);
  await page.locator('.threads :checked').focus();
  await page.keyboard.press('ArrowDown');
  expect(await heading(page)).toBe('Parent process 1 · 10 ms of CPU time');
  expect(await texts(page, '.functions .name')).toEqual(['paint', 'main']);
  for (const key of ['ArrowDown', 'ArrowDown']) await page.keyboard.press(key);
  expect(await texts(page, '.thread .finding')).toEqual(['Nothing ran here. Try “Include sleep”.']);
  expect(page.url()).toMatch(/#profile=browser.json&thread=Timer$/);
});

test('the graph has true widths, and zooms by keyboard and by pointer, with a way back', async () => {
  const page = await show(BATCH, '#profile=browser.json');
  expect(await boxes(page)).toEqual(WHOLE);
  await page.getByRole('tree').focus();
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  expect(await boxes(page)).toEqual(['main 0+100', 'print 0+100', 'peek 0+100']);
  expect(await texts(page, '.caption')).toEqual(['print (in app): 25 ms, 25% of the thread']);
  await page.keyboard.press('Escape');
  expect(await boxes(page)).toEqual(WHOLE);

  await page.getByRole('treeitem', { name: 'parse' }).click();
  expect(await boxes(page)).toEqual(['main 0+100', 'parse 0+100', 'peek 0+83']);
  expect(await texts(page, '.caption')).toEqual(['parse (in app): 60 ms, 60% of the thread']);
  await page.getByRole('button', { name: 'Zoom out' }).click();
  expect(await boxes(page)).toEqual(WHOLE);
});

test('the graph stays under the pointer when zooming changes what is above it', async () => {
  const page = await show(BATCH, '#profile=browser.json', { viewport: { width: 700, height: 300 } });
  const box = page.getByRole('treeitem', { name: 'parse' });
  await box.evaluate((element) => element.scrollIntoView());
  const { y } = await box.boundingBox();
  await box.click();
  await settled(page);
  expect((await box.boundingBox()).y).toBeCloseTo(y, -0.5);
});

test('the inverted view has what ran on top', async () => {
  const page = await show(BATCH, '#profile=browser.json');
  await page.getByRole('button', { name: 'Inverted' }).click();
  expect((await boxes(page)).slice(0, 5)).toEqual([
    'peek 0+75',
    'main 75+15',
    'parse 90+10',
    'parse 0+50',
    'print 50+25',
  ]);
});

test('choosing a function shows its callers and callees', async () => {
  const page = await show(BATCH, '#profile=browser.json');
  await choose(page, 'peek');
  expect(await rowsOf(page, 'Callers')).toEqual(['50% parse', '25% print']);
  await page.locator('.panel').getByRole('button', { name: 'print' }).click();
  expect([await rowsOf(page, 'Callers'), await rowsOf(page, 'Callees')]).toEqual([
    ['25% main'],
    ['25% peek'],
  ]);
});

test('a function that is too narrow and too deep to be drawn is reached from the table', async () => {
  const deep = Array.from({ length: 900 }, (_, n) => `app!f${n}`).join(' > ');
  const page = await show(
    storedReport([
      measured('p', {
        main: [
          [9999, 'app!hot'],
          [1, deep],
        ],
      }),
    ]),
  );
  expect(await boxes(page)).toEqual(['hot 0+99']);
  expect(await page.innerText('.flame')).toContain('too narrow or too deep to draw until you zoom in');
  await choose(page, 'f899');
  expect((await boxes(page)).slice(-2)).toEqual(['f898 0+100', 'f899 0+100']);
  const [tree, box] = await Promise.all(
    ['[role=tree]', '.marked'].map((each) => page.locator(each).boundingBox()),
  );
  expect(box.y > tree.y && box.y < tree.y + tree.height).toBe(true);
});

test('a link holds the thread, zoom and search, also after a merge', async () => {
  const page = await show(storedReport([BROWSER]), '#q=peek');
  await page.getByRole('treeitem', { name: 'peek' }).last().click();
  const zoomed = ['main 0+100', 'print 0+100', 'peek 0+100'];
  expect(await boxes(page)).toEqual(zoomed);

  const parts = [[{ ...TOOL, input: 'a.json' }], [BROWSER]].map((each, at) => ({
    file: `${at}`,
    report: storedReport(each),
  }));
  const merged = await show(joinReports(parts, console), new URL(page.url()).hash);
  expect([await listed(merged), await boxes(merged)]).toEqual([['browser.json'], zoomed]);
});

test('a link may be written by hand, and says what it can’t find', async () => {
  expect(await heading(await show(BATCH, '#profile=browser.json&thread=Timer'))).toMatch(/^Timer/);
  expect(await boxes(await show(BATCH, '#profile=browser.json&zoom=peek'))).toContain('parse 0+100');
  expect(await texts(await show(BATCH, '#profile=gone'), '.status')).toEqual([
    'This report has no profile gone.',
  ]);
  expect(await texts(await show(BATCH, '#profile=tool.json&thread=gone'), '.finding')).toEqual([
    'This profile has no samples of gone, which the link names.',
  ]);
});

test('Back and Forward restore every step', async () => {
  const page = await show(BATCH);
  const state = async () => [
    await listed(page),
    await page.inputValue('[type=search]'),
    await texts(page, '.thread > h3'),
    await boxes(page),
  ];
  const states = [await state()];
  for (const step of [
    () => page.keyboard.type('/paint'),
    () => page.click('.profile summary'),
    () => page.getByLabel('All threads').check(),
    () => page.getByRole('treeitem', { name: 'print' }).click(),
    () => page.getByLabel('Include sleep').check(),
  ]) {
    await step();
    states.push(await state());
  }
  expect(new Set(states.map(String)).size).toBe(6);
  for (const earlier of states.toReversed().slice(1)) {
    await page.goBack();
    expect(await state()).toEqual(earlier);
  }
  for (const later of states.slice(1)) {
    await page.goForward();
    expect(await state()).toEqual(later);
  }
});

test('search finds each profile with the function, library, file or thread, and no other', async () => {
  const page = await show(BATCH);
  for (const [query, reasons] of Object.entries({
    wait: ['function wait'],
    LIBWORK: ['library libwork.so'],
    'work.cpp': ['file work.cpp'],
    timer: ['thread Timer'],
    parse: ['function parse', 'function parse'],
    'no fault': [],
  })) {
    await page.fill('[type=search]', query);
    expect(await texts(page, '.reasons')).toEqual(reasons.map((reason) => `Has the ${reason}`));
    expect(await listed(page)).toHaveLength(reasons.length);
  }
});

test('search says what a function costs in each profile, and leads to the thread that runs it', async () => {
  const page = await show(BATCH, '#q=parse');
  expect(await rowsOf(page, 'Cost in each profile')).toEqual([
    '30 ms 75% 30 ms 75% tool.json',
    '10 ms 9.1% 60 ms 54.5% browser.json',
  ]);
  await page.fill('[type=search]', 'pain');
  await (await settled(page)).locator('.batch').getByRole('button', { name: 'browser.json' }).click();
  expect([await heading(page), await boxes(page)]).toEqual([
    'Main Parent, 0 · 10 ms of CPU time',
    ['main 0+100', 'paint 0+100'],
  ]);
});

test.each([
  ['4.5 MB', ({ threads }) => (threads[0].data.get().samples.raw.weightType = Buffer.from('"bytes"'))],
  ['4,500,000 cache-misses', ({ meta }) => (meta.sampleUnits.weight = 'cache-misses')],
])('%s are never shown as time', async (amount, change) => {
  const profile = measured(
    'p',
    { main: [[3, 'app!grow', { weight: 1.5e6 }]] },
    { codes: ['unwind-failed'], change },
  );
  const page = await show(storedReport([profile, TOOL]), '#profile=p&q=grow');
  expect(await heading(page)).toBe(`main app, 0 · ${amount}`);
  expect((await rowsOf(page, 'Cost in each profile'))[0]).toContain(amount);
  expect(await page.innerText('main')).not.toMatch(/\b(ms|time)\b/);
});

// Reports of profiles that are made in memory and really measured, and their pages in a browser.
import path from 'node:path';
import { measureHighlights } from '../../../symbolicator/highlights/measure';
import { storeDetails } from '../../../tasks/report/details';
import { writeReport } from '../../../tasks/report/write';
import { tempDir } from '../../support/temp';
import { modelOf } from '../../symbolicator/quality/model';
import { launchChromium, openPage } from './chromium';
import { profileOf, reportOf, threadOf } from './reports';

/** `threads` has each thread's runs, as `modelOf` takes them, by `NAME` or `PID/PROCESS/NAME`. */
export function measured(input, threads, { codes = [], change = (_) => {} } = {}) {
  const model = modelOf(Object.values(threads));
  const judged = Object.entries(threads).map(([title, runs], tid) => {
    const [name, processName = 'app', pid = '1'] = title.split('/').reverse();
    Object.assign(model.threads[tid].info, { name, processName, pid });
    const samples = runs.reduce((sum, [count]) => sum + count, 0);
    return threadOf(name, { processName, pid, tid: String(tid), samples });
  });
  change(model);
  const profile = profileOf(input, codes, { highlights: measureHighlights(model) });
  profile.quality.threads = judged;
  return profile;
}

export const storedReport = (profiles, more = {}) => reportOf([], { ...storeDetails(profiles), ...more });

/** A browser for one test file. A page that logs, fails or asks for anything fails its test. */
export function useBrowser() {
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
  async function open(file, hash = '', options = {}) {
    opened.push(await openPage(browser, file, options, hash));
    return opened.at(-1).page;
  }
  async function show(report, hash = '', options = {}) {
    const dir = tempDir();
    await writeReport(report, path.join(dir, 'report.json'));
    return open(path.join(dir, 'report.html'), hash, options);
  }
  return { open, show, newContext: () => browser.newContext() };
}

/** Once the page has drawn what was last asked of it. */
export async function settled(page) {
  await page.evaluate('new Promise((resolve) => setTimeout(resolve))');
  await page.waitForSelector('main[aria-busy=false]:not(:has(.loading))', { state: 'attached' });
  return page;
}

export async function texts(page, selector) {
  const all = await (await settled(page)).locator(selector).allInnerTexts();
  return all.map((text) => text.replace(/\s+/g, ' ').trim());
}

export const listed = (page) => texts(page, '.profile .title b');
export const rowsOf = (page, label) => texts(page, `table[aria-label="${label}"] tbody tr`);

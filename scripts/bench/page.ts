// The report's page with 500 Firefox profiles, against one with five, in headless Chromium.
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Browser, chromium } from 'playwright-core';
import type { Report } from '../../tasks/report/report';
import { PROFILES, SYMBOLS } from './inputs';
import { measure, median } from './measure';

const CLI = path.join(__dirname, '../../dist/cli.js');
const ROUNDS = 3;
/** Its first letters match nearly every function. */
const TYPED = 'demo::layout';

/** Notes when the first frame with the list was drawn, and how long each key took to show. */
const PROBE = `
  const look = () => document.querySelector('.profile') ? setTimeout(() => (window.listed = performance.now())) : requestAnimationFrame(look);
  requestAnimationFrame(look);
  window.until = (test) => new Promise((resolve) => {
    const poll = () => test() ? resolve(test()) : requestAnimationFrame(poll);
    poll();
  });
  window.keys = [];
  addEventListener('keydown', ({ timeStamp }) => requestAnimationFrame(() => setTimeout(() => keys.push(performance.now() - timeStamp))), true);`;

const LABELS = {
  list: 'the list shows',
  load: 'the file has loaded',
  key: 'the slowest key shows',
  search: 'a search answers',
  open: 'a profile opens',
};
type Times = Record<keyof typeof LABELS, number>;

export async function comparePages(scratch: string): Promise<void> {
  await measure([CLI, 'run', PROFILES, '--symbols', SYMBOLS, '--out', scratch, '--lookups', 'embedded']);
  const seven = JSON.parse(readFileSync(path.join(scratch, 'profsym-report.json'), 'utf8')) as Report;
  const pages: string[] = [];
  for (const count of [500, 5]) {
    const [given, json, page] = ['given.json', `${count}.json`, `${count}.html`].map((name) =>
      path.join(scratch, name),
    );
    const profiles = Array.from({ length: count }, (_, n) => ({
      ...seven.profiles[n % 7],
      input: `profile_${n}.json.gz`,
    }));
    writeFileSync(given, JSON.stringify({ ...seven, profiles }));
    await measure([CLI, 'report', 'merge', '--report', json, given]);
    const [jsonMB, pageMB] = [json, page].map((file) => (statSync(file).size / 1e6).toFixed(1));
    console.log(`  ${count} profiles: the JSON has ${jsonMB} MB, and the page ${pageMB} MB`);
    pages.push(page);
  }

  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
    args: ['--host-resolver-rules=MAP * ~NOTFOUND', '--no-proxy-server'],
  });
  const rounds: Times[][] = [[], []];
  try {
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, page] of pages.entries()) rounds[index].push(await visit(browser, page));
    }
  } finally {
    await browser.close();
  }
  for (const [name, label] of Object.entries(LABELS) as [keyof Times, string][]) {
    const [many, few] = rounds.map((times) => median(times.map((each) => each[name])));
    const goal = name === 'list' ? ' (the goal is at most 2)' : '';
    console.log(
      `  ${label.padEnd(24)}${many.toFixed(0).padStart(6)} ms against ${few.toFixed(0)} ms: ${(many / few).toFixed(2)}${goal}`,
    );
  }
}

async function visit(browser: Browser, file: string): Promise<Times> {
  const page = await browser.newPage({ offline: true });
  await page.addInitScript(PROBE);
  // A new tab's start would hide the difference.
  await page.waitForTimeout(400);
  await page.goto(pathToFileURL(file).href);
  const list = Number(await page.evaluate('until(() => window.listed)'));
  const load = Number(await page.evaluate("performance.getEntriesByType('navigation')[0].domComplete"));
  const timed = async (act: Promise<unknown>, selector: string): Promise<number> => {
    const start = performance.now();
    await act;
    await page.evaluate(`until(() => !!document.querySelector('${selector}'))`);
    return performance.now() - start;
  };
  // At once, so that the keys meet the unpacking of the index too.
  await page.keyboard.type(`/${TYPED}`, { delay: 120 });
  await page.waitForSelector('main[aria-busy=false]');
  const key = Number(await page.evaluate('Math.max(...keys)'));
  const search = await timed(page.keyboard.press('Backspace'), 'main[aria-busy=false]');
  await page.keyboard.press('Enter');
  const open = await timed(page.keyboard.press('Enter'), '[role=tree]');
  await page.close();
  return { list, load, key, search, open };
}

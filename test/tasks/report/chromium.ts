import { existsSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];
const INSTALLED = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

function findChromium() {
  const folders = process.env.PATH.split(path.delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const found = process.env.CHROMIUM || [...onPath, ...INSTALLED].find(existsSync);
  if (!found)
    throw new Error('This test needs Chromium: apt-get install chromium, or set CHROMIUM to its path.');
  return found;
}

/** A browser that can reach no host but loopback. */
export function launchChromium() {
  const args = ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--no-proxy-server'];
  return chromium.launch({ executablePath: findChromium(), args });
}

/** Opens an HTML file. `trouble` collects its errors, its dialogs and every request for anything else. */
export async function openPage(browser, file, options = {}, hash = '') {
  const url = pathToFileURL(file).href;
  const page = await browser.newPage({ offline: true, ...options });
  const trouble = [];
  page.on('request', (request) => request.url().startsWith(url) || trouble.push(request.url()));
  page.on('pageerror', (error) => trouble.push(error.message));
  page.on('console', (message) => trouble.push(message.text()));
  page.on('dialog', (dialog) => trouble.push(dialog.message()) && dialog.dismiss());
  await page.goto(url + hash);
  return { page, trouble };
}

/* global DataTransfer */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { zipSync } from 'fflate';
import { writeReport } from '../../../tasks/report/write';
import { serve } from '../../support/loopback';
import { tempDir } from '../../support/temp';
import { useBrowser } from './pages';
import { profileOf, reportOf } from './reports';

const { newContext } = useBrowser();

/** Speaks the Profiler's protocol, and like it is deaf at first. */
const PROFILER = `<!doctype html><script>
  setTimeout(() => addEventListener('message', ({ data, source }) => {
    if (data.name === 'ready:request') source.postMessage({ name: 'ready:response' }, '*');
    if (data.name === 'inject-profile') document.body.innerHTML = '<main>' + new TextDecoder().decode(data.profile);
  }), 250);
</script><body>`;

const FILES = {
  'out/a #1.json': 'profile A',
  'out/sub/a #1.json': 'profile B',
  'out/runs.zip': Buffer.from(zipSync({ 'cold/p.json': Buffer.from('profile C') })),
  'in/a #1.json': 'the input',
};
const PROFILES = [
  profileOf('a #1.json'),
  profileOf('sub/a #1.json'),
  profileOf('runs.zip', [], { entry: 'cold/p.json' }),
  profileOf('gone.json'),
];
const dir = tempDir(FILES);
const ON_DISK = pathToFileURL(path.join(dir, 'out/report.html')).href;
let [served, context, visited] = [];
/** The server answers for a missing file once this settles. */
let answering;

beforeAll(async () => {
  for (const file of ['out/report.json', 'elsewhere/report.json']) {
    await writeReport(reportOf(PROFILES), path.join(dir, file), undefined, [path.join(dir, 'out')]);
  }
  await writeReport(
    reportOf(PROFILES, { artifactUrl: 'https://ci.example/a' }),
    path.join(dir, 'out/public.json'),
  );
  served = await serve(async ({ url, method }, response) => {
    const { pathname, searchParams } = new URL(url, served);
    const file = path.join(dir, decodeURIComponent(pathname));
    if (searchParams.has('policy')) response.setHeader('content-security-policy', searchParams.get('policy'));
    if (method === 'GET' && existsSync(file)) response.end(readFileSync(file));
    else await answering.then(() => response.writeHead(404).end());
  });
});
afterEach(() => context.close());

async function visit(url, profile) {
  context = await newContext();
  [visited, answering] = [[], Promise.resolve()];
  await context.route('https://profiler.firefox.com/**', (route) => {
    visited.push(route.request().url());
    return route.fulfill({ contentType: 'text/html', body: PROFILER });
  });
  const page = await context.newPage();
  await page.goto(`${url}#${new URLSearchParams({ profile })}`);
  await page.waitForSelector('.opener');
  return page;
}

const press = (page) => page.getByText('Open in Firefox Profiler', { exact: true }).click();

async function received(act) {
  const [tab] = await Promise.all([context.waitForEvent('page'), act()]);
  const text = await tab.innerText('main');
  expect(tab.url()).toBe('https://profiler.firefox.com/from-post-message/');
  await tab.close();
  return text;
}

test.each([
  ['out', 'a #1.json', 'profile A'],
  ['out', 'runs.zip', 'profile C'],
  ['elsewhere', 'sub/a #1.json', 'profile B'],
])('served from %s, it hands over %s', async (folder, profile, content) => {
  const page = await visit(`${served}/${folder}/report.html`, profile);
  expect(await received(() => press(page))).toBe(content);
  expect(readFileSync(path.join(dir, folder, 'report.html'), 'utf8')).not.toContain(content);
});

/** Gives the new tab while it waits for the server, and the function that lets the server answer. */
async function pressForMissingFile(page) {
  let answer;
  answering = new Promise((resolve) => (answer = resolve));
  const [tab] = await Promise.all([context.waitForEvent('page'), press(page)]);
  return { tab, answer };
}

test('closes its tab and asks for a file that the server lacks', async () => {
  const page = await visit(`${served}/out/report.html`, 'gone.json');
  const { tab, answer } = await pressForMissingFile(page);
  expect(await tab.innerText('body')).toBe('Reading gone.json…');
  await Promise.all([tab.waitForEvent('close'), answer()]);
  expect(await page.innerText('.drop')).toContain('Can’t read gone.json: the server answered 404. Drop');
  expect(visited).toEqual([]);
});

test.each([
  ['a page', ''],
  ['a sandboxed page', '?policy=sandbox+allow-scripts+allow-popups'],
])('%s goes straight to the public address of a file that the server lacks', async (_, query) => {
  const link = 'https://profiler.firefox.com/from-url/https%3A%2F%2Fci.example%2Fa%2Fgone.json/';
  const { tab, answer } = await pressForMissingFile(
    await visit(`${served}/out/public.html${query}`, 'gone.json'),
  );
  answer();
  await tab.waitForURL(link);
  expect(visited).toEqual([link]);
});

test('from disk, it takes a picked file, but not another', async () => {
  const page = await visit(ON_DISK, 'a #1.json');
  await press(page);
  const pick = (file) => page.getByLabel('Pick the file').setInputFiles(path.join(dir, file));
  await pick('out/report.json');
  await page.getByText('That has no a #1.json').waitFor();
  expect(await received(() => pick('out/a #1.json'))).toBe('profile A');
});

test('from disk, it takes a dropped file', async () => {
  const page = await visit(ON_DISK, 'a #1.json');
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['dropped'], 'a #1.json'));
    return transfer;
  });
  expect(await received(() => page.dispatchEvent('.opener', 'drop', { dataTransfer }))).toBe('dropped');
});

async function dropFolder(page) {
  await page.locator('.drop').scrollIntoViewIfNeeded();
  const { x, y } = await page.locator('.drop').boundingBox();
  const session = await context.newCDPSession(page);
  const data = { items: [], files: [dir], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await session.send('Input.dispatchDragEvent', { type, x: x + 20, y: y + 20, data });
  }
}

function pickZip(page) {
  const zip = path.join(tempDir(), 'artifact.zip');
  const results = Object.entries(FILES).filter(([name]) => name.startsWith('out/'));
  writeFileSync(
    zip,
    zipSync(Object.fromEntries(results.map(([name, text]) => [name.slice(4), Buffer.from(text)]))),
  );
  return page.getByLabel('Pick the file or zip').setInputFiles(zip);
}

test.each([
  ['a picked folder', (page) => page.getByLabel('Pick the folder').setInputFiles(dir)],
  ['a dropped folder', dropFolder],
  ['the artifact’s zip', pickZip],
])('from disk, %s serves every profile', async (_, give) => {
  const page = await visit(ON_DISK, 'a #1.json');
  await press(page);
  expect(await received(() => give(page))).toBe('profile A');
  for (const [name, content] of [
    ['sub/a #1.json', 'profile B'],
    ['runs.zip/cold/p.json', 'profile C'],
  ]) {
    await page.getByText(name, { exact: true }).click();
    expect(await received(() => press(page))).toBe(content);
  }
});

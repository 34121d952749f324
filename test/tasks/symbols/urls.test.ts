import { readdirSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { statusOfMiss } from '../../../tasks/symbols';
import { tempDir } from '../../support/temp';
import {
  host,
  ID,
  LIB,
  OTHER_ID,
  SYM_PATH,
  numberedId,
  openFinder,
  symText,
  tarBytes,
  textOf,
  zipBytes,
} from './support';

test.each(['', '/', '/symbols', '/symbols/'])('a symbol server at "%s" is asked once', async (base) => {
  const file = `${base.replace(/\/$/, '')}/${SYM_PATH}`;
  const { url, requests } = await host({ [file]: symText(), '/symbols': '<html>An index</html>' });
  const finder = openFinder([url + base]);
  for (const { files } of await Promise.all([finder.find(LIB), finder.find(LIB)])) {
    expect(textOf(files[0].path)).toBe(symText());
  }
  expect(requests.filter((request) => request.url === file)).toHaveLength(1);
});

test("a PDB's .sym is asked for by Breakpad's name, encoded, and may be gzipped", async () => {
  const { url } = await host({ [`/a%20b%23.pdb/${ID}/a%20b%23.sym`]: gzipSync(symText()) });
  const { files } = await openFinder([url]).find({ debugName: 'a b#.pdb', breakpadId: ID.toLowerCase() });
  expect(textOf(files[0].path)).toBe(symText());
});

test.each(['', '..', '../admin', 'a\\b', '[vdso]', '\ud800'])(
  'the name %j is never sent',
  async (debugName) => {
    const { url, requests } = await host({});
    const { lookedIn } = await openFinder([url]).find({ debugName, breakpadId: ID });
    expect([statusOfMiss(lookedIn), requests]).toEqual(['missing', []]);
  },
);

test('a server is not asked for what a folder holds', async () => {
  const { url, requests } = await host({});
  const { files } = await openFinder([url, tempDir({ [SYM_PATH]: symText() })]).find(LIB);
  expect([files.length, requests]).toEqual([1, []]);
});

test("a .sym that was cut at a line's end does not hide the server's", async () => {
  const { url } = await host({ [`/${SYM_PATH}`]: symText() });
  const cut = tempDir({ [SYM_PATH]: symText({ functions: ['first'] }) });
  const { files } = await openFinder([cut, url]).find(LIB, 0x1010);
  expect(textOf(files[0].path)).toBe(symText());
});

test.each([
  ['missing', 404],
  ['unreachable', 403],
  ['unreachable', 500],
  ['corrupt', '<html>Sign in</html>'],
  ['corrupt', symText().slice(0, -4)],
  ['mismatch', symText({ id: OTHER_ID })],
])('a library is %s after the answer %j', async (status, answer) => {
  const { url } = await host({ '*': answer });
  const { files, lookedIn } = await openFinder([url]).find(LIB);
  expect([files, lookedIn[0].place, statusOfMiss(lookedIn)]).toEqual([[], url, status]);
});

test.each([403, 400])('%d means missing for one library, if the server has another', async (status) => {
  const { url } = await host({
    [`/${SYM_PATH}`]: (response) => setTimeout(() => response.end(symText()), 200),
    '*': status,
  });
  const env = { PROFSYM_HOME: tempDir() };
  // The second time, that other one comes from the cache.
  for (let run = 0; run < 2; run++) {
    const finder = openFinder([`${url}/`], env);
    const [absent] = await Promise.all(
      [{ ...LIB, breakpadId: OTHER_ID }, LIB].map((each) => finder.find(each)),
    );
    expect(absent.lookedIn[0]).toMatchObject({
      status: 'missing',
      detail: expect.stringContaining(`${status}`),
    });
    expect(finder.context.warnings).toEqual([]);
    await finder.close();
  }
});

test('a server that dislikes the only name it is asked for is not refusing', async () => {
  const { url } = await host({ [`/${SYM_PATH}`]: 400 });
  expect(statusOfMiss((await openFinder([`${url}/`]).find(LIB)).lookedIn)).toBe('missing');
});

test.each([400, 401, 403])(
  'a server that answers %d to everything is refusing, and the log says so once',
  async (status) => {
    const finder = openFinder([`${(await host({ '*': status })).url}/`]);
    const found = await Promise.all(
      Array.from({ length: 20 }, (_, n) => finder.find({ ...LIB, breakpadId: numberedId(n) })),
    );
    expect(found.map(({ lookedIn }) => statusOfMiss(lookedIn))).toEqual(Array(20).fill('unreachable'));
    expect(finder.context.warnings).toEqual([expect.stringContaining(`HTTP ${status}`)]);
  },
);

test('a server that trickles is given up', async () => {
  const { url } = await host({
    '*': (response) => {
      const timer = setInterval(() => response.write('M'), 20);
      response.on('close', () => clearInterval(timer));
    },
  });
  const { lookedIn } = await openFinder([`${url}/`], { PROFSYM_DOWNLOAD_TIMEOUT: '0.5' }).find(LIB);
  expect(lookedIn[0]).toMatchObject({
    status: 'unreachable',
    detail: expect.stringMatching(/too slow|timed out/),
  });
});

test('a fault that passes is tried again', async () => {
  const { url } = await host({
    '*': (response, count) => (count === 1 ? response.writeHead(503).end() : response.end(symText())),
  });
  expect((await openFinder([url]).find(LIB)).files).toHaveLength(1);
});

test('a silent server times out, and is then left alone', async () => {
  const { url, requests } = await host({ '*': () => {} });
  const finder = openFinder([url], { PROFSYM_DOWNLOAD_TIMEOUT: '0.2' });
  const find = (n) => finder.find({ ...LIB, breakpadId: numberedId(n) });
  await Promise.all([0, 1].map(find));
  const { lookedIn } = await find(2);
  expect(lookedIn[0]).toMatchObject({ status: 'unreachable', detail: expect.stringContaining('timed out') });
  expect(requests.filter((request) => request.url.includes(numberedId(2)))).toEqual([]);
  expect(finder.context.warnings).toHaveLength(1);
});

test.each(['/s.zip', '/s.tar.gz', '/artifacts/7/zip'])('the archive at %s is fetched once', async (name) => {
  const files = { [SYM_PATH]: symText(), b: symText({ id: OTHER_ID }) };
  const { url, requests } = await host({
    [name]: (response) => response.writeHead(303, { location: '/blob' }).end(),
    '/blob': name.endsWith('gz') ? gzipSync(tarBytes(files)) : await zipBytes(files),
  });
  const finder = openFinder([url + name]);
  const found = await Promise.all([ID, OTHER_ID].map((breakpadId) => finder.find({ breakpadId })));
  expect(found.map((each) => each.files.length)).toEqual([1, 1]);
  expect(requests.map((request) => request.url)).toEqual([name, '/blob']);
});

test.each([
  ['unreachable', 404, 'HTTP 404'],
  ['corrupt', '<html>Sign in</html>', 'no zip'],
  ['corrupt', 'PK\x03\x04 and no more', 'cut off'],
])('an archive is %s after the answer %j, and the log says why', async (status, answer, cause) => {
  const finder = openFinder([`${(await host({ '*': answer })).url}/s.zip`]);
  expect(statusOfMiss((await finder.find(LIB)).lookedIn)).toBe(status);
  expect(finder.context.warnings).toEqual([expect.stringContaining(cause)]);
});

test.each(['/', '/base', '/s.zip'])('credentials reach the server at %s, and nothing else', async (name) => {
  const { url, requests } = await host({ '*': 403 });
  const finder = openFinder([`${url.replace('//', '//me:secret@')}${name}?token=secret`]);
  const said = JSON.stringify([await finder.find(LIB), finder.context.warnings]);
  expect(said).toContain('403');
  expect(said).not.toContain('secret');
  expect(requests.at(-1).url).toMatch(/\?token=secret$/);
  expect(requests.at(-1).headers.authorization).toBe(`Basic ${btoa('me:secret')}`);
});

test('closing ends a download, and leaves nothing', async () => {
  let arrived;
  const started = new Promise((resolve) => (arrived = resolve));
  const { url } = await host({ '*': (response) => response.write('PK', arrived) });
  const finder = openFinder([`${url}/s.zip`]);
  const outcome = finder.find(LIB).catch((error) => error.name);
  await started;
  await finder.close();
  expect([await outcome, readdirSync(finder.temp), finder.context.warnings]).toEqual(['AbortError', [], []]);
});

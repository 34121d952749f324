import {
  chmodSync,
  chownSync,
  existsSync,
  mkdirSync,
  readdirSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { statusOfMiss } from '../../../tasks/symbols';
import { profsym } from '../../support/cli';
import { tempDir } from '../../support/temp';
import {
  filesBelow,
  fileWith,
  host,
  LIB,
  numberedId,
  openFinder,
  OTHER_ID,
  SYM_PATH,
  symText,
  textOf,
  zipBytes,
} from './support';

const asRoot = process.getuid?.() === 0;

/** A user's machine: each `run` is a whole run, and gives each library's symbols or status. */
function machine(env = {}) {
  const home = tempDir();
  const open = (source) => openFinder([source], { PROFSYM_HOME: home, ...env });
  async function run(source, ...libraries) {
    const finder = open(source);
    const found = await Promise.all(
      (libraries.length > 0 ? libraries : [LIB]).map((each) => finder.find(each)),
    );
    const results = found.map(({ files: [best], lookedIn }) =>
      best ? textOf(best.path) : statusOfMiss(lookedIn),
    );
    await finder.close();
    return results;
  }
  return {
    home,
    open,
    run,
    dir: path.join(home, 'cache/v1'),
    stored: () => filesBelow(home).filter((file) => statSync(file).size > 0),
  };
}

const padded = (bytes, options) => symText(options) + 'STACK CFI 1 x\n'.repeat(bytes / 14);
const ZIP = () => zipBytes({ [SYM_PATH]: symText() });

test.each(['/', '/base', '/s.zip', '/artifacts/7'])('a second run asks nothing of %s', async (name) => {
  const { url, requests } = await host({
    [`/${SYM_PATH}`]: symText(),
    [`/base/${SYM_PATH}`]: symText(),
    '/s.zip': await ZIP(),
    '/artifacts/7': await ZIP(),
  });
  const { run } = machine();
  await run(url + name);
  requests.length = 0;
  expect([await run(url + name), requests]).toEqual([[symText()], []]);
});

test("two sources' files under one id never mix", async () => {
  const [a, b] = ['a', 'b'].map((name) => symText({ functions: [name] }));
  const { url } = await host({
    [`/a/${SYM_PATH}`]: a,
    [`/b/${SYM_PATH}`]: b,
    '/get': (response) => response.end(response.req.url.endsWith('a') ? a : b),
  });
  const { run } = machine();
  for (const name of ['/a/', '/b/', '/a/']) expect(await run(url + name)).toEqual([name === '/a/' ? a : b]);
  for (const name of ['a', 'b', 'a'])
    expect(await run(`${url}/get?file=${name}`)).toEqual([name === 'a' ? a : b]);
});

test('it is private, holds no credentials, and outlasts a signature', async () => {
  const { url, requests } = await host({ [`/${SYM_PATH}`]: symText() });
  const { run, home, dir } = machine();
  const signed = (secret) =>
    `${url.replace('//', `//me:${secret}@`)}/?X-Amz-Signature=${secret}&token=${secret}`;
  await run(signed('hunter2'));
  expect([await run(signed('hunter3')), requests.length]).toEqual([[symText()], 1]);
  expect(
    filesBelow(home)
      .map((file) => file + textOf(file))
      .join(),
  ).not.toMatch(/hunter|127\.0/);
  if (process.getuid)
    expect([dir, path.dirname(dir)].map((each) => statSync(each).mode & 0o777)).toEqual([0o700, 0o700]);
});

test.each([404, '<html>Sign in</html>', symText().slice(0, -1), symText({ id: OTHER_ID })])(
  'the answer %j is not kept',
  async (answer) => {
    const routes = { '*': answer };
    const [{ url }, { run }] = [await host(routes), machine()];
    await run(`${url}/`);
    routes['*'] = symText();
    expect(await run(`${url}/`)).toEqual([symText()]);
  },
);

test('a file that samply rejected is not kept', async () => {
  const [{ url }, { open, stored }] = [await host({ '*': symText() }), machine()];
  const finder = open(`${url}/`);
  finder.reject((await finder.find(LIB)).files[0], 'no');
  await finder.close();
  expect(stored()).toEqual([]);
});

test.each([
  ['changed', (text) => text.replace('first', 'wrong')],
  ['cut', (text) => text.slice(0, text.lastIndexOf('FUNC'))],
])('an entry that was %s is fetched again, and mended', async (_, damage) => {
  const [{ url, requests }, { run, stored }] = [await host({ '*': symText() }), machine()];
  await run(`${url}/`);
  writeFileSync(stored()[0], damage(symText()));
  expect([await run(`${url}/`), await run(`${url}/`), requests.length]).toEqual([
    [symText()],
    [symText()],
    2,
  ]);
});

test("an archive is fetched again for a new build, but not for a system library that it's known to lack", async () => {
  const routes = { '/latest.zip': await ZIP() };
  const [{ url, requests }, { run }] = [await host(routes), machine()];
  const [source, libc] = [`${url}/latest.zip`, { breakpadId: numberedId(1), path: '/usr/lib/libc.so.99' }];
  await run(source, LIB, libc);
  expect([await run(source, LIB, libc), requests.length]).toEqual([[symText(), 'missing'], 1]);

  const newer = { ...LIB, breakpadId: OTHER_ID };
  routes['/latest.zip'] = 500;
  expect(await run(source, LIB, newer)).toEqual([symText(), 'unreachable']);
  routes['/latest.zip'] = await zipBytes({ x: symText({ id: OTHER_ID }) });
  expect(await run(source, newer)).toEqual([symText({ id: OTHER_ID })]);
});

test('a large file of a zip is unpacked once for each content, wherever the zip lies', async () => {
  const { open, run, dir } = machine();
  const [a, b] = ['a', 'b'].map((name) => padded(5e6, { functions: [name] }));
  const zipOf = async (text) => fileWith('s.zip', await zipBytes({ [SYM_PATH]: text }));
  for (const text of [a, b]) expect((await run(await zipOf(text)))[0] === text).toBe(true);
  const finder = open(await zipOf(a));
  const [file] = (await finder.find(LIB)).files;
  expect([file.path.startsWith(dir), textOf(file.path) === a, filesBelow(finder.temp)]).toEqual([
    true,
    true,
    [],
  ]);
});

test('past its limit, the entry that was longest unused goes', async () => {
  const { url, requests } = await host({
    '*': (response) => response.end(padded(400_000, { id: response.req.url.split('/')[2] })),
  });
  const { run, stored } = machine({ PROFSYM_CACHE_MB: '1' });
  const isAsked = async (n) => (
    await run(`${url}/`, { ...LIB, breakpadId: numberedId(n) }),
    requests.splice(0).length > 0
  );
  const asked = [];
  for (const n of [0, 1, 0, 2, 0, 1]) asked.push(await isAsked(n));
  expect([asked, stored().length]).toEqual([[true, true, false, true, false, true], 2]);
});

test('runs at once leave one sound entry, and prune takes nothing from a run', async () => {
  const { url } = await host({ '*': symText() });
  const { run, open, home, dir, stored } = machine();
  const results = await Promise.all([0, 1, 2, 3].map(() => run(`${url}/`)));
  expect([results.flat(), stored().map(textOf)]).toEqual([Array(4).fill(symText()), [symText()]]);

  const finder = open(`${url}/`);
  const [file] = (await finder.find(LIB)).files;
  const prune = (...flags) => profsym(['toolchain', 'prune', ...flags], { env: { PROFSYM_HOME: home } });
  expect([(await prune('--dry-run')).stdout, stored().length]).toEqual([
    expect.stringContaining(`Would remove ${dir}`),
    2,
  ]);
  expect([(await prune()).stdout, textOf(file.path)]).toEqual([
    expect.stringContaining(`Removed ${dir}`),
    symText(),
  ]);
  await finder.close();
  expect(readdirSync(dir)).toEqual([]);
});

test("a killed run's links are cleared", async () => {
  const [{ url }, { run, dir }] = [await host({ '*': symText() }), machine()];
  const left = path.join(dir, 'profsym-tmp1-othermachine-1-a');
  mkdirSync(left, { recursive: true });
  utimesSync(left, 0, 0);
  await run(`${url}/`);
  expect(existsSync(left)).toBe(false);
});

test.each([
  ['is off', { PROFSYM_CACHE_MB: '0' }, () => {}],
  ['is too small', { PROFSYM_CACHE_MB: '0.00001' }, () => {}],
  ["can't be made", {}, ({ home }) => writeFileSync(path.join(home, 'cache'), '')],
  [
    "is read-only, or another user's",
    {},
    ({ dir }) => (mkdirSync(dir, { recursive: true }), asRoot ? chownSync(dir, 1, 1) : chmodSync(dir, 0o500)),
  ],
])('a run works, and keeps nothing, if the cache %s', async (_, env, prepare) => {
  const [{ url }, user] = [await host({ '*': symText() }), machine(env)];
  prepare(user);
  expect([await user.run(`${url}/`), user.stored()]).toEqual([[symText()], []]);
});

import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import fs, { existsSync, mkdirSync, readdirSync, readFileSync, utimesSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { Header } from 'tar';
import { findTool } from '../../toolchain';
import { sha256 } from '../../toolchain/digest';
import { slotFor } from '../../toolchain/store/slot';
import { CLI, testEnv } from '../support/cli';
import { serve } from '../support/loopback';
import { posixTest } from '../support/platforms';
import { fakeHost, GADGET, publishedGadget, until, user } from './support';

const FETCH = ['toolchain', 'fetch', 'gadget'];
const half = (response, { bytes }) =>
  response.writeHead(200, { 'content-length': bytes.length }).write(bytes.subarray(0, 50));

afterEach(() => jest.restoreAllMocks());

test('a cold store downloads; a warm one is silent and asks nothing', async () => {
  const gadget = await publishedGadget();
  const me = user(gadget.pins.tools);
  const cold = await me.run(...FETCH);
  expect(cold.stderr).toMatch(/Fetching gadget 1.0.0/);
  expect(readFileSync(cold.stdout.trim(), 'utf8')).toBe('gadget 1.0.0');
  expect(await me.run(...FETCH)).toMatchObject({ code: 0, stdout: cold.stdout, stderr: '' });
  expect(gadget.requests).toBe(1);
});

test('eight fetches at once into one store download once', async () => {
  const gadget = await publishedGadget({
    respond: (response, { bytes }) => setTimeout(() => response.end(bytes), 300),
  });
  const me = user(gadget.pins.tools);
  const paths = await Promise.all(Array.from({ length: 8 }, () => me.ok(...FETCH)));
  expect([new Set(paths).size, gadget.requests, me.stored().length]).toEqual([1, 1, 1]);
});

test('other bytes show both digests, install nothing, and lead to no retry and no build', async () => {
  let served;
  const gadget = await publishedGadget({
    respond: (response, { bytes }) => response.end((served = bytes.toReversed())),
  });
  const me = user(gadget.pins.tools);
  const { code, stderr } = await me.run(...FETCH);
  expect(stderr).toContain(`expected SHA-256 ${gadget.archive.sha256}`);
  expect(stderr).toContain(`received SHA-256 ${sha256(served)}`);
  expect(stderr).not.toMatch(/Building/);
  expect([code, gadget.requests, me.stored()]).toEqual([1, 1, []]);
});

test.each([
  ['an HTML page with status 200', (response) => response.end('<!doctype html>Sign in'), /an HTML page/],
  ['a stalled body', half, /timed out/],
  [
    'a cut-off body',
    (response, gadget) => half(response, gadget) && response.socket.end(),
    /cut off|timed out/,
  ],
  ['404', (response) => response.writeHead(404).end(), /HTTP 404/],
])('%s is named, and the mirror is used', async (_name, respond, cause) => {
  const [broken, mirror] = [await publishedGadget({ respond }), await publishedGadget()];
  const host = fakeHost({ PROFSYM_DOWNLOAD_TIMEOUT: '0.3' });
  broken.archive.locations.push(pathToFileURL(`${mirror.dir}.tar.gz`).href);
  expect(await findTool('gadget', broken.pins, {}, host)).toMatchObject({ origin: 'download', pinned: true });
  expect(host.said.join('\n')).toMatch(cause);
});

test.each([
  ['is labelled as', (bytes) => bytes],
  ['really has', gzipSync],
])('an archive that %s a gzip Content-Encoding arrives as it was pinned', async (_name, encode) => {
  const gadget = await publishedGadget({
    respond: (response, { bytes }) => response.setHeader('content-encoding', 'gzip').end(encode(bytes)),
  });
  expect((await findTool('gadget', gadget.pins, {}, fakeHost())).pinned).toBe(true);
});

test('a wrong size or tree digest in the pin installs nothing', async () => {
  for (const change of [{ size: 7 }, { tree: sha256('other') }]) {
    const gadget = await publishedGadget();
    Object.assign(gadget.archive, change);
    const me = user(gadget.pins.tools);
    const { code, stderr } = await me.run(...FETCH);
    expect(stderr).toContain(change.tree ?? '(7 bytes)');
    expect([code, me.stored()]).toEqual([1, []]);
  }
});

test.each([
  [
    'task:abc/public/build/g.tar.gz',
    'TASKCLUSTER_ROOT_URL',
    '/api/queue/v1/task/abc/artifacts/public/build/g.tar.gz',
  ],
  [
    'index:my.tools/private/g.tar.gz',
    'TASKCLUSTER_PROXY_URL',
    '/api/index/v1/task/my.tools/artifacts/private/g.tar.gz',
  ],
])('fetches %s from Taskcluster', async (location, variable, route) => {
  const gadget = await publishedGadget();
  const root = await serve((request, response) =>
    response.writeHead(request.url === route ? 303 : 404, { location: gadget.url }).end(),
  );
  gadget.archive.locations = [location];
  await expect(findTool('gadget', gadget.pins, {}, fakeHost())).rejects.toThrow(/TASKCLUSTER_/);
  expect((await findTool('gadget', gadget.pins, {}, fakeHost({ [variable]: root }))).pinned).toBe(true);
});

test.concurrent(
  'after a kill in mid-download, the next fetch takes the stale lock and clears up',
  async () => {
    const gadget = await publishedGadget({ respond: half });
    const me = user(gadget.pins.tools);
    const { child, ended } = me.start(FETCH);
    await until(() => gadget.requests > 0);
    child.kill('SIGKILL');
    await ended;
    expect(me.stored().join()).toMatch(/\.lock.*\.tmp-/);
    gadget.respond = undefined;
    expect(readFileSync(await me.ok(...FETCH), 'utf8')).toBe('gadget 1.0.0');
    expect(me.stored()).toHaveLength(1);
  },
);

test.concurrent('a kill in mid-unpack leaves no install, and the next fetch makes a whole one', async () => {
  const gadget = await publishedGadget();
  const me = user(gadget.pins.tools);
  // Dies as it creates the program, the second of the archive's two files.
  const preload = path.join(me.dir, 'die.js');
  fs.writeFileSync(
    preload,
    `const fs = require('fs'), open = fs.openSync;
     fs.openSync = (file, ...rest) => /ready.gadget.gadget/.test(file) ? process.kill(process.pid, 'SIGKILL') : open(file, ...rest);`,
  );
  expect(
    (await me.start(FETCH, { NODE_OPTIONS: `--require ${JSON.stringify(preload)}` }).ended).code,
  ).not.toBe(0);
  const staging = me.stored().find((name) => name.includes('.tmp-'));
  expect(readdirSync(path.join(me.home, 'tools', staging, 'ready/gadget'))).toEqual(['docs']);
  expect(await me.ok('toolchain', 'verify')).toBe('gadget: not in the store');
  expect(readFileSync(await me.ok(...FETCH), 'utf8')).toBe('gadget 1.0.0');
  expect(me.stored()).toHaveLength(1);
});

test('an old lock is taken without a wait', async () => {
  const [gadget, host] = [await publishedGadget(), fakeHost()];
  const lock = `${slotFor('gadget', gadget.pin, host.env).dir}.lock`;
  mkdirSync(lock, { recursive: true });
  utimesSync(lock, 0, 0);
  await findTool('gadget', gadget.pins, {}, host);
  expect([host.said.length, existsSync(lock)]).toEqual([1, false]);
});

test('eight fetches that find one stale lock all succeed', async () => {
  const gadget = await publishedGadget();
  const me = user(gadget.pins.tools);
  // It goes stale while they wait, so that they reach for it together.
  mkdirSync(`${slotFor('gadget', gadget.pin, { PROFSYM_HOME: me.home }).dir}.lock`, { recursive: true });
  const paths = await Promise.all(Array.from({ length: 8 }, () => me.ok('toolchain', 'fetch')));
  expect([new Set(paths).size, me.stored().length]).toEqual([1, 1]);
});

posixTest('SIGTERM in mid-download leaves nothing', async () => {
  const gadget = await publishedGadget({ respond: half });
  const me = user(gadget.pins.tools);
  const { child, ended } = me.start(FETCH);
  await until(() => gadget.requests > 0);
  child.kill('SIGTERM');
  expect([(await ended).signal, me.stored()]).toEqual(['SIGTERM', []]);
});

posixTest.each([
  ['the download', randomBytes(300_000)],
  ['the unpacking', Buffer.alloc(300_000)],
])('a disk that fills during %s is named, and nothing stays', async (_name, big) => {
  const gadget = await publishedGadget({ files: { big } });
  gadget.archive.locations = [pathToFileURL(`${gadget.dir}.tar.gz`).href];
  const me = user(gadget.pins.tools);
  // A limit on file size fails a write as a full disk does, and needs no mount.
  const args = ['-c', 'ulimit -f 100; exec "$@"', 'sh', process.execPath, CLI, ...FETCH, '--pins', me.pins];
  const { status, stderr } = spawnSync('sh', args, {
    env: testEnv({ PROFSYM_HOME: me.home }),
    encoding: 'utf8',
  });
  expect(stderr).toMatch(/Can't get gadget: .*Free some space.*PROFSYM_HOME/s);
  expect([status, me.stored()]).toEqual([2, []]);
});

test("outlasts Windows' brief EPERM on rename", async () => {
  const gadget = await publishedGadget();
  const busy = Object.assign(new Error('EPERM: operation not permitted'), {
    code: 'EPERM',
    syscall: 'rename',
  });
  const fail = () => {
    throw busy;
  };
  const rename = jest.spyOn(fs, 'renameSync').mockImplementationOnce(fail).mockImplementationOnce(fail);
  expect(existsSync((await findTool('gadget', gadget.pins, {}, fakeHost())).path)).toBe(true);
  expect(rename).toHaveBeenCalledTimes(3);
});

test.each([
  { path: 'gadget/../../../../escaped' },
  { path: '/escaped' },
  { path: 'gadget\\..\\..\\escaped' },
  { path: 'C:escaped' },
  { path: 'gadget/link', type: 'SymbolicLink', linkpath: '../../..' },
  { path: 'gadget/link', type: 'Link', linkpath: '../receipt.json' },
  { path: 'second/file' },
])('refuses a pinned archive with the entry %j', async (entry) => {
  const blocks = [{ path: `gadget/${GADGET}` }, entry].map((fields) => {
    const header = new Header({ type: 'File', size: 0, mode: 0o644, ...fields });
    header.encode();
    return header.block;
  });
  const gadget = await publishedGadget({ bytes: gzipSync(Buffer.concat([...blocks, Buffer.alloc(1024)])) });
  const host = fakeHost();
  await expect(findTool('gadget', gadget.pins, {}, host)).rejects.toThrow(
    /outside its folder|one top folder/,
  );
  expect(readdirSync(host.env.PROFSYM_HOME, { recursive: true })).toEqual(['tools']);
});

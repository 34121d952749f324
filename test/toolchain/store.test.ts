import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { findTool } from '../../toolchain';
import { sha256, treeDigest } from '../../toolchain/digest';
import { readReceipt, stampOf, writeReceipt } from '../../toolchain/store/receipt';
import { storeDir } from '../../toolchain/store/slot';
import { posixTest } from '../support/platforms';
import { tempDir } from '../support/temp';
import { repository } from './repository';
import { fakeHost, GADGET, publishedGadget, user } from './support';

const FETCH = ['toolchain', 'fetch', 'gadget'];

test.each([
  [{ PROFSYM_HOME: '/p', MOZBUILD_STATE_PATH: '/m' }, 'linux', '/p'],
  [{ PROFSYM_HOME: '', MOZBUILD_STATE_PATH: '/m', XDG_CACHE_HOME: '/x' }, 'linux', '/m/profsym'],
  [{ XDG_CACHE_HOME: '/x', HOME: '/h' }, 'linux', '/x/profsym'],
  [{ HOME: '/h' }, 'linux', '/h/.cache/profsym'],
  [{ HOME: '/h' }, 'darwin', '/h/Library/Caches/profsym'],
  [{ LOCALAPPDATA: '/l' }, 'win32', '/l/profsym'],
])('with %j on %s the store is %s', (env, platform, expected) => {
  expect(storeDir(env, platform)).toBe(path.resolve(expected));
});

test("a tree digest is that of sha256sum's sorted listing", () => {
  const [a, b] = [sha256('a'), sha256('b')];
  expect(treeDigest({ 'b/b': b, a })).toBe(sha256(`${a}  a\n${b}  b/b\n`));
});

test.each([
  ['a changed byte', (file) => writeFileSync(file, 'gadget 1.0.1')],
  ['a lost file', (file) => rmSync(path.join(file, '../docs/README'))],
  ['an added file', (file) => writeFileSync(`${file}.dll`, '')],
  ['a lost folder', (file) => rmSync(path.dirname(file), { recursive: true })],
])('verify finds %s, and a fetch heals it', async (_name, damage) => {
  const me = user((await publishedGadget()).pins.tools);
  const file = await me.ok(...FETCH);
  damage(file);
  expect(await me.run('toolchain', 'verify')).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/gadget: damaged/),
  });
  expect((await me.run(...FETCH)).stderr).toMatch(/damaged, and will be replaced/);
  expect(readFileSync(file, 'utf8')).toBe('gadget 1.0.0');
  expect(await me.ok('toolchain', 'verify')).toMatch(/^gadget: ok/);
});

posixTest('a fetch finds a change that keeps the size and the time', async () => {
  const me = user((await publishedGadget()).pins.tools);
  const file = await me.ok(...FETCH);
  const times = path.join(me.dir, 'times');
  execFileSync('touch', ['-r', file, times]);
  writeFileSync(file, 'gadget 6.6.6');
  execFileSync('touch', ['-r', times, file]);
  expect(readFileSync(await me.ok(...FETCH), 'utf8')).toBe('gadget 1.0.0');
});

test.each([
  ['--require-pinned', (me) => me.ok(...FETCH, '--require-pinned')],
  ['verify, then a fetch', (me) => me.run('toolchain', 'verify').then(() => me.ok(...FETCH))],
])('rot that the file system never noted is healed by %s', async (_name, heal) => {
  const me = user((await publishedGadget()).pins.tools);
  const file = await me.ok(...FETCH);
  const slot = path.join(file, '../..');
  writeFileSync(file, 'gadget 6.6.6');
  await writeReceipt(slot, { ...(await readReceipt(slot)), stamp: await stampOf(path.dirname(file)) });
  expect(readFileSync(await heal(me), 'utf8')).toBe('gadget 1.0.0');
});

posixTest('a lost executable bit is found, and given back without a download', async () => {
  const gadget = await publishedGadget();
  const me = user(gadget.pins.tools);
  const file = await me.ok(...FETCH);
  chmodSync(file, 0o644);
  expect((await me.run('toolchain', 'verify')).stdout).toMatch(/not executable/);
  await me.ok(...FETCH);
  expect([statSync(file).mode & 0o111, gadget.requests]).toEqual([0o111, 1]);
});

test('a reverted pin works offline, until prune frees the versions that are not pinned', async () => {
  const [old, next] = [await publishedGadget(), await publishedGadget({ version: '2.0.0' })];
  const me = user(old.pins.tools);
  const oldFile = await me.ok(...FETCH);
  me.edit((tools) => (tools.gadget = next.pin));
  const nextFile = await me.ok(...FETCH);
  me.edit((tools) => (tools.gadget = old.pin));
  expect([await me.ok(...FETCH), old.requests]).toEqual([oldFile, 1]);

  mkdirSync(path.join(me.home, 'tools/not ours'));
  expect(await me.ok('toolchain', 'prune', '--dry-run')).toMatch(/^Would remove .*gadget-2.0.0[^\n]*$/);
  expect(existsSync(nextFile)).toBe(true);
  await me.ok('toolchain', 'prune');
  expect(me.stored()).toEqual([expect.stringMatching(/^gadget-1.0.0/), 'not ours']);
});

test('a store that cannot be made names the way out', async () => {
  const host = fakeHost({ PROFSYM_HOME: path.join(tempDir({ file: '' }), 'file') });
  await expect(findTool('gadget', (await publishedGadget()).pins, {}, host)).rejects.toThrow(
    /set PROFSYM_HOME/,
  );
});

describe('the CI cache', () => {
  function folderCache() {
    const root = tempDir();
    const cache = {
      keys: [],
      fileOf: (name) => path.join(root, cache.keys[0], name),
      async restore(dir, key) {
        if (cache.keys.includes(key)) cpSync(path.join(root, key), dir, { recursive: true });
        return cache.keys.includes(key);
      },
      async save(dir, key) {
        cache.keys.push(key);
        cpSync(dir, path.join(root, key), { recursive: true });
      },
    };
    return cache;
  }

  test('is filled by a download, under a key of platform and digest, and then spares it', async () => {
    const [gadget, cache] = [await publishedGadget(), folderCache()];
    const origin = async () => (await findTool('gadget', gadget.pins, { cache }, fakeHost())).origin;
    expect([await origin(), await origin(), gadget.requests]).toEqual(['download', 'ci-cache', 1]);
    const digest = gadget.archive.sha256.slice(0, 16);
    expect(cache.keys).toEqual([`profsym-gadget-1.0.0-${process.platform}-${process.arch}-${digest}`]);
  });

  test('is not believed: a corrupt copy is fetched again', async () => {
    const [gadget, cache, host] = [await publishedGadget(), folderCache(), fakeHost()];
    await findTool('gadget', gadget.pins, { cache }, fakeHost());
    writeFileSync(cache.fileOf(`gadget/${GADGET}`), 'corrupt');
    const tool = await findTool('gadget', gadget.pins, { cache }, host);
    expect([tool.origin, readFileSync(tool.path, 'utf8')]).toEqual(['download', 'gadget 1.0.0']);
    expect(host.said[0]).toMatch(/cache's copy of gadget 1.0.0 is corrupt/);
  });

  test('may be down', async () => {
    const down = () => Promise.reject(new Error('503'));
    const cache = { restore: down, save: down };
    expect((await findTool('gadget', (await publishedGadget()).pins, { cache }, fakeHost())).origin).toBe(
      'download',
    );
  });

  test('keeps a source build too, which stays unpinned', async () => {
    const [pins, cache] = [{ tools: { gadget: repository().pin } }, folderCache()];
    await findTool('gadget', pins, { cache }, fakeHost());
    const tool = await findTool('gadget', pins, { cache, build: false }, fakeHost());
    expect(tool).toMatchObject({ origin: 'source-build', pinned: false });
  });
});

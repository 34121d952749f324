import { chmodSync, cpSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { findEngine, getTool, loadSymbolicator } from '../../../tasks/tools';
import { unpack } from '../../../toolchain/archive/unpack';
import { sha256 } from '../../../toolchain/digest';
import { ROOT } from '../../support/cli';
import { posixTest } from '../../support/platforms';
import { tempDir } from '../../support/temp';
import { repository } from '../../toolchain/repository';
import { fakeHost, GADGET, ownPins, publishedGadget, user } from '../../toolchain/support';

describe('a samply named by its path', () => {
  // Any native program that knows --version will do.
  const samply = process.execPath;

  test('is reported as unpinned, with its own version and digest', async () => {
    expect(await getTool('samply', { samply }, fakeHost({ PROFSYM_SAMPLY: 'outranked' }))).toEqual({
      name: 'samply',
      path: samply,
      version: process.versions.node,
      digest: sha256(readFileSync(samply)),
      origin: 'path',
      pinned: false,
    });
  });

  test('is refused by --require-pinned, and must exist', async () => {
    await expect(
      getTool('samply', { requirePinned: true }, fakeHost({ PROFSYM_SAMPLY: samply })),
    ).rejects.toThrow(/named by its path/);
    await expect(getTool('samply', { samply: ROOT }, fakeHost())).rejects.toThrow(/is no file/);
  });
});

test('dump_syms can be named by its path too, which a refusal to build it says', async () => {
  const host = fakeHost({ PROFSYM_DUMP_SYMS: process.execPath });
  expect(await getTool('dump_syms', {}, host)).toMatchObject({ path: process.execPath, origin: 'path' });
  const me = user();
  me.edit((tools) => delete tools.dump_syms.archives);
  await expect(
    getTool('dump_syms', { pins: me.pins, build: false }, fakeHost({ PROFSYM_DUMP_SYMS: '' })),
  ).rejects.toThrow('--dump-syms PATH or PROFSYM_DUMP_SYMS');
});

test("while the symbolicator is unpublished, the package's bundle runs, whatever the pin says", async () => {
  const me = user();
  me.edit(({ symbolicator }) =>
    Object.assign(symbolicator, {
      version: '9.0.0',
      archives: {},
      source: { kind: 'package', inputs: sha256('stale') },
    }),
  );
  const host = fakeHost();
  const tool = await getTool('symbolicator', { pins: me.pins, build: false }, host);
  expect(tool).toMatchObject({
    path: path.join(ROOT, 'dist/symbolicator.js'),
    version: ownPins().tools.symbolicator.version,
    origin: 'package',
    pinned: false,
  });
  expect(host.said).toEqual([]);
  await expect(getTool('symbolicator', { pins: me.pins, requirePinned: true }, host)).rejects.toThrow(
    /refuses symbolicator/,
  );
});

test('a symbolicator with another interface, or one that does not load, is refused', () => {
  const dir = tempDir({
    'next.js': 'exports.INTERFACE_VERSION = 99',
    'old.js': 'exports.INTERFACE_VERSION = 0',
    'broken.js': '{',
  });
  const bump = `profsym pins bump symbolicator ${ownPins().tools.symbolicator.version}`;
  expect(() => loadSymbolicator(path.join(dir, 'old.js'))).toThrow(new RegExp(`${bump}$`));
  expect(() => loadSymbolicator(path.join(dir, 'next.js'))).toThrow(
    new RegExp(`version 99.*${bump} --allow-downgrade`),
  );
  expect(() => loadSymbolicator(path.join(dir, 'broken.js'))).toThrow(/does not load/);
});

describe('a pre-fetched tool', () => {
  async function preFetched() {
    const gadget = await publishedGadget();
    const host = fakeHost({ MOZ_FETCHES_DIR: tempDir() });
    cpSync(gadget.dir, path.join(host.env.MOZ_FETCHES_DIR, 'gadget'), { recursive: true });
    const me = user(gadget.pins.tools);
    const get = (options) => getTool('gadget', { pins: me.pins, ...options }, host);
    return { gadget, host, me, get, file: path.join(host.env.MOZ_FETCHES_DIR, 'gadget', GADGET) };
  }

  test('is pinned if its tree has the pinned digest', async () => {
    const { gadget, host, get, file } = await preFetched();
    const expected = { path: file, origin: 'pre-fetched', pinned: true, digest: gadget.archive.sha256 };
    expect(await get({ requirePinned: true })).toMatchObject(expected);
    expect([gadget.requests, host.said]).toEqual([0, []]);
  });

  posixTest('gets its executable bit back', async () => {
    const { get, file } = await preFetched();
    chmodSync(file, 0o644);
    await get();
    expect(statSync(file).mode & 0o111).toBe(0o111);
  });

  test("is unpinned if it is a stranger's, or if the pin has no digest", async () => {
    const { gadget, host, me, get, file } = await preFetched();
    writeFileSync(file, 'another build');
    expect(await get()).toMatchObject({ pinned: false, version: 'unknown', digest: sha256('another build') });
    expect(host.said).toEqual([expect.stringContaining(gadget.archive.tree)]);
    await expect(get({ requirePinned: true })).rejects.toThrow(gadget.archive.tree);

    me.edit((tools) => delete tools.gadget.archives);
    expect(await get()).toMatchObject({ origin: 'pre-fetched', pinned: false });
    await expect(get({ requirePinned: true })).rejects.toThrow(/no digest in the pins covers it/);
  });

  test('is refused if it was changed after its build', async () => {
    const me = user({ engine: repository().pin });
    const host = fakeHost({ MOZ_FETCHES_DIR: tempDir() });
    await unpack(await me.ok('toolchain', 'build', 'engine', '--out', 'out'), host.env.MOZ_FETCHES_DIR);
    const tool = await getTool('engine', { pins: me.pins }, host);
    expect(tool).toMatchObject({ version: '1.0.0', pinned: false });
    me.edit(({ engine }) => (engine.version = '2.0.0'));
    await getTool('engine', { pins: me.pins }, host);
    expect(host.said).toEqual([expect.stringContaining('is 1.0.0, and runs in place of the pinned 2.0.0')]);
    writeFileSync(tool.path, 'changed');
    await expect(getTool('engine', { pins: me.pins }, host)).rejects.toThrow(/changed or damaged/);
  });
});

describe('an engine', () => {
  test('is absent unless something names one', async () => {
    expect(await findEngine({}, fakeHost({ MOZ_FETCHES_DIR: tempDir() }))).toBeUndefined();
  });

  test.each(['profiler-node-tools/profiler-edit.js', 'symbolicator-cli/symbolicator-cli.js'])(
    'is found at %s, unless pins are required',
    async (name) => {
      const host = fakeHost({ MOZ_FETCHES_DIR: tempDir({ [name]: '' }) });
      const file = path.join(host.env.MOZ_FETCHES_DIR, name);
      expect(await findEngine({}, host)).toMatchObject({ path: file, origin: 'pre-fetched', pinned: false });
      expect(await findEngine({ requirePinned: true }, host)).toBeUndefined();
      expect(host.said).toEqual([expect.stringMatching(/No engine can be tried.*--require-pinned/)]);
      await expect(findEngine({ engine: file, requirePinned: true }, host)).rejects.toThrow(/refuses engine/);
    },
  );

  test('is found in the pins by its entry, under any name', async () => {
    const { pins } = user({ 'our-profiler': repository().pin });
    expect(await findEngine({ pins }, fakeHost())).toMatchObject({
      name: 'our-profiler',
      origin: 'source-build',
    });
  });
});

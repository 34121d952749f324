// Which native samply may serve look-ups. The tiny crate stands in for the real one.
import { cpSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { findPatchedSamply, getNativeSamply, getPatchedSamply, getTool } from '../../../tasks/tools';
import { FailedCheck } from '../../../toolchain';
import { unpack } from '../../../toolchain/archive/unpack';
import { sha256 } from '../../../toolchain/digest';
import { entryFile, HOST_PLATFORM, PLATFORMS } from '../../../toolchain/platform';
import { serve } from '../../support/loopback';
import { tempDir } from '../../support/temp';
import { rustUser, sayInstead, startRegistry } from '../../toolchain/registry';
import { fakeHost, serveFolder } from '../../toolchain/support';

const BUILD = ['toolchain', 'build', 'samply', '--out'];

/** A team whose samply and module have one recipe. `ask` calls one of the functions as they would. */
function team(env = {}) {
  const me = rustUser({ patches: { 'fix.patch': sayInstead('locked', 'better') } });
  me.edit((tools) => {
    const source = { ...tools.samply.source, shim: { path: 'shim', sha256: sha256('never built') } };
    tools['samply-wasm'] = { version: '1.0.0', source, entry: 'samply.wasm' };
  });
  const host = fakeHost({ PROFSYM_HOME: me.home, CARGO_HOME: me.CARGO_HOME, PROFSYM_SAMPLY: '', ...env });
  const ask = (get, options) => get({ pins: me.pins, ...options }, host);
  return { ...me, host, ask };
}
const forImports = (options, host) => getTool('samply', options, host);

async function fetchesOf(archive) {
  const MOZ_FETCHES_DIR = tempDir();
  await unpack(archive, MOZ_FETCHES_DIR);
  return { MOZ_FETCHES_DIR };
}

let ours, given, program;
beforeAll(async () => {
  await startRegistry();
  ours = await team().ok(...BUILD, tempDir());
  program = path.join((await fetchesOf(ours)).MOZ_FETCHES_DIR, 'samply', entryFile('samply'));
  given = await team().ok(...BUILD, tempDir(), '--from', program);
});

async function publish(me, archive) {
  const site = path.dirname(archive);
  await me.ok('pins', 'record', site, '--base-url', await serveFolder(site));
}

test('ours is found only once it is built, whatever other samply is named or released', async () => {
  const me = team({ PROFSYM_SAMPLY: program });
  const asked = [];
  const url = await serve((request, response) => response.end(String(asked.push(request.url))));
  me.edit(({ samply }) => (samply.upstream = { [HOST_PLATFORM]: { sha256: sha256('a'), locations: [url] } }));
  expect([await me.ask(findPatchedSamply), existsSync(me.home), me.host.said]).toEqual([
    undefined,
    false,
    [],
  ]);
  await expect(me.ask(getPatchedSamply, { build: false })).rejects.toThrow('--lookups native --samply PATH');
  await expect(me.ask(getPatchedSamply, { requirePinned: true })).rejects.toThrow(/refuses samply/);
  expect(await me.ask(getNativeSamply)).toMatchObject({ path: program, origin: 'path' });

  const built = await me.ask(getPatchedSamply);
  expect(built).toMatchObject({ name: 'samply', origin: 'source-build', pinned: false });
  expect(await me.ask(findPatchedSamply)).toEqual(built);
  expect(await me.ask(findPatchedSamply, { requirePinned: true })).toBeUndefined();
  expect([await me.ok('toolchain', 'fetch', 'samply'), asked]).toEqual([built.path, []]);

  // The module's pin decides, so pins whose samply has no patches find the same one.
  me.edit(({ samply }) => delete samply.source.patches);
  expect(await me.ask(findPatchedSamply)).toEqual(built);

  const cache = {
    restore: async (dir) => (cpSync(path.join(built.path, '../..'), dir, { recursive: true }), true),
  };
  expect(await team().ask(findPatchedSamply, { cache })).toMatchObject({ digest: built.digest });

  writeFileSync(built.path, 'changed');
  expect(await me.ask(findPatchedSamply)).toBeUndefined();
  expect([me.host.said.at(-1), me.stored()]).toEqual([
    expect.stringMatching(/is damaged, and is not used/),
    [],
  ]);
});

test('a miss in the CI cache leaves no slot', async () => {
  const me = team();
  const found = await me.ask(findPatchedSamply, { cache: { restore: async () => false } });
  expect([found, me.stored()]).toEqual([undefined, []]);
});

test('a published one is fetched; a host that is down is a warning, and wrong bytes are an error', async () => {
  const me = team();
  await publish(me, ours);
  const { locations } = me.tools().samply.archives[HOST_PLATFORM];
  const serveAt = (urls) => me.edit(({ samply }) => (samply.archives[HOST_PLATFORM].locations = urls));

  serveAt([await serve((_request, response) => response.writeHead(404).end())]);
  expect(await me.ask(findPatchedSamply)).toBeUndefined();
  expect(me.host.said.at(-1)).toMatch(/^warning: The module looks up names.*HTTP 404/s);
  serveAt([await serve((_request, response) => response.end('other'))]);
  await expect(me.ask(findPatchedSamply)).rejects.toThrow(FailedCheck);
  serveAt(locations);
  expect(await me.ask(findPatchedSamply, { requirePinned: true })).toMatchObject({
    origin: 'download',
    pinned: true,
  });
});

test("a task's samply is ours only by a sound manifest of the same recipe", async () => {
  const fetches = await fetchesOf(ours);
  const me = team(fetches);
  const tool = await me.ask(findPatchedSamply);
  expect(tool).toMatchObject({ origin: 'pre-fetched', pinned: false });
  expect(await me.ask(getPatchedSamply, { build: false })).toEqual(tool);

  const other = team(fetches);
  other.edit((tools) => delete tools['samply-wasm'].source.patches);
  const stranger = team({ MOZ_FETCHES_DIR: tempDir({ [`samply/${entryFile('samply')}`]: '' }) });
  for (const one of [other, stranger, team(await fetchesOf(given))]) {
    expect(await one.ask(findPatchedSamply)).toBeUndefined();
    expect(await one.ask(getNativeSamply)).toMatchObject({ origin: 'pre-fetched' });
  }

  writeFileSync(tool.path, 'changed');
  await expect(me.ask(findPatchedSamply)).rejects.toThrow(/changed or damaged/);
});

describe('a samply that a team was given', () => {
  test('is pinned for their one platform, and only imports', async () => {
    const me = team();
    await publish(me, given);
    expect(await me.ok('pins', 'show')).toContain(`${HOST_PLATFORM} (given)`);
    expect(await me.ask(forImports, { requirePinned: true })).toMatchObject({
      origin: 'download',
      pinned: true,
    });
    expect(await me.ask(findPatchedSamply)).toBeUndefined();
    await expect(me.ask(getNativeSamply, { build: false })).rejects.toThrow(/--no-build forbids/);
  });

  test('must be a program of the platform and the version', async () => {
    const [me, out] = [team(), tempDir()];
    const elsewhere = PLATFORMS.find((one) => one !== HOST_PLATFORM);
    for (const [args, message] of [
      [[me.dir], /is no file/],
      [[me.pins], /is no program for/],
      [[program, '--platform', elsewhere], `is a program for ${HOST_PLATFORM}, not for ${elsewhere}`],
      [[process.execPath], `gives its version as ${process.versions.node}, and 1.0.0 is pinned`],
    ]) {
      expect((await me.run(...BUILD, out, '--from', ...args)).stderr).toMatch(message);
    }
    expect(readdirSync(out)).toEqual([]);
  });
});

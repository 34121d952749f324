// The makers' release, as real .tar.xz and .zip files on a loopback server.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { zipSync } from 'fflate';
import { create } from 'tar';
import { findTool, readPins } from '../../toolchain';
import { digestFiles, sha256, treeDigest } from '../../toolchain/digest';
import { entryFile, HOST_PLATFORM, PLATFORMS } from '../../toolchain/platform';
import { serve } from '../support/loopback';
import { tempDir } from '../support/temp';
import { rustUser, startRegistry } from './registry';
import { fakeHost, needs, ownPins } from './support';

const FETCH = ['toolchain', 'fetch', 'samply'];
const ENTRY = entryFile('samply');
// Several of the decoder's buffers long.
const PROGRAM = Array.from({ length: 10_000 }, (_, index) => sha256(String(index))).join('\n');
const failure = (code, message) => ({ code, stderr: expect.stringMatching(message) });

async function tarXz(files = { [`samply-triple/${ENTRY}`]: PROGRAM, 'samply-triple/README.md': 'read me' }) {
  needs('xz', "install Debian's xz-utils");
  return execFileSync('xz', { input: await create({ cwd: tempDir(files) }, ['.']).concat() });
}
const zip = () =>
  Buffer.from(zipSync({ [ENTRY]: Buffer.from(PROGRAM), 'README.md': Buffer.from('read me') }));

async function userOf(bytes) {
  const server = { requests: 0, respond: (response) => response.end(bytes) };
  const url = await serve((_request, response) => (server.requests++, server.respond(response)));
  const me = rustUser();
  const upstream = { sha256: sha256(bytes), locations: [`${url}/release`] };
  me.edit(({ samply }) => (samply.upstream = { [HOST_PLATFORM]: upstream }));
  return { ...me, server, upstream };
}

beforeAll(startRegistry);

test('the project pins it for every platform', () => {
  const { version, upstream } = ownPins().tools.samply;
  for (const platform of PLATFORMS) expect(upstream[platform].locations[0]).toContain(`/samply-v${version}/`);
});

test.each([
  ['.tar.xz', tarXz],
  ['.zip', zip],
])('a %s is unpacked with no program at all, once, and counts as pinned', async (_name, make) => {
  const me = await userOf(await make());
  const fetch = () => me.start([...FETCH, '--no-build', '--require-pinned'], { PATH: '' }).ended;
  const first = await fetch();
  expect(first).toMatchObject(failure(0, /Fetching the makers' release of samply 1.0.0/));
  expect(sha256(readFileSync(first.stdout.trim()))).toBe(sha256(PROGRAM));
  expect([await fetch(), me.server.requests]).toMatchObject([{ stdout: first.stdout, stderr: '' }, 1]);
  expect(await me.ok('toolchain', 'verify')).toMatch(/^samply: ok, [^\n]*$/);
  expect(await me.ok('toolchain', 'prune')).toMatch(/no old version/);
  await me.ok('pins', 'check', '--online');

  me.edit(({ samply }) => delete samply.upstream);
  expect(await me.ok('toolchain', 'verify')).not.toContain('damaged');
  expect([await me.ok('toolchain', 'prune'), me.stored()]).toEqual([expect.stringMatching(/^Removed/), []]);
});

test('a changed program is replaced, even if its receipt was changed to match', async () => {
  const me = await userOf(await tarXz());
  const program = await me.ok(...FETCH);
  writeFileSync(program, 'changed');
  const tree = treeDigest(await digestFiles(path.dirname(program)));
  writeFileSync(path.join(program, '../../receipt.json'), JSON.stringify({ version: 1, tree }));
  expect((await me.run('toolchain', 'verify')).code).toBe(1);
  expect(await me.run(...FETCH, '--require-pinned')).toMatchObject(
    failure(0, /is damaged, and will be replaced/),
  );
  expect(sha256(readFileSync(program))).toBe(sha256(PROGRAM));
});

test('it comes back from the CI cache', async () => {
  const me = await userOf(zip());
  const saved = tempDir();
  const copy = (from, to) => (cpSync(from, to, { recursive: true }), true);
  const cache = {
    restore: async (dir, key) => existsSync(path.join(saved, key)) && copy(path.join(saved, key), dir),
    save: async (dir, key) => void copy(dir, path.join(saved, key)),
  };
  const find = async () => findTool('samply', await readPins(me.pins), { cache }, fakeHost());
  expect(await find()).toMatchObject({ origin: 'download', pinned: true, digest: me.upstream.sha256 });
  expect([await find(), me.server.requests]).toMatchObject([{ origin: 'ci-cache', pinned: true }, 1]);
});

test('a wrong digest is an error, and nothing is built', async () => {
  const me = await userOf(zip());
  me.server.respond = (response) => response.end('other');
  const both = `${me.upstream.sha256}\n.*${sha256('other')}`;
  expect([await me.run(...FETCH), me.stored()]).toMatchObject([failure(1, both), []]);
  expect(await me.run('pins', 'check', '--online')).toMatchObject(failure(1, both));
});

test.each([
  ['without the program', () => tarXz({ README: '' }), /holds 0 files named samply/],
  ['that is cut off', async () => (await tarXz()).subarray(0, 5000), /can't be unpacked/],
  ['of another kind', () => Buffer.from('text'), /neither a .tar.xz nor a .zip/],
])('a pinned archive %s is refused', async (_name, make, message) => {
  const me = await userOf(await make());
  expect([await me.run(...FETCH), me.stored()]).toMatchObject([failure(1, message), []]);
});

test("if its host can't be reached, samply is built, unless a flag forbids it, and the host is not asked again", async () => {
  const me = await userOf(zip());
  me.server.respond = (response) => response.destroy();
  expect(await me.run(...FETCH, '--no-build')).toMatchObject(failure(2, /cut off.*--no-build forbids/s));
  expect(await me.run(...FETCH, '--require-pinned')).toMatchObject(
    failure(2, /cut off.*--require-pinned refuses/s),
  );
  const built = await me.run(...FETCH);
  expect(built).toMatchObject(
    failure(0, /Can't fetch the makers' release.*Building it from its pinned source/s),
  );

  me.server.requests = 0;
  expect([await me.run(...FETCH), me.server.requests]).toMatchObject([
    { stdout: built.stdout, stderr: '' },
    0,
  ]);
});

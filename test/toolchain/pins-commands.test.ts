import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { sha256 } from '../../toolchain/digest';
import { PLATFORMS } from '../../toolchain/platform';
import { profsym } from '../support/cli';
import { tempDir } from '../support/temp';
import { repository } from './repository';
import { ownPins, publishedGadget, serveFolder, user } from './support';

const failure = (code, message) => ({ code, stderr: expect.stringMatching(message) });

let pin, built;
beforeAll(async () => {
  ({ pin } = repository());
  built = await user({ engine: pin }).ok('toolchain', 'build', 'engine', '--out', 'out');
});

/** A user who has recorded the engine's archive, with a server and a folder as its mirror. */
async function recorded() {
  const [site, mirror] = [tempDir(), tempDir()];
  for (const dir of [site, mirror]) cpSync(path.dirname(built), dir, { recursive: true });
  const [me, url] = [user({ engine: pin }), await serveFolder(site)];
  await me.ok('pins', 'record', site, '--base-url', `${url}/`, '--base-url', mirror);
  return { me, url, site, mirror, name: path.basename(built) };
}

test("the project's own pins are sound, and shown", async () => {
  expect((await profsym(['pins', 'check'])).code).toBe(0);
  expect((await profsym(['pins', 'show'])).stdout).toContain(`samply ${ownPins().tools.samply.version}\n`);
  expect(JSON.parse((await profsym(['pins', 'show', '--json'])).stdout)).toEqual(ownPins());
});

describe('pins record', () => {
  test('pins the size, digests and locations, and a second time changes nothing', async () => {
    const { me, url, site, mirror, name } = await recorded();
    expect(me.tools().engine.archives).toEqual({
      any: {
        size: readFileSync(built).length,
        sha256: sha256(readFileSync(built)),
        tree: expect.stringMatching(/^[0-9a-f]{64}$/),
        locations: [`${url}/${name}`, pathToFileURL(path.join(mirror, name)).href],
      },
    });
    const text = readFileSync(me.pins, 'utf8');
    await me.ok('pins', 'record', site, '--base-url', url, '--base-url', mirror);
    expect(readFileSync(me.pins, 'utf8')).toBe(text);
  });

  test.each([
    [
      'another version',
      (engine) => (engine.version = '2.0.0'),
      /1.0.0 is not pinned.*no archive of a pinned/s,
    ],
    ['another source', (engine) => (engine.source.revision = 'a'.repeat(40)), /built from another source/],
    ['another program', (engine) => (engine.entry = 'other.js'), /holds no other.js/],
  ])('refuses an archive of %s', async (_name, change, message) => {
    const me = user({ engine: pin });
    me.edit(({ engine }) => change(engine));
    const { code, stderr } = await me.run(
      'pins',
      'record',
      path.dirname(built),
      '--base-url',
      'file:///site',
    );
    expect(stderr).toMatch(message);
    expect([code > 0, me.tools().engine.archives]).toEqual([true, undefined]);
  });

  test('refuses a cut-off archive, a missing folder, and a URL that holds a secret', async () => {
    const record = (dir, url = 'file:///site') =>
      user({ engine: pin }).run('pins', 'record', dir, '--base-url', url);
    const dir = tempDir({ 'cut.tar.gz': readFileSync(built).subarray(0, 500) });
    expect(await record(dir)).toMatchObject(failure(1, /Refusing cut.tar.gz/));
    expect(await record('nowhere')).toMatchObject(failure(2, /Can't read nowhere/));
    expect(await record(dir, 'https://me:secret@site.test')).toMatchObject(failure(2, /no password/));
  });
});

describe('pins check', () => {
  test('notes a platform that is not published, and fails only if it is demanded', async () => {
    const gadget = await publishedGadget();
    const me = user(gadget.pins.tools);
    const publish = (platforms) =>
      me.edit(
        (tools) => (tools.gadget.archives = Object.fromEntries(platforms.map((p) => [p, gadget.archive]))),
      );
    publish(['linux-x64', 'win32-x64']);
    const check = (...platforms) => me.run('pins', 'check', ...platforms.flatMap((p) => ['--platform', p]));
    expect(await check('linux-x64')).toMatchObject(
      failure(0, /not for linux-arm64, darwin-x64, darwin-arm64/),
    );
    expect(await check('linux-arm64', 'linux-x64')).toMatchObject(failure(1, /not for linux-arm64. Build/));
    expect(await check('linux')).toMatchObject(failure(2, PLATFORMS.join(', ')));
    publish(PLATFORMS);
    expect([await check(...PLATFORMS), gadget.requests]).toMatchObject([{ code: 0, stderr: '' }, 0]);
  });

  test('--online names each location that fails, though a mirror is sound', async () => {
    const { me, url, site, mirror, name } = await recorded();
    await me.ok('pins', 'check', '--online');
    writeFileSync(path.join(mirror, name), 'other');
    expect(await me.run('pins', 'check', '--online')).toMatchObject(failure(1, sha256('other')));
    rmSync(path.join(site, name));
    expect(await me.run('pins', 'check', '--online')).toMatchObject(failure(1, `${url}/${name}: HTTP 404`));
    await me.ok('pins', 'check');
  });

  test('finds a version or a tree digest that was changed by hand', async () => {
    const { me } = await recorded();
    me.edit(({ engine }) => ((engine.version = '2.0.0'), (engine.archives.any.tree = sha256('other'))));
    expect(await me.run('pins', 'check')).toMatchObject(failure(1, /pinned at 2.0.0, but .* engine-1.0.0/));
    const { stderr } = await me.run('pins', 'check', '--online');
    expect(stderr).toMatch(/has the tree digest.*holds version 1.0.0/s);
  });
});

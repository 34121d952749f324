import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { unpack } from '../../toolchain/archive/unpack';
import { posixTest } from '../support/platforms';
import { tempDir } from '../support/temp';
import { repository } from './repository';
import { readJson, serveFolder, until, user } from './support';

const BUILD = ['toolchain', 'build', 'engine', '--out', 'out'];
const outputOf = (script) => execFileSync(process.execPath, [script], { encoding: 'utf8' }).trim();

test('the pinned revision is built, recorded and fetched, whatever came after it', async () => {
  const { pin, release } = repository();
  release('2.0.0');
  const me = user({ engine: pin });
  const archive = await me.ok(...BUILD);
  const dir = tempDir();
  await unpack(archive, dir);
  expect(readFileSync(path.join(dir, 'engine/LICENSES.txt'), 'utf8')).toContain('The licence of the engine.');
  expect(readJson(path.join(dir, 'engine/sbom.cdx.json')).components.map(({ purl }) => purl)).toEqual([
    'pkg:npm/%40scope/left@1.2.0',
    'pkg:npm/right@2.0.0',
  ]);
  expect(readFileSync(await me.ok(...BUILD.with(-1, 'again')))).toEqual(readFileSync(archive));

  await me.ok('pins', 'record', 'out', '--base-url', await serveFolder(path.dirname(archive)));
  expect(outputOf(await me.ok('toolchain', 'fetch', 'engine', '--require-pinned'))).toBe('engine 1.0.0');
});

test("a bump takes the version's tag, or --revision", async () => {
  const { pin, release } = repository();
  const [second, third] = [release('2.0.0'), release('3.0.0')];
  const me = user({ engine: pin });
  await me.ok('pins', 'bump', 'engine', '2.0.0');
  expect(me.tools().engine.source.revision).toBe(second);
  expect(outputOf(await me.ok('toolchain', 'fetch', 'engine'))).toBe('engine 2.0.0');
  expect((await me.run('pins', 'bump', 'engine', '2.1.0')).stderr).toMatch(
    /no tag or branch named v2.1.0.*--revision/,
  );
  await me.ok('pins', 'bump', 'engine', '2.1.0', '--revision', 'HEAD');
  expect(me.tools().engine.source.revision).toBe(third);
});

test.each([
  ['a revision that is not there', { revision: 'a'.repeat(40) }, /Can't check out a{40}/],
  [
    'a command that fails',
    { commands: ['node missing.js'] },
    /`node missing.js` failed.*Cannot find module/s,
  ],
  ['a file that was not built', { commands: [] }, /left no built\/edit.js/],
  ['a script that fails', { files: { 'profiler-edit.js': 'LICENSE' } }, /fails its smoke test/],
])('%s makes no archive', async (_name, change, message) => {
  const { pin } = repository();
  const me = user({ engine: { ...pin, source: { ...pin.source, ...change } } });
  const { code, stderr } = await me.run(...BUILD);
  expect(stderr).toMatch(message);
  expect([code > 0, readdirSync(path.join(me.dir, 'out'))]).toEqual([true, []]);
});

describe('a native program', () => {
  /** A pin whose build makes a file that starts with these bytes. */
  function pinOfHeader(hex) {
    const { pin } = repository();
    const write = `for (f of ['a', 'a.exe']) fs.writeFileSync(f, Buffer.from('${hex.padEnd(256, '0')}', 'hex'))`;
    const source = { ...pin.source, commands: [`node -e "${write}"`], files: { engine: 'a' } };
    return { ...pin, entry: 'engine', source };
  }
  const HEADERS = {
    'linux-arm64': `${'7f454c460201'.padEnd(36, '0')}b7`,
    'darwin-x64': 'cffaedfe07000001',
    'darwin-arm64': 'cffaedfe0c000001',
    'win32-x64': `${'4d5a'.padEnd(120, '0')}40000000504500006486`,
  };
  const foreign = Object.keys(HEADERS).filter(
    (platform) => platform !== `${process.platform}-${process.arch}`,
  );

  test.each(foreign)('for %s is checked, and said to be untested', async (platform) => {
    const { code, stderr } = await user({ engine: pinOfHeader(HEADERS[platform]) }).run(
      ...BUILD,
      '--platform',
      platform,
    );
    expect(stderr).toMatch(new RegExp(`is a (static )?program for ${platform}.*not smoke-tested`, 's'));
    expect(code).toBe(0);
  });

  test.each([
    [HEADERS['darwin-x64'], 'darwin-arm64', /is a program for darwin-x64, not for darwin-arm64/],
    [HEADERS['linux-arm64'], 'linux-x64', /is a program for linux-arm64, not for linux-x64/],
    [`${'7f454c460201'.padEnd(36, '0')}f3`, 'linux-x64', /is no program for linux-x64/],
  ])('of another architecture is refused', async (header, platform, message) => {
    const { code, stderr } = await user({ engine: pinOfHeader(header) }).run(
      ...BUILD,
      '--platform',
      platform,
    );
    expect(stderr).toMatch(message);
    expect(code).toBe(1);
  });
});

posixTest('SIGINT ends a build with all that it started', async () => {
  const { pin } = repository();
  const pidFile = path.join(tempDir(), 'pid');
  pin.source.commands = [`sleep 600 & echo $! > ${pidFile}.new; mv ${pidFile}.new ${pidFile}; wait`];
  const me = user({ engine: pin });
  const { child, ended } = me.start(['toolchain', 'fetch', 'engine']);
  await until(() => existsSync(pidFile));
  child.kill('SIGINT');
  // The sleep holds the build's pipes, so this would hang if it lived on.
  expect([(await ended).signal, me.stored()]).toEqual(['SIGINT', []]);
});

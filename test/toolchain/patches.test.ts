import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { unpack } from '../../toolchain/archive/unpack';
import { sha256 } from '../../toolchain/digest';
import { tempDir } from '../support/temp';
import { checksums, lockFile, mainSource, patchOf, rustUser, sayInstead, startRegistry } from './registry';
import { repository } from './repository';
import { readJson, user } from './support';

const FETCH = ['toolchain', 'fetch', 'samply'];
const WORDS = 'fixes/01-words.patch';
const failure = (code, message) => ({ code, stderr: expect.stringMatching(message) });
const output = async (me) => execFileSync(await me.ok(...FETCH), { encoding: 'utf8' }).replaceAll('\\', '/');
const newMain = (version) =>
  patchOf({
    'samply/src/main.rs': [
      mainSource(version),
      `mod more;\n${mainSource(version).replace('file!()', 'more::MORE')}`,
    ],
    'samply/src/more.rs': [undefined, 'pub const MORE: &str = "more";\n'],
  });

beforeAll(startRegistry);

test('patches change the crate and its dependencies, in the order of their names, and no other version moves', async () => {
  const me = rustUser({
    patches: {
      'a/02-again.patch': sayInstead('better', 'best'),
      [WORDS]: sayInstead('locked', 'better'),
      '03-main.patch': newMain('1.0.0'),
    },
  });
  expect(await output(me)).toBe('samply 1.0.0 best patched/words-1.0.0/src/lib.rs 1 more\n');

  // A run needs only the digests.
  rmSync(path.join(me.dir, 'fixes'), { recursive: true });
  expect(await me.run(...FETCH, '--no-build')).toMatchObject({ code: 0, stderr: '' });
  expect(await me.run('pins', 'check')).toMatchObject(failure(1, /01-words.patch is neither beside/));
  me.edit(({ samply }) => (samply.source.patches[WORDS] = sha256('other')));
  expect(await me.run(...FETCH, '--no-build')).toMatchObject(failure(2, /--no-build forbids/));
});

test('a patch of the lock file decides which version of a dependency is patched', async () => {
  const lock = patchOf({ 'samply/Cargo.lock': [lockFile('1.0.0'), lockFile('1.0.0', { words: '1.1.0' })] });
  const me = rustUser({ patches: { [WORDS]: sayInstead('latest', 'better'), '02-lock.patch': lock } });
  expect(await output(me)).toMatch(/^samply 1.0.0 better patched\/words-1.1.0\S+ 1 /);
});

test('a patch may be saved with a BOM and CRLF, or as UTF-16', async () => {
  const text = sayInstead('locked', 'better');
  const me = rustUser({ patches: { [WORDS]: text } });
  const saved = `\ufeff${text.replaceAll('\n', '\r\n')}`;
  writeFileSync(path.join(me.dir, WORDS), Buffer.from(saved, 'utf16le'));
  await me.ok('pins', 'check');
  writeFileSync(path.join(me.dir, WORDS), saved);
  expect(await output(me)).toMatch(/^samply 1.0.0 better/);
});

test('a patched archive is the same in any folder, and its papers name the patches', async () => {
  const build = async (env) => {
    const me = rustUser({ patches: { [WORDS]: sayInstead('locked', 'better') } });
    return (await me.start(['toolchain', 'build', 'samply', '--out', 'out'], env).ended).stdout.trim();
  };
  const [archive, again] = [await build(), await build({ TMPDIR: tempDir() })];
  expect(sha256(readFileSync(again))).toBe(sha256(readFileSync(archive)));

  const top = tempDir();
  const dir = path.join(top, await unpack(archive, top));
  expect(Object.keys(readJson(path.join(dir, 'manifest.json')).source.patches)).toEqual([WORDS]);
  const licenses = readFileSync(path.join(dir, 'LICENSES.txt'), 'utf8');
  expect(licenses).toContain(`words 1.0.0: MIT OR Apache-2.0 (patched by ${WORDS})`);
  expect(licenses).toContain('Words are free.');
  const words = readJson(path.join(dir, 'sbom.cdx.json')).components.find(({ name }) => name === 'words');
  expect(words.pedigree).toMatchObject({
    ancestors: [{ hashes: [{ content: checksums['words 1.0.0'] }] }],
    patches: [{ diff: { url: WORDS } }],
  });
});

test.each([
  ['of other lines', () => sayInstead('other', 'better'), /words\/src\/lib.rs lacks the lines/],
  ['of no file', () => patchOf({ 'words/src/no.rs': ['a\n', 'b\n'] }), /there is no words\/src\/no.rs/],
  ['that makes a file twice', () => patchOf({ 'words/LICENSE': [undefined, 'b\n'] }), /exists already/],
  ['without its crate', () => patchOf({ 'src/main.rs': ['a\n', 'b\n'] }), /src\/ names neither samply nor/],
  ['outside its folder', () => patchOf({ 'words/../../x': [undefined, 'b\n'] }), /no path below a\/ or b\//],
  ['with no diff', () => 'Only a reason.\n', /holds no diff/],
  ['that is cut off', () => sayInstead('locked', 'better').replace(/(.*\n){2}$/, ''), /is malformed/],
  [
    'that needs a crate that is not locked',
    () => patchOf({ 'words/Cargo.toml': ['letters = "1"\n', 'letters = "1"\nextra = "1"\n'] }),
    /needs extra 1.0.0, which the Cargo.lock of samply 1.0.0 does not hold/,
  ],
])('a patch %s builds nothing', async (_name, text, message) => {
  const me = rustUser({ patches: { [WORDS]: text() } });
  expect([await me.run(...FETCH), me.stored()]).toMatchObject([failure(1, message), []]);
});

describe('pins bump', () => {
  test('to the pinned version takes the digest of an edited patch, unless the pin is published', async () => {
    const me = rustUser({ patches: { [WORDS]: sayInstead('locked', 'better') } });
    const edited = sayInstead('locked', 'best');
    writeFileSync(path.join(me.dir, WORDS), edited);
    for (const command of [['pins', 'check'], FETCH]) {
      expect(await me.run(...command)).toMatchObject(failure(1, `${sha256(edited)}.*pins bump samply 1.0.0`));
    }
    const archive = { size: 1, sha256: sha256('a'), tree: sha256('t'), locations: ['file:///a.tar.gz'] };
    me.edit(({ samply }) => (samply.archives = { 'linux-x64': archive }));
    expect(await me.run('pins', 'bump', 'samply', '1.0.0')).toMatchObject(
      failure(2, /since 1.0.0 was published/),
    );

    me.edit(({ samply }) => delete samply.archives);
    expect(await me.ok('pins', 'bump', 'samply', '1.0.0')).toMatch(/^## Refresh the pin/);
    expect(me.tools().samply.source.patches).toEqual({ [WORDS]: sha256(edited) });
  });

  test('to another version names each patch that no longer applies, and drops them only when told', async () => {
    const stale = {
      '02-main.patch': newMain('1.0.0'),
      '03-more.patch': patchOf({ 'samply/src/more.rs': ['pub const MORE: &str = "more";\n'] }),
    };
    const me = rustUser({ patches: { [WORDS]: sayInstead('locked', 'better'), ...stale } });
    me.edit(
      ({ samply }) => (samply.upstream = { 'linux-x64': { sha256: sha256('a'), locations: ['file:///a'] } }),
    );
    const text = readFileSync(me.pins, 'utf8');
    const refused = await me.run('pins', 'bump', 'samply', '1.1.0');
    expect(refused).toMatchObject(
      failure(1, /02-main.patch: samply\/src\/main.rs lacks.*\n.*03-more.patch.*\n.*--drop-stale/),
    );
    expect([refused.stderr.includes(WORDS), readFileSync(me.pins, 'utf8')]).toEqual([false, text]);

    const summary = await me.ok('pins', 'bump', 'samply', '1.1.0', '--drop-stale-patches');
    expect(summary).toMatch(
      /`02-main.patch` is dropped.*makers' release of 1.0.0 is no longer pinned.*only imports/s,
    );
    expect([Object.keys(me.tools().samply.source.patches), me.tools().samply.upstream]).toEqual([
      [WORDS],
      undefined,
    ]);
    expect(await output(me)).toMatch(/^samply 1.1.0 better/);
  });
});

test('a git source takes patches too, and its bump tries them', async () => {
  const { pin, release } = repository();
  const patch = patchOf({ VERSION: ['1.0.0', '1.0.0-mended'] });
  pin.source.patches = { 'version.patch': sha256(patch) };
  const me = user({ engine: pin }, { dir: tempDir({ 'version.patch': patch }) });
  expect(readFileSync(await me.ok('toolchain', 'fetch'), 'utf8')).toContain('engine 1.0.0-mended');
  release('2.0.0');
  expect(await me.run('pins', 'bump', 'engine', '2.0.0')).toMatchObject(
    failure(1, /version.patch: VERSION lacks/),
  );
});

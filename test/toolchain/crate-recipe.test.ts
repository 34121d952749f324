// The real cargo builds a tiny crate from a loopback registry.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { unpack } from '../../toolchain/archive/unpack';
import { isStaticElf } from '../../toolchain/binary-format';
import { rustTarget } from '../../toolchain/build/rust-target';
import { sha256 } from '../../toolchain/digest';
import { entryFile, HOST_PLATFORM, PLATFORMS } from '../../toolchain/platform';
import { tempDir } from '../support/temp';
import { checksums, rustUser, startRegistry } from './registry';
import { readJson } from './support';

const FETCH = ['toolchain', 'fetch', 'samply'];

beforeAll(startRegistry);

test('with no archive, the crate is built once, with its locked dependencies', async () => {
  const me = rustUser();
  writeFileSync(path.join(me.dir, 'Cargo.toml'), '[workspace]\n# The store lies inside this one.\n');
  const first = await me.run(...FETCH);
  expect(first.stderr).toMatch(/Building it from its pinned source, once/);
  expect(execFileSync(first.stdout.trim(), { encoding: 'utf8' })).toMatch(/^samply 1.0.0 locked/);
  const later = await me.start([...FETCH, '--no-build'], { PATH: '' }).ended;
  expect(later).toMatchObject({ code: 0, stdout: first.stdout, stderr: '' });
  expect((await me.run(...FETCH, '--require-pinned')).stderr).toMatch(/--require-pinned refuses samply/);

  writeFileSync(first.stdout.trim(), 'changed');
  expect((await me.run('toolchain', 'verify')).code).toBe(1);
  // What is built is the crate that was checked, not cargo's unpacked copy of it.
  const sources = path.join(me.CARGO_HOME, 'registry/src');
  writeFileSync(path.join(sources, readdirSync(sources)[0], 'samply-1.0.0/src/main.rs'), 'fn main() {}');
  expect(execFileSync(await me.ok(...FETCH), { encoding: 'utf8' })).toMatch(/^samply 1.0.0/);
});

test('a crate with another checksum is not built', async () => {
  const me = rustUser({ sha256: sha256('other') });
  const { code, stderr } = await me.run(...FETCH);
  expect(stderr).toContain(`expected SHA-256 ${sha256('other')}`);
  expect(stderr).toContain(`received SHA-256 ${checksums['samply 1.0.0']}`);
  expect([code, me.stored()]).toEqual([1, []]);
});

test('a missing cargo, and --no-build, name the ways out', async () => {
  const me = rustUser();
  const missing = await me.start(FETCH, { PATH: '' }).ended;
  expect(missing.stderr).toMatch(/cargo is not on the PATH. Install Rust.*--samply/);
  const forbidden = await me.run(...FETCH, '--no-build');
  expect(forbidden.stderr).toMatch(/--no-build forbids.*--samply/);
  expect([missing.code, forbidden.code, me.stored()]).toEqual([2, 2, []]);
});

test('an archive has its papers, and the same bytes in any folder', async () => {
  const build = async (env) => {
    const { stdout, stderr } = await rustUser().start(['toolchain', 'build', 'samply', '--out', 'out'], env)
      .ended;
    expect(stderr).toMatch(/passed its smoke test: samply 1.0.0 locked \/cargo/);
    return stdout.trim();
  };
  const archive = await build({});
  const TMPDIR = path.join(tempDir({ 'another place/file': '' }), 'another place');
  const again = await build({
    TMPDIR,
    TZ: 'Asia/Tokyo',
    RUSTFLAGS: '-Copt-level=0',
    CARGO_PROFILE_RELEASE_OPT_LEVEL: '1',
  });
  expect(path.basename(archive)).toBe(`samply-1.0.0-${HOST_PLATFORM}.tar.gz`);
  expect(sha256(readFileSync(again))).toBe(sha256(readFileSync(archive)));

  const top = tempDir();
  const dir = path.join(top, await unpack(archive, top));
  expect(readdirSync(dir).sort()).toEqual([
    'LICENSES.txt',
    'manifest.json',
    entryFile('samply'),
    'sbom.cdx.json',
  ]);
  expect(readFileSync(path.join(dir, 'LICENSES.txt'), 'utf8')).toContain(
    'For words 1.0.0:\n\nWords are free.',
  );
  expect(readJson(path.join(dir, 'sbom.cdx.json')).components).toContainEqual({
    type: 'library',
    name: 'words',
    version: '1.0.0',
    purl: 'pkg:cargo/words@1.0.0',
    hashes: [{ alg: 'SHA-256', content: checksums['words 1.0.0'] }],
    licenses: [{ expression: 'MIT OR Apache-2.0' }],
  });
  expect(readJson(path.join(dir, 'manifest.json'))).toMatchObject({
    source: { sha256: checksums['samply 1.0.0'] },
    inputs: { rustc: expect.stringMatching(/^rustc 1/) },
  });
  if (process.platform === 'linux') {
    expect([path.join(dir, 'samply'), '/bin/sh'].map((file) => isStaticElf(readFileSync(file)))).toEqual([
      true,
      false,
    ]);
  }
});

test('a platform that this Rust lacks is refused before any compiling', async () => {
  const sysroot = execFileSync('rustc', ['--print', 'sysroot'], { encoding: 'utf8' }).trim();
  const lacking = PLATFORMS.find((one) => !existsSync(path.join(sysroot, 'lib/rustlib', rustTarget(one))));
  const build = ['toolchain', 'build', 'samply', '--out', 'out', '--platform', lacking];
  const { code, stderr } = await rustUser().run(...build);
  expect([code, stderr]).toEqual([2, expect.stringContaining(`rustup target add ${rustTarget(lacking)}`)]);
});

describe('pins bump', () => {
  const archive = { size: 1, sha256: sha256('a'), tree: sha256('t'), locations: ['file:///a.tar.gz'] };
  function publisher() {
    const me = rustUser();
    me.edit(({ samply }) => (samply.archives = { 'linux-x64': archive }));
    return me;
  }

  test("takes the registry's checksum, drops the archives, and goes back only with a flag", async () => {
    const me = publisher();
    const summary = await me.ok('pins', 'bump', 'samply', 'v1.1.0');
    expect(summary).toContain('## Bump samply from 1.0.0 to 1.1.0');
    expect(summary).toContain('| Archives | linux-x64 | none published |');
    const source = { kind: 'crate', crate: 'samply', sha256: checksums['samply 1.1.0'] };
    expect(me.tools().samply).toEqual({ version: '1.1.0', source, entry: 'samply' });

    expect((await me.run('pins', 'bump', 'samply', '1.0.0')).stderr).toMatch(/older.*--allow-downgrade/);
    await me.ok('pins', 'bump', 'samply', '1.0.0', '--allow-downgrade');
    expect(me.tools().samply.source.sha256).toBe(checksums['samply 1.0.0']);
  });

  test('changes nothing on a dry run, for the pinned version, or for a wrong one', async () => {
    const me = publisher();
    const text = readFileSync(me.pins, 'utf8');
    expect(JSON.parse(await me.ok('pins', 'bump', 'samply', '1.1.0', '--dry-run', '--json'))).toMatchObject({
      before: { version: '1.0.0' },
      after: { version: '1.1.0', source: { sha256: checksums['samply 1.1.0'] } },
      written: false,
    });
    expect(await me.ok('pins', 'bump', 'samply', '1.0.0')).toMatch(/pinned already/);
    for (const [version, message] of [
      ['9.9.9', /Can't get samply 9.9.9/],
      ['1.1', /no exact semver/],
      ['^1.1.0', /no exact semver/],
    ]) {
      expect(await me.run('pins', 'bump', 'samply', version)).toMatchObject({
        code: 2,
        stderr: expect.stringMatching(message),
      });
    }
    expect(readFileSync(me.pins, 'utf8')).toBe(text);
  });
});

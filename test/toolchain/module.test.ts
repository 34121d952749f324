// A copy of this project whose samply is the tiny crate, with a module that `npm run build:wasm` made of it.
import { appendFileSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { findTool, readPins } from '../../toolchain';
import { sha256 } from '../../toolchain/digest';
import { copyProject } from '../package/project-copy';
import { ROOT, startNode } from '../support/cli';
import { tempDir } from '../support/temp';
import { cargoEnv, samplyPin, sayInstead, startRegistry, wasmRustPath } from './registry';
import { fakeHost, readJson, serveFolder, user } from './support';

const PATCH = 'toolchain/patches/01-words.patch';
const MODULE = 'prebuilt/samply-wasm/samply.wasm';
const FETCH = ['toolchain', 'fetch', 'samply-wasm'];
const SHIM = {
  'Cargo.toml': `[package]\nname = "samply-wasm"\nversion = "0.0.0"\nedition = "2021"\nlicense = "MIT"
[lib]\ncrate-type = ["cdylib"]\n[dependencies]\nwords = "*"\n`,
  'src/lib.rs': '#[no_mangle]\npub extern "C" fn number() -> u32 { words::number() }\n',
};
const failure = (code, message) => ({ code, stderr: expect.stringMatching(message) });

/** Ten times the length of the word, plus 1 if `letters` has its locked version. */
const numberOf = (file) =>
  new WebAssembly.Instance(new WebAssembly.Module(readFileSync(file))).exports.number();

let env, built;
async function buildWasm(root) {
  const options = { cwd: root, env: { ...env, NODE_OPTIONS: '--import tsx' } };
  const { code, stderr } = await startNode('scripts/build-wasm.ts', [], options).ended;
  if (code !== 0) throw new Error(stderr);
}

beforeAll(async () => {
  await startRegistry();
  env = { ...cargoEnv(), PATH: wasmRustPath() };
  built = copyProject();
  for (const dir of ['prebuilt', 'toolchain/patches', 'toolchain/shim']) {
    rmSync(path.join(built, dir), { recursive: true, force: true });
  }
  cpSync(tempDir(SHIM), path.join(built, 'toolchain/shim'), { recursive: true });
  cpSync(tempDir({ [PATCH]: sayInstead('locked', 'good') }), built, { recursive: true });
  cpSync(path.join(ROOT, 'dist'), path.join(built, 'dist'), { recursive: true });
  symlinkSync(path.join(ROOT, 'node_modules'), path.join(built, 'node_modules'), 'junction');
  writeFileSync(
    path.join(built, 'pins.json'),
    JSON.stringify({ version: 1, tools: { samply: samplyPin() } }),
  );
  await buildWasm(built);
});

/** The maintainer of a copy of that project, and a way to be a user of it with pins elsewhere. */
function checkout() {
  const dir = tempDir();
  cpSync(built, dir, { recursive: true, verbatimSymlinks: true });
  const options = { env, cli: path.join(dir, 'dist/cli.js') };
  const me = user(readJson(path.join(dir, 'pins.json')).tools, { ...options, dir });
  const find = async (pinsFile, more) => {
    const [host, pinPaths] = [fakeHost(), { pinsFile, packageRoot: dir }];
    return {
      ...(await findTool('samply-wasm', await readPins(pinsFile), { pinPaths, ...more }, host)),
      said: host.said,
    };
  };
  return {
    ...me,
    find,
    file: (name) => path.join(dir, name),
    other: (tools = me.tools()) => user(tools, options),
  };
}

test("the module has samply's patches and locked versions, its papers, and a pin", async () => {
  const me = checkout();
  expect(numberOf(me.file(MODULE))).toBe(41);
  const dir = path.dirname(me.file(MODULE));
  expect(readdirSync(dir).sort()).toEqual(['LICENSES.txt', 'manifest.json', 'samply.wasm', 'sbom.cdx.json']);
  expect(readFileSync(path.join(dir, 'LICENSES.txt'), 'utf8')).toMatch(
    /letters 1.0.0.*patched by.*Words are free/s,
  );

  const { samply, 'samply-wasm': module } = me.tools();
  expect(samply.source.patches).toEqual({ [PATCH]: sha256(readFileSync(me.file(PATCH))) });
  expect(module).toMatchObject({ source: samply.source, packaged: sha256(readFileSync(me.file(MODULE))) });
  expect(await me.run('pins', 'check')).toMatchObject({ code: 0, stderr: '' });
});

test('a build in another folder, from a checkout with CRLF and leftovers, gives the committed bytes', async () => {
  const me = checkout();
  const lib = me.file('toolchain/shim/src/lib.rs');
  writeFileSync(lib, readFileSync(lib, 'utf8').replaceAll('\n', '\r\n'));
  cpSync(tempDir({ 'target/a': 'b', 'Cargo.lock': 'c', '.DS_Store': 'd' }), me.file('toolchain/shim'), {
    recursive: true,
  });
  const site = tempDir();
  const elsewhere = { ...cargoEnv(), TMPDIR: tempDir() };
  const { stdout, stderr } = await me.start(['toolchain', 'build', 'samply-wasm', '--out', site], elsewhere)
    .ended;
  expect([path.basename(stdout.trim()), stderr]).toEqual([
    'samply-wasm-1.0.0-any.tar.gz',
    expect.stringContaining('valid WebAssembly'),
  ]);

  await me.ok('pins', 'record', site, '--base-url', await serveFolder(site));
  const published = await me.find(me.pins);
  expect(published).toMatchObject({ origin: 'download', pinned: true });
  expect(sha256(readFileSync(published.path))).toBe(me.tools()['samply-wasm'].packaged);
});

test("the package's copy is pinned, needs no store, and is checked on every use", async () => {
  const me = checkout();
  const digest = me.tools()['samply-wasm'].packaged;
  const tool = { path: me.file(MODULE), version: '1.0.0', digest, origin: 'package', pinned: true, said: [] };
  for (const { pins } of [me, me.other(), me.other({ samply: samplyPin() })]) {
    expect(await me.find(pins, { requirePinned: true, build: false })).toMatchObject(tool);
  }
  appendFileSync(me.file(MODULE), '\0');
  expect([await me.run(...FETCH), me.stored()]).toMatchObject([failure(1, `expected SHA-256 ${digest}`), []]);
});

test.each([
  ['an edited patch', (me) => appendFileSync(me.file(PATCH), '\n'), /01-words.patch is not the one/],
  [
    'an edited shim',
    (me) => appendFileSync(me.file('toolchain/shim/src/lib.rs'), '\n'),
    /shim is not the one/,
  ],
  ['a new patch', (me) => writeFileSync(me.file('toolchain/patches/02.patch'), ''), /02.patch is not among/],
  ['other bytes', (me) => appendFileSync(me.file(MODULE), '\0'), /but the pin's "packaged" is/],
  [
    'other licences',
    (me) => rmSync(me.file('prebuilt/samply-wasm/LICENSES.txt')),
    /changed after it was built/,
  ],
  ['no module', (me) => rmSync(me.file('prebuilt'), { recursive: true }), /is missing/],
  ['a bumped pin', (me) => me.ok('pins', 'bump', 'samply-wasm', '1.1.0'), /built from another source/],
])('pins check finds %s, with no cargo', async (_name, change, message) => {
  const me = checkout();
  await change(me);
  const { code, stderr } = await me.start(['pins', 'check'], { PATH: '' }).ended;
  expect([code, stderr]).toEqual([1, expect.stringMatching(message)]);
  expect(stderr).toContain('npm run build:wasm');
});

test("pins from another release run this one's module unpinned, until the bump that is named", async () => {
  const me = checkout();
  const other = me.other();
  writeFileSync(me.file('toolchain/patches/02-more.patch'), sayInstead('good', 'great'));
  await buildWasm(me.dir);
  await me.ok('pins', 'check');

  const bump = 'profsym pins bump samply-wasm 1.0.0';
  const tool = await me.find(other.pins);
  expect([numberOf(tool.path), tool.pinned, tool.said]).toEqual([51, false, [expect.stringContaining(bump)]]);
  expect(await other.run(...FETCH, '--require-pinned')).toMatchObject(failure(2, bump));
  expect(await other.run('pins', 'check')).toMatchObject(failure(1, bump));

  expect(await other.ok(...bump.split(' ').slice(1))).toMatch(/02-more.patch.*samply only imports/s);
  expect(other.tools()['samply-wasm']).toEqual(me.tools()['samply-wasm']);
  expect(await me.find(other.pins)).toMatchObject({ pinned: true, said: [] });
});

test("pins that lack the module can take the package's pin", async () => {
  const me = checkout();
  const other = me.other({ samply: samplyPin() });
  expect(await other.ok('pins', 'bump', 'samply-wasm', '1.0.0')).toMatch(/^## Pin samply-wasm 1.0.0/);
  expect(other.tools()['samply-wasm']).toEqual(me.tools()['samply-wasm']);
});

test("with a user's own patch, the module is built from source, and so is the native samply that matches it", async () => {
  const other = checkout().other();
  mkdirSync(path.join(other.dir, 'ours'));
  writeFileSync(path.join(other.dir, 'ours/mine.patch'), sayInstead('good', 'greatest'));
  other.edit((tools) => (tools['samply-wasm'].source.patches['ours/mine.patch'] = '0'.repeat(64)));
  await other.ok('pins', 'bump', 'samply-wasm', '1.0.0');
  expect(other.tools()['samply-wasm'].packaged).toBeUndefined();
  expect(await other.run(...FETCH, '--no-build')).toMatchObject(failure(2, /--no-build forbids/));
  expect(numberOf(await other.ok(...FETCH))).toBe(81);

  const native = await other.ok('toolchain', 'fetch', 'samply', '--patched');
  expect(readFileSync(native).includes('greatest')).toBe(true);
  expect(await other.ok('toolchain', 'prune')).toMatch(/no old version/);
  expect((await other.ok('toolchain', 'verify')).match(/: ok/g)).toHaveLength(2);
});

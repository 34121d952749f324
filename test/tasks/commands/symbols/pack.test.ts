import { chmodSync, cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { extractZipEntry, listZip } from '../../../../tasks/archives/zip';
import { readSymbolFile } from '../../../../tasks/binaries';
import { debugNameOf } from '../../../../tasks/commands/symbols/candidates';
import { buildLibrary } from '../../../support/binaries';
import { profsym } from '../../../support/cli';
import { posixTest } from '../../../support/platforms';
import { tempDir } from '../../../support/temp';
import { SYM_PATH, symText } from '../../symbols/support';
import { dumpSymsPath, fetchDumpSyms, makeUniversal } from './tools';

beforeAll(...fetchDumpSyms);

const idOf = (file) => readSymbolFile(file).builds[0].breakpadId;
const folderWith = (files) =>
  tempDir(Object.fromEntries(Object.entries(files).map(([name, file]) => [name, readFileSync(file)])));

/** `syms` has the text of each entry. */
async function pack(dir, flags = [], env = {}) {
  const zip = path.join(tempDir(), 'new folder', 'symbols.zip');
  const ended = await profsym(['symbols', 'pack', dir, '--out', zip, ...flags], { env });
  const syms = {};
  for (const entry of existsSync(zip) ? await listZip(zip) : []) {
    const file = path.join(tempDir(), 'sym');
    await extractZipEntry(entry, file);
    syms[entry.name] = readFileSync(file, 'utf8');
  }
  return { ...ended, zip, syms };
}

test('each build gets one .sym with inlines, from its richest file, under the name that profiles use', async () => {
  const libraries = ['elf-x64', 'elf-arm', 'mach-o-arm64', 'pe-x64'].map((target) => buildLibrary(target));
  const dir = tempDir({ 'README.txt': 'hello' });
  libraries.forEach((library, index) => {
    for (const folder of ['stripped', 'debug']) {
      cpSync(path.join(library.dir, folder), path.join(dir, `${index} ${folder}`), { recursive: true });
    }
  });
  symlinkSync(dir, path.join(dir, 'loop'));
  symlinkSync('libwork.so', path.join(dir, '0 stripped', 'alias.so'));

  const { code, stderr, syms, zip } = await pack(dir);
  expect({ code, stderr }).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/no binary: .*README.txt/),
  });
  expect(Object.keys(syms)).toHaveLength(4);
  for (const { debugName, stripped } of libraries) {
    const id = idOf(stripped);
    const sym = syms[`${debugName}/${id}/${debugName.replace('.pdb', '')}.sym`];
    expect(sym).toMatch(new RegExp(`^MODULE \\w+ \\w+ ${id} ${debugName}\\r?\\n`));
    expect(sym).toMatch(/^INLINE_ORIGIN \d+ stir/m);
    expect(sym).toMatch(/^INLINE 1 /m);
  }
  expect(readFileSync((await pack(dir, ['--jobs', '1'], { TZ: 'Asia/Tokyo' })).zip)).toEqual(
    readFileSync(zip),
  );
});

test("a PE never gets the names of another build's PDB", async () => {
  const [ours, other] = [31, 37].map((seed) => buildLibrary('pe-x64', { seed }));
  const { syms } = await pack(folderWith({ 'work.dll': ours.stripped, 'work.pdb': other.debug }));
  const sym = syms[`work.pdb/${idOf(ours.stripped)}/work.sym`];
  expect(sym).toContain(`${idOf(ours.stripped)} work.pdb`);
  expect(sym).not.toContain('hidden');
  expect(syms[`work.pdb/${idOf(other.debug)}/work.sym`]).toContain('hidden');
});

test('every part of a universal file is packed', async () => {
  const parts = ['mach-o-x64', 'mach-o-arm64'].map((target) => buildLibrary(target).unstripped);
  const dir = path.dirname(makeUniversal(parts, path.join(tempDir(), 'libwork.dylib')));
  const modules = Object.values((await pack(dir)).syms).map((sym) => sym.split(' ').slice(2, 4).join(' '));
  expect(modules.sort()).toEqual([`arm64 ${idOf(parts[1])}`, `x86_64 ${idOf(parts[0])}`]);
});

test('each file that could not be read is named, and the others are packed', async () => {
  const { unstripped } = buildLibrary();
  const dir = folderWith({ 'libwork.so': unstripped });
  writeFileSync(path.join(dir, 'cut'), readFileSync(buildLibrary('elf-arm64').unstripped).subarray(0, 900));
  writeFileSync(path.join(dir, 'libtext.so.1'), 'hello');
  const { code, stderr, syms } = await pack(dir);
  expect(code).toBe(1);
  expect(stderr).toContain('error: cut: it is cut off');
  expect(stderr).toContain('error: libtext.so.1: it is no binary');
  expect(Object.keys(syms)).toEqual([`libwork.so/${idOf(unstripped)}/libwork.so.sym`]);
});

posixTest(
  'dump_syms runs in parallel, and when it fails on a file, the next best of that build is taken',
  async () => {
    const real = await dumpSymsPath();
    // Each run waits until two have started, so one run at a time would never end.
    const script = `#!/bin/sh
touch "$0.$$"
until [ $(ls "$0".* | wc -l) -ge 2 ]; do sleep 0.05; done
case "$*" in *.debug) echo 'bad DWARF' >&2; exit 1;; esac
exec '${real}' "$@"`;
    const standIn = path.join(tempDir({ dump_syms: script }), 'dump_syms');
    chmodSync(standIn, 0o755);
    const [one, other] = [buildLibrary(), buildLibrary('elf-arm64')];
    const dir = folderWith({ 'a.so': one.stripped, 'a.so.debug': one.debug, 'b.so': other.unstripped });
    const { code, stderr, syms } = await pack(dir, ['--jobs', '2', '--dump-syms', standIn]);
    expect(code).toBe(1);
    expect(stderr).toContain('a.so.debug: dump_syms exited with code 1: bad DWARF');
    expect(stderr).toContain('from a.so: exports only');
    expect(Object.keys(syms)).toHaveLength(2);
  },
);

test('a folder with no binary gives no zip, and one that is absent is wrong usage', async () => {
  const { code, stderr, zip } = await pack(tempDir({ 'a.c': '' }), ['--no-build'], {
    PROFSYM_HOME: tempDir(),
    PROFSYM_DUMP_SYMS: '',
  });
  expect({ code, written: existsSync(zip) }).toEqual({ code: 1, written: false });
  expect(stderr).toContain('holds no binary');
  expect((await pack(path.join(tempDir(), 'absent'))).code).toBe(2);
});

test.each([
  ['C:\\build\\app.pdb', 'app.pdb'],
  ['../../x', 'x'],
  ['..', '_'],
  ['c:x', 'c_x'],
])('the name %s in a binary is %s in the zip', (debugLink, name) => {
  expect(
    debugNameOf([{ file: 'app.exe', info: { format: 'pe', debugLink }, build: { hasCode: true } }]),
  ).toBe(name);
});

test.each(['utf8', 'utf16le'])('a .sym in %s is packed without its byte order mark', async (encoding) => {
  const { syms } = await pack(tempDir({ 'libx.so.sym': Buffer.from(`\uFEFF${symText()}`, encoding) }));
  expect(syms).toEqual({ [SYM_PATH]: symText() });
});

import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { buildLibrary } from '../../support/binaries';
import { profsym } from '../../support/cli';
import { tempDir } from '../../support/temp';
import { idOf, writeProfileOf } from '../commands/view/support';

let built;
beforeAll(() => (built = buildLibrary()));

/** Runs in place in `dir`, and lists all files but the profiles and the reports. */
async function keep(dir, ...flags) {
  const result = await profsym(['run', dir, '--keep-binaries', ...flags]);
  const files = readdirSync(dir, { recursive: true })
    .filter((name) => statSync(path.join(dir, name)).isFile() && !/\.(json|html)$/.test(name))
    .map((name) => name.replaceAll('\\', '/'));
  return { ...result, files };
}

test('keeps a binary once, from whichever of its paths is still there, and mends a damaged copy', async () => {
  const dir = tempDir();
  writeProfileOf(built, path.join(dir, 'a.json'), { path: '/gone/libwork.so' });
  writeProfileOf(built, path.join(dir, 'b.json'), { path: built.unstripped });
  const kept = `profsym-binaries/libwork.so/${idOf(built)}/libwork.so`;
  expect(await keep(dir)).toMatchObject({ code: 0, files: [kept] });

  writeFileSync(path.join(dir, kept), readFileSync(built.unstripped).subarray(0, 1000));
  expect((await keep(dir)).files).toEqual([kept]);
  expect(readFileSync(path.join(dir, kept)).equals(readFileSync(built.unstripped))).toBe(true);
});

test('keeps no file that lacks the id or the code, and says so', async () => {
  const dir = tempDir();
  const other = buildLibrary('elf-x64', { seed: 77 }).unstripped;
  writeProfileOf(built, path.join(dir, 'a.json'), { path: other });
  writeProfileOf(built, path.join(dir, 'b.json'), { path: path.join(built.dir, 'work.c') });
  const { files, stderr } = await keep(dir, '--symbols', built.debug, '--symbols', other);
  expect(files).toEqual([]);
  expect(stderr).toContain('No binary to keep for libwork.so');
});

test.each([
  ['../../up', 'up'],
  ['..', '__'],
  ['nul.dll', '_nul.dll'],
])('a library named %s is kept as %s', async (name, safe) => {
  const dir = tempDir();
  writeProfileOf(built, path.join(dir, 'a.json'), { name, debugName: name });
  const { files } = await keep(dir, '--symbols', built.stripped);
  expect(files).toEqual([`profsym-binaries/${safe}/${idOf(built)}/${safe}`]);
});

test('a binary that cannot be stored costs only a warning', async () => {
  const dir = tempDir({ 'profsym-binaries': 'in the way' });
  writeProfileOf(built, path.join(dir, 'a.json'), { path: built.unstripped });
  const { code, stderr } = await keep(dir);
  expect(code).toBe(0);
  expect(stderr).toContain("Can't keep the binary libwork.so");
});

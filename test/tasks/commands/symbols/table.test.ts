import { copyFileSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { readSymFunctions } from '../../../../tasks/binaries/breakpad-functions';
import { buildLibrary, llvm, llvmFrames, TARGETS } from '../../../support/binaries';
import { profsym } from '../../../support/cli';
import { tempDir } from '../../../support/temp';
import { makeUniversal } from './tools';

// With nothing on PATH, no platform tool can take part.
const table = (...args) => profsym(['symbols', 'table', ...args], { env: { PATH: '' } });
const rowsOf = async (...args) => JSON.parse((await table(...args, '--json')).stdout);
const namesOf = (rows) => rows.map(({ name }) => name.replace(/\(.*/, '')).sort();

test.each(['elf-x64', 'elf-arm64', 'elf-arm', 'mach-o-arm64', 'pe-x64'])(
  "%s: each function's first and last byte lie where llvm-symbolizer says",
  async (target) => {
    const library = buildLibrary(target);
    const rows = await rowsOf(
      library.format === 'mach-o' ? path.join(library.dir, 'debug/libwork.dylib.dSYM') : library.debug,
    );
    expect(namesOf(rows)).toEqual(['hidden', 'work']);
    for (const { address, size, name } of rows) {
      const owners = llvmFrames(library, [address - 1, address, address + size - 1]).map(
        ([outer]) => outer.split(' ')[0],
      );
      expect(owners.map((owner) => owner === name.replace(/\(.*/, ''))).toEqual([false, true, true]);
    }
  },
);

test("the text lists nm's address, size and name", async () => {
  const { unstripped } = buildLibrary('elf-arm64');
  const expected = [...llvm('llvm-nm', ['-nS', unstripped]).matchAll(/^(\w+) (\w+) [Tt] (\w+)$/gm)].map(
    ([, address, size, name]) => [`0x${address.slice(8)}`, String(parseInt(size, 16)), name],
  );
  const { stdout } = await table(unstripped);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => line.split(/ +/)),
  ).toEqual(expected);
});

test.each([
  ['elf-x64', [], []],
  ['elf-arm', ['-mthumb'], []],
  ['elf-big-endian', [], []],
  ['elf-x64', [], ['--image-base=0x400000']],
])("%s %j %j: without DWARF, addresses and sizes are still nm's", async (target, compileFlags, linkFlags) => {
  const dir = tempDir({ 'a.c': 'int one(int x) { return x + 1; }\nint two(int x) { return one(x) * x; }\n' });
  const run = (program, ...args) => llvm(program, args, { cwd: dir });
  run('clang', `--target=${TARGETS[target]}`, ...compileFlags, '-fPIC', '-c', 'a.c');
  run('lld', '-flavor', 'gnu', '-shared', '--strip-all', '--build-id', ...linkFlags, 'a.o', '-o', 'a.so');
  const base = linkFlags.length > 0 ? 0x400000 : 0;
  const expected = [...run('llvm-nm', '-nSD', 'a.so').matchAll(/^(\w+) (\w+) T (\w+)$/gm)].map(
    ([, address, size, name]) => ({ address: parseInt(address, 16) - base, size: parseInt(size, 16), name }),
  );
  expect(expected).toHaveLength(2);
  expect(await rowsOf(path.join(dir, 'a.so'))).toEqual(expected);
});

test.each(['elf-x64', 'pe-x64'])(
  '%s: a debug file beside the binary is used only if it is of the same build',
  async (target) => {
    const { stripped, debug } = buildLibrary(target);
    const beside = path.join(path.dirname(stripped), path.basename(debug));
    copyFileSync(buildLibrary(target, { seed: 37 }).debug, beside);
    const alone = await table(stripped);
    expect(alone.stderr).toContain('has only its exports');
    expect(alone.stdout).toMatch(/ work\n/);
    expect(alone.stdout).not.toContain('hidden');
    copyFileSync(debug, beside);
    expect(namesOf(await rowsOf(stripped))).toEqual(['hidden', 'work']);
  },
);

test('--arch picks a part of a universal file', async () => {
  const parts = ['mach-o-x64', 'mach-o-arm64'].map((target) => buildLibrary(target).unstripped);
  const universal = makeUniversal(parts, path.join(tempDir(), 'libwork.dylib'));
  expect(await rowsOf(universal, '--arch', 'arm64')).toEqual(await rowsOf(parts[1]));
  expect(await table(universal)).toMatchObject({
    stdout: (await table(parts[0])).stdout,
    stderr: expect.stringContaining('x86_64, arm64'),
  });
  expect(await table(universal, '--arch', 'x86')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('x86_64, arm64'),
  });
});

test('a bad file gets a clear error', async () => {
  const dir = tempDir({
    text: 'hello',
    empty: '',
    cut: readFileSync(buildLibrary().unstripped).subarray(0, 900),
  });
  for (const [name, cause] of [
    ['text', 'no binary'],
    ['empty', 'empty'],
    ['cut', 'cut off'],
    ['.', 'a folder'],
  ]) {
    const ended = await table(path.join(dir, name));
    expect(ended).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining(`${path.join(dir, name)}: it is ${cause}.`),
    });
  }
  expect((await table(path.join(dir, 'absent'))).code).toBe(2);
});

test("a size that is only a distance is marked, and dump_syms's own marks are left out", async () => {
  const read = (...lines) => readSymFunctions(path.join(tempDir({ sym: lines.join('\r\n') }), 'sym'));
  expect(
    await read(
      'PUBLIC 100 0 <.text ELF section in a b>',
      'FUNC m 110 8 0 f(int, int)',
      '110 8 1 0',
      'PUBLIC 120 0 g',
      'PUBLIC 150 0 <.fini ELF section in a b>',
    ),
  ).toEqual([
    { address: 0x110, size: 8, name: 'f(int, int)' },
    { address: 0x120, size: 0x30, name: 'g', estimated: true },
  ]);
  for (const mark of ['PUBLIC 121 0 <unknown in a.pdb>', 'PUBLIC 400100 0 <.text ELF section in a>']) {
    expect(await read('PUBLIC 120 0 g', mark)).toEqual([{ address: 0x120, size: null, name: 'g' }]);
  }
});

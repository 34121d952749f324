import { rmSync } from 'node:fs';
import path from 'node:path';
import { readSymbolFile } from '../../../tasks/binaries';
import { buildLibrary, instructionAddresses, llvm, llvmFrames, TARGETS } from '../../support/binaries';
import { tempDir } from '../../support/temp';
import { idOf } from '../symbols/support';
import { startService } from './support';

const libraryOf = (built) => ({
  debugName: built.debugName,
  name: built.name,
  breakpadId: idOf(built.stripped),
});
const folder = (built, kind) => path.join(built.dir, kind);

/** From a PDB, samply adds parameter types, and the two tools read an inlined call's own line differently. */
function comparable(stacks, { format }) {
  if (format !== 'pe') return stacks;
  const bare = stacks.map((frames) => frames.map((frame) => frame.replace(/\(.*\)/, '')));
  return bare.map((frames) => [...frames.slice(0, -1).map((frame) => frame.split(' ')[0]), frames.at(-1)]);
}

describe.each(Object.keys(TARGETS))('%s', (target) => {
  const built = buildLibrary(target);
  const addresses = instructionAddresses(built);
  const askOf = async (...kinds) =>
    (await startService(kinds.map((kind) => folder(built, kind)))).ask(libraryOf(built), addresses);

  test.each(['debug', 'stripped debug', 'unstripped'])(
    "%s gives llvm-symbolizer's frames for every instruction",
    async (kinds) => {
      const expected = llvmFrames(built, addresses);
      expect(Math.max(...expected.map((frames) => frames.length))).toBe(3);
      const { status, frames } = await askOf(...kinds.split(' '));
      expect([status, comparable(frames, built)]).toEqual(['resolved', comparable(expected, built)]);
    },
  );

  test('the stripped binary alone is exports-only', async () => {
    const { status, frames } = await askOf('stripped');
    expect(status).toBe('exports-only');
    expect(frames.flat()).toContain('work');
    expect(frames.flat()).not.toContain('hidden');
  });

  test('a rebuild is a mismatch', async () => {
    const service = await startService([buildLibrary(target, { seed: 37 }).dir]);
    expect(await service.ask(libraryOf(built), addresses)).toMatchObject({
      status: 'mismatch',
      frames: undefined,
    });
  });
});

test('each architecture of a fat dSYM is found', async () => {
  const slices = ['mach-o-x64', 'mach-o-arm64'].map((target) => buildLibrary(target));
  const fat = path.join(tempDir(), 'fat');
  const lipo = path.join(llvm('llvm-config', ['--bindir']).trim(), 'llvm-lipo');
  llvm(lipo, ['-create', ...slices.map(({ debug }) => debug), '-output', fat]);
  const service = await startService([fat]);
  for (const built of slices) {
    const addresses = instructionAddresses(built);
    expect((await service.ask(libraryOf(built), addresses)).frames).toEqual(llvmFrames(built, addresses));
  }
});

test.each([
  ['an ELF without a build id', 'elf-x64', ['--build-id=none']],
  ['an ELF with a short build id', 'elf-x64', ['--build-id=fast']],
])('samply agrees on the id of %s', async (_name, target, linkFlags) => {
  const built = buildLibrary(target, { linkFlags });
  const addresses = instructionAddresses(built);
  const service = await startService([built.unstripped]);
  expect((await service.ask(libraryOf(built), addresses)).frames).toEqual(llvmFrames(built, addresses));
});

test('split DWARF is read from the .dwp beside the binary', async () => {
  const built = buildLibrary('elf-x64', { compileFlags: ['-gdwarf-4', '-gsplit-dwarf'] });
  const addresses = instructionAddresses(built);
  const expected = llvmFrames(built, addresses);
  llvm('llvm-dwp', ['work.dwo', '-o', `${built.unstripped}.dwp`], { cwd: built.dir });
  rmSync(path.join(built.dir, 'work.dwo'));
  const service = await startService([folder(built, 'unstripped')]);
  expect(Math.max(...expected.map((frames) => frames.length))).toBe(3);
  expect((await service.ask(libraryOf(built), addresses)).frames).toEqual(expected);
});

test('a PE with DWARF inside, as MinGW makes it, is resolved', async () => {
  const { dir } = buildLibrary();
  const dll = path.join(dir, 'work.dll');
  llvm('clang', ['--target=x86_64-w64-mingw32', '-gdwarf', '-O1', '-c', 'work.c'], { cwd: dir });
  const flags = ['-lldmingw', '-dll', '-noentry', '-debug:dwarf', `-out:${dll}`, 'work.o'];
  llvm('lld', ['-flavor', 'link', ...flags], { cwd: dir });
  expect(readSymbolFile(dll).builds[0].richness).toBe('lines');
  const built = { format: 'pe', unstripped: dll };
  const addresses = instructionAddresses(built);
  const { frames } = await (await startService([dll])).ask({ breakpadId: idOf(dll) }, addresses);
  expect(frames).toEqual(llvmFrames(built, addresses));
});

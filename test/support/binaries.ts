// Real binaries for every platform, cross-compiled with clang and lld. They need no system library.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import { tempDir } from './temp';

export const TARGETS = {
  'elf-x64': 'x86_64-linux-gnu',
  'elf-arm64': 'aarch64-linux-gnu',
  'elf-arm': 'armv7a-linux-gnueabihf',
  'elf-big-endian': 'aarch64_be-linux-gnu',
  'mach-o-x64': 'x86_64-apple-macos11',
  'mach-o-arm64': 'arm64-apple-macos11',
  'pe-x64': 'x86_64-pc-windows-msvc',
  'pe-x86': 'i686-pc-windows-msvc',
};

const source = (seed) => `#ifdef _WIN32
__declspec(dllexport)
#endif
int work(volatile int *data);

static inline __attribute__((always_inline)) void stir(volatile int *data) {
  *data = *data * ${seed} + 7;
}

static inline __attribute__((always_inline)) void mix(volatile int *data) {
  stir(data);
  data[1] = 3;
}

static __attribute__((noinline)) int hidden(volatile int *data) {
  mix(data);
  return data[2];
}

int work(volatile int *data) {
  data[3] = hidden(data);
  return data[4];
}
`;

/** Runs a program of LLVM, and gives its output. */
export function llvm(program, args, options = {}) {
  try {
    return execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe', ...options });
  } catch (error) {
    if (error.code !== 'ENOENT') throw error;
    throw new Error(`This test needs ${program}: apt-get install clang lld llvm`, { cause: error });
  }
}

/**
 * Builds a library in which `work` calls the static `hidden`, which inlines `mix`, which inlines `stir`.
 * Another `seed` gives another build. `unstripped`, `stripped` and `debug` each lie in a folder of their own.
 */
export function buildLibrary(target = 'elf-x64', { seed = 31, compileFlags = [], linkFlags = [] } = {}) {
  const dir = tempDir({ 'work.c': source(seed) });
  const run = (program, ...args) => llvm(program, args, { cwd: dir });
  const format = /^(elf|mach-o|pe)/.exec(target)[1];
  const name = { elf: 'libwork.so', 'mach-o': 'libwork.dylib', pe: 'work.dll' }[format];
  for (const folder of ['unstripped', 'stripped', 'debug']) mkdirSync(path.join(dir, folder));
  const [unstripped, stripped] = ['unstripped', 'stripped'].map((folder) => path.join(dir, folder, name));
  const flags = [format === 'pe' ? '-gcodeview' : '-fPIC', ...compileFlags];
  run('clang', `--target=${TARGETS[target]}`, '-g', '-O1', ...flags, '-c', 'work.c', '-o', 'work.o');

  let debug;
  if (format === 'elf') {
    debug = path.join(dir, 'debug', `${name}.debug`);
    run('lld', '-flavor', 'gnu', '-shared', '--build-id=sha1', ...linkFlags, 'work.o', '-o', unstripped);
    run('llvm-objcopy', '--only-keep-debug', unstripped, debug);
    run('llvm-objcopy', '--strip-all', `--add-gnu-debuglink=${debug}`, unstripped, stripped);
  } else if (format === 'mach-o') {
    debug = path.join(dir, 'debug', `${name}.dSYM`, 'Contents/Resources/DWARF', name);
    const platform = ['-arch', TARGETS[target].split('-')[0], '-platform_version', 'macos', '11.0', '11.0'];
    run('lld', '-flavor', 'darwin', ...platform, '-dylib', ...linkFlags, 'work.o', '-o', unstripped);
    run('dsymutil', unstripped, '-o', `debug/${name}.dSYM`);
    run('llvm-strip', '-x', unstripped, '-o', stripped);
  } else {
    debug = path.join(dir, 'debug', 'work.pdb');
    const outputs = [`-out:${stripped}`, `-pdb:${debug}`, '-pdbaltpath:work.pdb', '-implib:work.lib'];
    run('lld', '-flavor', 'link', '-dll', '-noentry', '-debug', ...outputs, ...linkFlags, 'work.o');
    // A PE holds no symbols, so here "unstripped" means that its PDB lies beside it.
    copyFileSync(stripped, unstripped);
    copyFileSync(debug, path.join(dir, 'unstripped', 'work.pdb'));
  }
  return { dir, format, name, debugName: format === 'pe' ? 'work.pdb' : name, unstripped, stripped, debug };
}

/** The addresses of a library's instructions, relative to its start. */
export function instructionAddresses({ unstripped, format }) {
  const base = format === 'pe' ? /ImageBase: (\w+)/.exec(llvm('llvm-readobj', ['-h', unstripped]))[1] : 0;
  const lines = llvm('llvm-objdump', ['-d', '--no-show-raw-insn', unstripped]).matchAll(
    /^ *([\da-f]+):\s+(?!\s|.*(nop|int3))/gm,
  );
  return Uint32Array.from(lines, (line) => parseInt(line[1], 16) - Number(base));
}

/** llvm-symbolizer's frames for each address, outermost first, as "function file:line". */
export function llvmFrames({ unstripped, debug, format }, addresses) {
  const object = format === 'mach-o' ? debug : unstripped;
  const args = [`--obj=${object}`, '--inlines', '--output-style=JSON', ...Array.from(addresses, String)];
  return JSON.parse(llvm('llvm-symbolizer', format === 'pe' ? ['--relative-address', ...args] : args)).map(
    ({ Symbol: frames }) =>
      frames.map((each) => `${each.FunctionName} ${path.basename(each.FileName)}:${each.Line}`).reverse(),
  );
}

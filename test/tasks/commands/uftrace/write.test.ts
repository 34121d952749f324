import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { buildLibrary, llvm } from '../../../support/binaries';
import { profsym } from '../../../support/cli';
import { describeOnLinux, posixTest } from '../../../support/platforms';
import { tempDir } from '../../../support/temp';
import { systemTool } from '../../perf/system-tool';

const PROGRAM = `int leaf(int x) { return x + 1; }
__attribute__((weak)) int middle(int x) { return leaf(x) * 2; }
int main(void) { return middle(1) - 4; }
`;
const LLVM_TOOLS = ['--nm', 'llvm-nm', '--addr2line', 'llvm-addr2line'];

async function convert(args, out = tempDir()) {
  const ended = await profsym(['symbols', 'uftrace', ...args, '--out', out]);
  const lines = (name) => readFileSync(path.join(out, name), 'utf8').trimEnd().split('\n');
  return { ...ended, out, lines };
}

/** Links assembly with no C library, so that every address is known. */
function link(assembly, address, name = 'image') {
  const dir = tempDir({ 'code.s': assembly });
  llvm('clang', ['--target=x86_64-linux-gnu', '-g', '-c', 'code.s'], { cwd: dir });
  llvm('lld', ['-flavor', 'gnu', `-Ttext=${address}`, '-e', address, 'code.o', '-o', name], { cwd: dir });
  return path.join(dir, name);
}
const fn = (name, size) =>
  `.globl ${name}; .type ${name},@function; ${name}: nop; .fill ${size - 1}; .size ${name},${size}\n`;

describeOnLinux('uftrace replay --srcline', () => {
  /** A real trace that has lost its symbols and its map, as one from QEMU never had them. */
  async function replay(folder, compileFlags, flags) {
    const dir = tempDir({ 'my src:1/a b.c': PROGRAM, [`${folder}/.keep`]: '' });
    const [source, binary, data] = ['my src:1/a b.c', `${folder}/app`, 'uftrace.data'].map((name) =>
      path.join(dir, name),
    );
    const recorded = path.join(dir, 'recorded');
    for (const file of [binary, recorded]) llvm('clang', ['-g', '-pg', ...compileFlags, source, '-o', file]);
    systemTool('uftrace', ['record', '--no-libcall', '--no-event', '--srcline', '-d', data, recorded], {
      cwd: dir,
    });
    rmSync(recorded);
    const oldMap = readFileSync(
      path.join(
        data,
        readdirSync(data).find((name) => name.endsWith('.map')),
      ),
      'utf8',
    );
    const offset = compileFlags.includes('-no-pie') ? '' : `:0x${/^(\w+)-.*recorded/m.exec(oldMap)[1]}`;
    for (const name of readdirSync(data).filter((name) => /\.(sym|dbg|map)$/.test(name)))
      rmSync(path.join(data, name));
    const tasks = path.join(data, 'task.txt');
    writeFileSync(tasks, readFileSync(tasks, 'utf8').replace(/sid=\w+/, 'sid=0'));

    // uftrace reads the size column from 0.14 on.
    const isOld = Number(/v0\.(\d+)/.exec(systemTool('uftrace', ['--version']))?.[1]) < 14;
    const { code, stderr } = await convert([binary + offset, ...(isOld ? ['--legacy'] : []), ...flags], data);
    expect({ code, stderr }).toMatchObject({ code: 0 });
    rmSync(binary);
    const text = systemTool('uftrace', ['replay', '-d', data, '--srcline', '--no-pager', '-f', 'none']);
    return text
      .replaceAll(source, 'SOURCE')
      .split('\n')
      .slice(0, 3)
      .map((line) => line.trim());
  }

  test('shows names and lines, with spaces and colons in the paths', async () => {
    expect(await replay('my bin:2', ['-fPIE', '-pie'], [])).toEqual([
      'main() { /* SOURCE:3 */',
      'middle() { /* SOURCE:2 */',
      'leaf(); /* SOURCE:1 */',
    ]);
  });

  test('shows prefixed names of a binary that runs where it was linked', async () => {
    expect(await replay('bin', ['-no-pie'], ['--prefix-symbols'])).toEqual([
      'app:main() { /* SOURCE:3 */',
      'app:middle() { /* SOURCE:2 */',
      'app:leaf(); /* SOURCE:1 */',
    ]);
  });
});

test("a kernel's addresses are cut to 48 bits, but its lines are looked up by the whole address", async () => {
  const kernel = link(fn('second', 0x10) + fn('first', 0x20), '0xffff800080001000', 'vmlinux');
  const firmware = link(fn('boot', 0x8), '0x1000', 'bios');
  const { code, lines, stderr } = await convert([kernel, `${firmware}:0x40000000`, '--prefix-symbols']);
  expect(code).toBe(0);
  expect(stderr).not.toContain('overlap');
  expect(lines('vmlinux.sym')).toEqual([
    '800080001000 000000000010 T vmlinux:second',
    '800080001010 000000000020 T vmlinux:first',
  ]);
  const source = path.join(path.dirname(kernel), 'code.s');
  expect(lines('vmlinux.dbg')).toEqual([
    'F: 0x800080001000 second',
    `L: 1 ${source}`,
    'F: 0x800080001010 first',
    `L: 2 ${source}`,
  ]);
  expect(lines('bios.sym')).toEqual(['000000001000 000000000008 T bios:boot']);
  expect(lines('sid-0.map')).toEqual([
    'ffffffffffff-ffffffffffff rw-p 00000000 00:00 0 [stack]',
    `000040000000-000040001008 r--p 00000000 00:00 0 ${firmware}`,
    `000000000000-800080001030 r--p 00000000 00:00 0 ${kernel}`,
  ]);
});

test('binaries that lie on one another get a warning, and an offset past 48 bits an error', async () => {
  const [a, b] = ['a', 'b'].map((name) => link(fn(name, 0x10), '0x1000', name));
  expect((await convert([a, b])).stderr).toContain(`${a} and ${b} overlap`);
  expect(await convert([`${a}:0xfffffffffffff000`])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('beyond'),
  });
});

test.each(['elf-arm64', 'elf-arm'])('cross tools read %s', async (target) => {
  const { unstripped } = buildLibrary(target);
  const { code, lines } = await convert([unstripped, ...LLVM_TOOLS]);
  expect(code).toBe(0);
  expect(lines('libwork.so.sym').map((line) => line.slice(26))).toEqual(['T work', 'T hidden']);
  expect(lines('libwork.so.dbg')[1]).toMatch(/^L: 20 .*work\.c$/);
});

posixTest('100,000 functions take one run of each tool', async () => {
  const binary = link(Array.from({ length: 100_000 }, (_, i) => fn(`f${i}`, 4)).join(''), '0x400000');
  const tools = tempDir(
    Object.fromEntries(
      ['nm', 'addr2line'].map((tool) => [
        tool,
        `#!/bin/sh\necho run >> "$0.log"\nexec ${process.platform === 'linux' ? '' : 'llvm-'}${tool} "$@"\n`,
      ]),
    ),
  );
  for (const tool of ['nm', 'addr2line']) chmodSync(path.join(tools, tool), 0o755);
  const { lines } = await convert([
    binary,
    `${binary}:0x10000000`,
    '--nm',
    `${tools}/nm`,
    '--addr2line',
    `${tools}/addr2line`,
  ]);
  expect(lines('image.sym')).toHaveLength(100_000);
  expect(lines('image.dbg').slice(-2)).toEqual(['F: 0x461a7c f99999', expect.stringMatching(/^L: 100000 /)]);
  expect(lines('sid-0.map')).toHaveLength(3);
  for (const tool of ['nm', 'addr2line']) expect(readFileSync(`${tools}/${tool}.log`, 'utf8')).toBe('run\n');
});

test('each bad file gets its own error, and the others go on', async () => {
  const { unstripped, stripped } = buildLibrary();
  const bad = tempDir({
    'notes.txt': 'hello',
    cut: readFileSync(unstripped).subarray(0, 900),
    bare: readFileSync(stripped),
  });
  const files = ['notes.txt', 'cut', 'bare', 'absent'].map((name) => path.join(bad, name));
  const { code, stderr, out, lines } = await convert([...files, unstripped]);
  expect(code).toBe(1);
  for (const cause of [
    'notes.txt: it is no binary',
    'cut: it is cut off',
    'bare: it names no function',
    'absent: it does not exist',
  ]) {
    expect(stderr).toContain(cause);
  }
  expect(readdirSync(out)).toEqual(['libwork.so.dbg', 'libwork.so.sym', 'sid-0.map']);
  expect(lines('sid-0.map')).toHaveLength(2);
});

test('a tool that is not there stops the run, and names its flag', async () => {
  const { code, stderr, out } = await convert([link(fn('f', 4), '0x1000'), '--addr2line', 'no-such-tool']);
  expect(code).toBe(2);
  expect(stderr).toMatch(/Can't run no-such-tool.*--addr2line/);
  expect(existsSync(path.join(out, 'sid-0.map'))).toBe(false);
});

// Where no other tool is a reference, or the right answer is to give no name.
import { readFileSync } from 'node:fs';
import { describeOnLinux } from '../../support/platforms';
import { build } from './programs';

const STACK_NOTE = '.section .note.GNU-stack,""';
const SHARED = '-O2 -fPIC -shared -nostdlib -Wl,--build-id';

describeOnLinux('names', () => {
  test('a leading underscore counts, in ELF and in Mach-O', async () => {
    for (const commands of [
      'gcc -O2 program.c -o app',
      'clang --target=arm64-apple-macos11 -O2 -c program.c && lld -flavor darwin -arch arm64 -platform_version macos 11 11 program.o -o app',
    ]) {
      const { symbol, namesAt } = build(`${commands} && cp app symbols`);
      const names = ['_work', 'work', '__work'];
      expect(await namesAt(...names.map((name) => symbol(name).start))).toEqual(names);
    }
  });

  test("32-bit Windows' own underscore is dropped, and no other", async () => {
    const { ask, shell } = build(
      'clang --target=i686-pc-windows-msvc -O1 -c program.c -o p.obj && ' +
        'lld -flavor link -dll -noentry -debug -opt:noref -out:app -pdb:symbols/app.pdb p.obj',
    );
    expect(shell('llvm-nm p.obj')).toContain(' ___work');
    const { frames } = await ask(Array.from({ length: 0x100 }, (_, i) => 0x1000 + i));
    expect([...new Set(frames.flat())].slice(0, 3)).toEqual(['_work', 'work', '__work']);
  });

  test.each([
    ['_ZL4overl', 'over(long)'],
    [
      '_ZSt3sinIiEN9__gnu_cxx11__enable_ifIXsrSt12__is_integerIT_E7__valueEdE6__typeES3_',
      'std::sin<int>(int)',
    ],
    ['_Z5countIJEElDpOT_', 'count<>()'],
    ['_Z5countIJRidEElDpOT_', 'count<int&, double>(int&, double&&)'],
    ['_ZN6SquareC2IdEET_i', 'Square::Square<double>(double, int)'],
    ['_Z3useM1AKFviE', 'use(void (A::*)(int) const)'],
    ['_Z3useN1AUt0_E', 'use(A::{unnamed type#2})'],
    ['_Zli2svPKcm', 'operator"" sv(char const*, unsigned long)'],
    ['_ZZ1fiEd_NKUlvE_clEv', 'f(int)::{default arg#1}::{lambda()#1}::operator()() const'],
    ['_Zebra', '_Zebra'],
  ])('%s is %s', async (mangled, name) => {
    const { symbol, namesAt } = build(`gcc ${SHARED} a.c -o app && cp app symbols`, {
      'a.c': `void ${mangled}(void) {}`,
    });
    expect(await namesAt(symbol(mangled).start)).toEqual([name]);
  });

  test('static overloads keep their parameters, though the DWARF has none', async () => {
    const { symbol, namesAt } = build('g++ -g program.cc -o app && cp app symbols');
    expect((await namesAt(symbol('_ZL4overl').start, symbol('_ZL4overd').start)).sort()).toEqual([
      'over(double)',
      'over(long)',
    ]);
  });

  test("a non-PIE program's unwind entries don't hide the functions 4 MB after them", async () => {
    const padding = [
      '.text',
      '.rept 270000',
      '.cfi_startproc',
      '.fill 16,1,0x90',
      '.cfi_endproc',
      '.endr',
      STACK_NOTE,
      '',
    ];
    const { symbol, namesAt } = build('gcc -O2 -no-pie pad.s program.c -o app && cp app symbols', {
      'pad.s': padding.join('\n'),
    });
    const { start, size } = symbol('_work');
    expect(new Set(await namesAt(...Array.from({ length: size }, (_, i) => start + i)))).toEqual(
      new Set(['_work']),
    );
  });

  test('an assembly label starts a function, unless it lies inside one', async () => {
    const code = [
      '.text',
      '.type before,@function',
      'before: ret',
      'hot: nop',
      'nop',
      '.type outer,@function',
      'outer: nop',
      'loop: nop',
      '.type inner,@function',
      'inner: nop',
      '.size inner,1',
      'nop',
      '.size outer,4',
      'nop',
      STACK_NOTE,
      '',
    ];
    const { symbol, namesAt } = build(
      `clang --target=x86_64-linux-gnu -fuse-ld=lld ${SHARED} a.s -o app && cp app symbols`,
      { 'a.s': code.join('\n') },
    );
    const { start } = symbol('before');
    expect(await namesAt(...Array.from({ length: 8 }, (_, i) => start + i))).toEqual([
      'before',
      'hot',
      'hot',
      'outer',
      'outer',
      'inner',
      'outer',
      undefined,
    ]);
  });

  const NEIGHBOURS = `#ifdef _WIN32
    #define API __declspec(dllexport)
    #else
    #define API
    #endif
    API int before(int x) { return x + 1; }
    __attribute__((visibility("hidden"), noinline)) int hidden(int x) { return x * x * 31; }
    API int after(int x) { return hidden(x) + 1; }`;

  test.each([
    [
      'an ELF without unwind entries',
      `gcc ${SHARED} -fno-asynchronous-unwind-tables -Wl,-e,before a.c -o app`,
    ],
    ...['x86_64', 'i686', 'aarch64'].map((arch) => [
      `a DLL for ${arch}`,
      `clang --target=${arch}-w64-mingw32 -O2 -c a.c && lld -flavor link -lldmingw -dll -noentry -debug:dwarf -out:app a.o`,
    ]),
  ])("stripped, %s gives a private function no export's name", async (_, commands) => {
    const { symbol, namesAt } = build(`${commands} && llvm-strip app -o symbols/app`, { 'a.c': NEIGHBOURS });
    const [before, hidden] = ['before', 'hidden'].map((name) => (symbol(name) ?? symbol(`_${name}`)).start);
    expect(await namesAt(before, hidden, hidden + 2)).toEqual(['before', undefined, undefined]);
  });

  test("a discarded function's DWARF doesn't name live code that has none", async () => {
    const { symbol, ask } = build(
      'gcc -g -c -ffunction-sections -Dmain=dead program.c && gcc -c live.c && gcc -Wl,--gc-sections program.o live.o -o app && cp app symbols',
      { 'live.c': 'int main(void) { return 0; }' },
    );
    expect((await ask([symbol('main').start + 1])).frames).toEqual([['main']]);
  });

  test('MiniDebugInfo adds to the exports', async () => {
    const { symbol, namesAt } = build(
      `gcc ${SHARED} a.c -o app && objcopy --only-keep-debug app mini && objcopy -S --keep-symbol=hidden mini && xz mini && ` +
        'objcopy -S --add-section .gnu_debugdata=mini.xz app symbols/app',
      { 'a.c': NEIGHBOURS },
    );
    const names = ['before', 'hidden', 'after'];
    expect(await namesAt(...names.map((name) => symbol(name).start))).toEqual(names);
  });

  test('of two builds whose ids differ in the last bit, only the right one is used', async () => {
    const link = (last, flags, out) =>
      `gcc -O2 -g ${flags} program.c -Wl,--build-id=0x${'ab'.repeat(19)}0${last} -o ${out}`;
    const { symbol, namesAt, ask, shell } = build(
      `${link(1, '', 'app')} && ${link(0, '-g3 -D_work=twin', 'symbols/old')}`,
    );
    const { start } = symbol('_work');
    expect(await ask([start])).toMatchObject({
      status: 'mismatch',
      frames: undefined,
      lookedIn: [{ detail: expect.stringMatching(/ab00, but build \w+ab01 was profiled$/) }, {}],
    });
    shell('cp app symbols');
    expect(await namesAt(start)).toEqual(['_work']);
  });
});

describeOnLinux('a PLT stub is NAME@plt', () => {
  const CALLS = {
    'a.c':
      'void one(void), _two(void), _Z5threei(void);\nvoid *volatile p;\nvoid calls(void) { one(); _two(); _Z5threei(); p = one; }',
  };
  const TARGETS = ['one@plt', '_two@plt', 'three(int)@plt'];
  const cross = (target, flags = '') => `clang --target=${target} -fuse-ld=lld ${flags}`;

  test.each([
    ...['bfd', 'gold', 'lld', 'mold'].map((linker) => `gcc -fuse-ld=${linker}`),
    'gcc -fcf-protection -Wl,-z,ibtplt,-z,now',
    'gcc -m32',
    cross('i686-linux-gnu'),
    cross('aarch64-linux-gnu'),
    cross('aarch64-linux-gnu', '-mbranch-protection=standard -Wl,-z,pac-plt'),
    cross('armv7a-linux-gnueabihf'),
  ])('by %s, also where the binary is stripped and has a debug file', async (compiler) => {
    const { shell, namesAt } = build(
      `${compiler} -g ${SHARED} a.c -o app && llvm-strip app -o symbols/app`,
      CALLS,
    );
    const code = shell('llvm-objdump -d --no-show-raw-insn --disassemble-symbols=calls app');
    // The calls are in the order of the source. 32-bit x86 makes one more first, to learn its own address.
    const stubs = [...code.matchAll(/\s(?:calll?|callq|bl)\s+0x(\w+)/g)]
      .map(([, hex]) => parseInt(hex, 16))
      .slice(-3);
    const names = () => Promise.all(stubs.map(async (stub) => (await namesAt(stub, stub + 5)).join(' ')));
    const expected = TARGETS.map((name) => `${name} ${name}`);
    expect(await names()).toEqual(expected);
    shell('llvm-objcopy --only-keep-debug app symbols/app.debug');
    expect(await names()).toEqual(expected);
  });

  test('for an indirect function of a static program', async () => {
    const { app, shell, namesAt } = build('gcc -static a.c -o app && cp app symbols', {
      'a.c': '#include <string.h>\nint main(int n, char **v) { return strlen(*v); }',
    });
    const [, hex] = /\s(?:callq|bl)\s+0x(\w+)/.exec(shell('llvm-objdump -d --disassemble-symbols=main app'));
    const firstSegment = Number(readFileSync(app).readBigUInt64LE(64 + 16));
    expect(await namesAt(parseInt(hex, 16) - firstSegment)).toEqual(['strlen@plt']);
  });
});

// Every function of each build must have the frames that llvm-symbolizer and nm give for the unstripped `app`.
import { sweep } from '../../../scripts/sweep/compare';
import { askAbout } from '../../../symbolicator/symbols/client';
import { describeOnLinux } from '../../support/platforms';
import { build } from './programs';
import { startService } from './support';

const C = '-O2 -g program.c -o app -Wl,--build-id';
const CXX = '-std=c++17 program.cc -lstdc++ -lm -o app -Wl,--build-id';
const BARE = `${C} -fPIC -shared -nostdlib -fuse-ld=lld`;
const GO = "-ldflags='-B 0x0123456789abcdef0123456789abcdef01234567 -compressdwarf=false' -o app program.go";
const machO = (arch) =>
  `clang --target=${arch}-apple-macos11 -O2 -g -c program.c && ` +
  `lld -flavor darwin -arch ${arch} -platform_version macos 11 11 program.o -o app && dsymutil app`;

const WHOLE = {
  'g++ without DWARF': `gcc -O2 ${CXX}`,
  'g++ -g1': `gcc -O2 -g1 ${CXX}`,
  'g++ -O0 -g3': `gcc -g3 ${CXX}`,
  'g++ with LTO and compressed DWARF 4': `gcc -O2 -flto -gdwarf-4 -gz ${CXX}`,
  'clang++ with line tables alone': `clang -O2 -gline-tables-only ${CXX}`,
  'clang++ -g': `clang -O2 -g ${CXX}`,
  ...Object.fromEntries(
    ['bfd', 'gold', 'lld', 'mold'].flatMap((linker) =>
      ['gcc -pie', 'clang -no-pie'].map((compiler) => [
        `${compiler} with ${linker}, which discards a large function`,
        `${compiler} -fuse-ld=${linker} -ffunction-sections -Wl,--gc-sections ${C}`,
      ]),
    ),
  ),
  'a static program': `gcc -static ${C}`,
  'code at a high address': `gcc -no-pie -Wl,-Ttext-segment=0x70000000 ${C}`,
  'two code segments': `gcc -no-pie -Wl,--section-start=.text=0x900000 ${C}`,
  'one segment for headers and code': `gcc -Wl,-z,noseparate-code,-z,max-page-size=0x200000 ${C}`,
  '32-bit x86': `clang --target=i686-linux-gnu ${BARE}`,
  AArch64: `clang --target=aarch64-linux-gnu ${BARE}`,
  Thumb: `clang --target=thumbv7a-linux-gnueabihf ${BARE}`,
  Rust: 'rustc -O -g program.rs -o app',
  'Rust with line tables alone, and v0 names':
    'rustc -O -Cdebuginfo=line-tables-only -Csymbol-mangling-version=v0 program.rs -o app',
  Go: `go build ${GO}`,
  MinGW: 'x86_64-w64-mingw32-gcc -O2 -g -Wl,--build-id program.c -o app.exe && mv app.exe app',
};

const SPLIT = {
  "Fedora's eu-strip": [`gcc -O2 -g ${CXX}`, 'eu-strip app -o symbols/app -f symbols/app.debug'],
  "Debian's compressed debug file": [
    `gcc ${C}`,
    'objcopy --only-keep-debug --compress-debug-sections app symbols/a.debug',
  ],
  'DWARF without local symbols': [
    `gcc -shared -fPIC -nostartfiles -fno-asynchronous-unwind-tables ${C}`,
    'objcopy --discard-all --keep-section=.debug\\* app symbols/app',
  ],
  "g++'s split DWARF 5, with type units": [
    `gcc -O2 -gdwarf-5 -gsplit-dwarf -fdebug-types-section ${CXX}`,
    'cp app *.dwo symbols',
  ],
  "clang's split DWARF 5": [
    'clang -O2 -gdwarf-5 -gsplit-dwarf -c program.c && clang program.o -o app',
    'cp app *.dwo symbols',
  ],
  "Rust's .dwp": ['rustc -O -g -Csplit-debuginfo=packed program.rs -o app', 'cp app app.dwp symbols'],
  "dwz with DWARF 5's .debug_sup": [
    `gcc -O2 -g ${CXX}`,
    'cp app twin && cp app symbols && dwz -5 -m symbols/shared.debug -M /nowhere/shared.debug symbols/app twin',
  ],
  "Mach-O's object files, x86-64": [machO('x86_64'), 'cp app symbols && mv program.o symbols'],
  "Mach-O's object files, ARM": [machO('arm64'), 'cp app symbols && mv program.o symbols'],
};

const spelledOut = ({ symbols: { strings, name, file, ...numbers }, ...answer }) => ({
  ...answer,
  ...numbers,
  texts: [...name, ...file].map((index) => strings[index]),
});

/** Our samply's columns must also say all that its stacks do, which is what any other server gives. */
async function sweepOf({ app, symbols }) {
  const [ofColumns, ofStacks, forms] = [[], [], new Set()];
  async function askBothWays(requests, send) {
    const noteForm = async (json) => {
      const reply = await send(json);
      forms.add('columns' in JSON.parse(Buffer.concat(reply)).results[0]);
      return reply;
    };
    const answers = await askAbout(requests, noteForm);
    ofColumns.push(...answers);
    ofStacks.push(...(await askAbout(requests, noteForm, false)));
    return answers;
  }
  const swept = await sweep(app, (await startService([symbols], { askAbout: askBothWays })).lookUp);
  expect([...forms]).toEqual([true, false]);
  expect(ofColumns.map(spelledOut)).toEqual(ofStacks.map(spelledOut));
  return swept;
}

function expectNoDifference({ status, addresses, differences }) {
  // llvm-symbolizer gives the line of the discarded function to code that has none.
  const ours = differences.filter(
    (text) => !/theirs \w+ program\.c:32$/.test(text) || /ours .*:32/.test(text),
  );
  expect([status, ours]).toEqual(['resolved', []]);
  expect(addresses).toBeGreaterThan(30);
}

describeOnLinux('as LLVM names them', () => {
  test.each(Object.entries(WHOLE))('%s', async (_, commands) => {
    expectNoDifference(await sweepOf(build(`${commands} && cp app symbols`)));
  });

  test.each(Object.entries(SPLIT))('%s', async (_, commands) => {
    const swept = await sweepOf(build(commands.join(' && ')));
    expectNoDifference(swept);
    expect(swept.inlined).toBeGreaterThan(0);
  });

  test.each(['exe', 'pie'])('a stripped Go %s', async (mode) => {
    const { differences, ...swept } = await sweepOf(
      build(`go build -buildmode=${mode} ${GO} && strip app -o symbols/app`),
    );
    // Before Go 1.21, its table and its DWARF tell of generated code in two ways.
    expectNoDifference({
      ...swept,
      differences: differences.filter((text) => !text.includes('<autogenerated>')),
    });
    expect(swept.inlined).toBeGreaterThan(100);
  });

  test('the sweep sees a lost underscore and lost inline frames', async () => {
    const renamed = await sweepOf(build(`gcc ${C} && objcopy -g --redefine-sym _work=work app symbols/app`));
    expect(renamed.differences.join()).toMatch(/ours +work \n +theirs _work/);
    expect(renamed.differences.join()).toContain('> stir');
  });
});

// Inline frames must survive every way in which a build splits its debug information, and a move.
import path from 'node:path';
import { framesAt } from '../../../scripts/sweep/reference';
import { describeOnLinux } from '../../support/platforms';
import { build } from './programs';
import { startService } from './support';

const dwo = (version, flags = '') =>
  `mkdir -p out/obj && gcc -O2 -gdwarf-${version} -gsplit-dwarf ${flags} -c program.c -o out/obj/p.o && gcc out/obj/p.o -o app`;
const machO = (flags = '', input = 'out/p.o') =>
  `mkdir -p out && clang --target=arm64-apple-macos11 -O2 -g ${flags} -c program.c -o out/p.o && llvm-ar rcs out/p.a out/p.o && ` +
  `lld -flavor darwin -arch arm64 -platform_version macos 11 11 ${input} -o app && dsymutil app`;
const NO_ID = 'gcc -O2 -g -Wl,--build-id=none program.c -o app';
const LINKED =
  'objcopy --only-keep-debug app app.dbg && objcopy -S --add-gnu-debuglink=app.dbg app symbols/app';
const DWZ =
  'cp app twin && cp app symbols && dwz -m shared -M /usr/lib/debug/.dwz/of-no-package.debug symbols/app twin';

/** Builds, notes an address at which `stir` is inlined, and then moves the files. */
function moved(commands, move) {
  const built = build(commands);
  const { start } = built.symbol('_work');
  const addresses = Array.from({ length: 80 }, (_, i) => start + i);
  const address =
    addresses[framesAt(built.app, addresses, 'short').findIndex((frames) => frames.length === 3)];
  built.shell(move);
  return {
    ...built,
    address,
    answer: (...sources) =>
      built.ask(
        [address],
        sources.map((name) => path.join(built.dir, name)),
      ),
  };
}

const WHOLE = {
  status: 'resolved',
  frames: [['_work program.c:15', 'mix program.c:10', 'stir program.c:8']],
};
const withoutInlines = (missing) => ({
  status: 'incomplete',
  frames: [[expect.stringMatching(/^_work\b/)]],
  lookedIn: expect.arrayContaining([
    expect.objectContaining({ status: 'incomplete', detail: expect.stringMatching(missing) }),
  ]),
});

describeOnLinux('inline frames', () => {
  test.each([
    ['a .dwo where it was built', dwo(5), 'cp app symbols', 'symbols'],
    ['a .dwo of DWARF 4 that was moved', dwo(4), 'cp app symbols && mv out symbols', 'symbols'],
    ['a .dwo of DWARF 5 that was moved', dwo(5), 'cp app symbols && mv out/obj/p.dwo symbols', 'symbols'],
    [
      'a moved build of which only the binary is named',
      dwo(5),
      'mkdir symbols/bin && cp app symbols/bin && mv out symbols',
      'symbols/bin/app',
    ],
    ['a .dwo in a zip', dwo(5), 'python3 -m zipfile -c all.zip app out && rm -r out', 'all.zip'],
    ['a .dwo in a tar', dwo(5), 'tar czf all.tgz app out && rm -r out', 'all.tgz'],
    [
      'a .dwo behind one of another build',
      dwo(5),
      'cp app symbols && mv out/obj/p.dwo symbols && gcc -O1 -g -gsplit-dwarf -Dmix=other -c program.c -o out/obj/p.o',
      'symbols',
    ],
    [
      'app.debug beside app.dwp',
      dwo(4),
      'dwp -e app -o symbols/app.dwp && rm -r out && objcopy --only-keep-debug app symbols/app.debug',
      'symbols',
    ],
    [
      'a .dwp in a zip',
      dwo(4),
      'dwp -e app -o app.dwp && python3 -m zipfile -c all.zip app app.dwp && rm -r out app.dwp',
      'all.zip',
    ],
    [
      "dwz's file under another name",
      'gcc -O2 -g program.c -o app',
      `${DWZ} && mv shared symbols`,
      'symbols',
    ],
    ['a debug link without a build id', NO_ID, `${LINKED} && mv app.dbg symbols`, 'symbols'],
    [
      'a debug link without a build id, in a tar',
      NO_ID,
      `${LINKED} && tar cf all.tar symbols app.dbg`,
      'all.tar',
    ],
    ["Mach-O's object file that was moved", machO(), 'cp app symbols && mv out symbols', 'symbols'],
    [
      "Mach-O's static library that was moved",
      machO('', '-force_load out/p.a'),
      'cp app symbols && mv out symbols',
      'symbols',
    ],
  ])('come from %s', async (_, commands, move, source) => {
    expect(await moved(commands, move).answer(source)).toMatchObject(WHOLE);
  });

  test.each([
    ['a missing .dwo', dwo(5), 'rm -r out', /out\/obj\/p\.dwo$/],
    [
      'a .dwo of another build',
      dwo(5),
      'gcc -O2 -g -gsplit-dwarf -Dmix=other -c program.c -o out/obj/p.o',
      /p\.dwo$/,
    ],
    [
      'a .dwp of another build',
      dwo(4),
      'gcc -O2 -gdwarf-4 -gsplit-dwarf -Dmix=other -c program.c && dwp program.dwo -o symbols/app.dwp && rm -r out',
      /p\.dwo$/,
    ],
    [
      "dwz's missing file",
      'gcc -O2 -g program.c -o app',
      `${DWZ} && cp symbols/app app`,
      /of-no-package\.debug$/,
    ],
    ["Mach-O's missing object file", machO(), 'rm -r out', /out\/p\.o$/],
    [
      "Mach-O's object file of another build",
      machO(),
      'clang --target=arm64-apple-macos11 -O0 -g -c program.c -o out/p.o',
      /p\.o$/,
    ],
  ])("don't come from %s, and the status says so", async (_, commands, move, missing) => {
    expect(await moved(commands, `${move} && cp app symbols`).answer('symbols')).toMatchObject(
      withoutInlines(missing),
    );
  });

  test("don't come from a debug file whose checksum is not the link's", async () => {
    const built = moved(
      NO_ID,
      `${LINKED} && gcc -O2 -g -Dmix=other -Wl,--build-id=none program.c -o other && objcopy --only-keep-debug other symbols/app.dbg && rm app.dbg`,
    );
    expect(await built.answer('symbols')).toMatchObject({ status: 'exports-only' });
  });

  test('come from a second .dwo that a later request needs', async () => {
    const { symbol, symbols, library } = build(
      'gcc -O2 -g -gsplit-dwarf -c program.c b.c && gcc program.o b.o -o app && cp app symbols && mv *.dwo symbols',
      { 'b.c': 'static inline int twice(int x) { return x * 2; }\nint second(int x) { return twice(x); }' },
    );
    const { ask } = await startService([symbols]);
    expect(await ask(library, [symbol('work').start])).toMatchObject({ status: 'resolved' });
    expect(await ask(library, [symbol('second').start])).toMatchObject({
      status: 'resolved',
      frames: [['second b.c:2', 'twice b.c:1']],
    });
  });
});

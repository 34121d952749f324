// What a whole run says of debug information that is split, or whose lines come from several files.
import path from 'node:path';
import { symbolsOf } from '../../../scripts/sweep/reference';
import { describeOnLinux } from '../../support/platforms';
import { profileAt, read, reportIn, runProfsym } from '../../support/runs';
import { build } from '../samply/programs';
import { tempDir } from '../../support/temp';

function profileOf({ library, symbol }, ...names) {
  const addresses = names
    .map(symbol)
    .flatMap(({ start, size }) => Array.from({ length: size }, (_, i) => start + i));
  return tempDir({ 'a.json': profileAt(library, addresses) });
}

async function run(cwd, { symbols }) {
  const { stderr } = await runProfsym(['run', '.', '--symbols', symbols], { cwd });
  return { ...reportIn(cwd).profiles[0], stderr };
}

describeOnLinux('a run', () => {
  test('names a missing .dwo and the cure, and a later run that has it adds the inline frames', async () => {
    const built = build(
      'gcc -O2 -g -gsplit-dwarf -c program.c && gcc program.o -o app && cp app symbols && mv program.dwo away',
    );
    const cwd = profileOf(built, '_work');
    const first = await run(cwd, built);
    expect(first).toMatchObject({ status: 'symbolicated', libraries: [{ status: 'incomplete' }] });
    const { message } = first.findings.find(({ code }) => code === 'debug-info-missing');
    expect(message).toMatch(/missing in app\..*program\.dwo\. Pass --symbols/);
    expect(first.stderr).toContain('program.dwo');
    expect(`${read(cwd, 'a.json')}`).not.toContain('"stir"');

    built.shell('mv away symbols/program.dwo');
    expect(await run(cwd, built)).toMatchObject({ libraries: [{ status: 'resolved' }] });
    expect(`${read(cwd, 'a.json')}`).toContain('"stir"');
    expect(`${read(cwd, 'a.json')}`).not.toContain('debug-info-missing');
  });

  test('gives a function one row, whichever files its lines come from; and two of one name two rows', async () => {
    const built = build('gcc -g a.c b.c -o app && cp app symbols', {
      'a.c':
        'volatile int n;\nstatic void same(void) { n = 1; }\nint main(void) {\n#include "steps.def"\n  same();\n}',
      'steps.def': '\nn = n * 3 + n * 5 + n * 7 + n * 9;\n',
      'b.c': 'extern volatile int n;\nstatic void same(void) { n = 2; }\nvoid other(void) { same(); }',
    });
    const everywhere = symbolsOf(built.app).filter(({ name }) => name === 'same' || name === 'main');
    const { highlights } = await run(profileOf({ ...built, symbol: (each) => each }, ...everywhere), built);
    const rows = highlights.hottest.map(({ name, file, line }) => `${name} ${path.basename(file)}:${line}`);
    expect(rows.sort()).toEqual(['main steps.def:2', 'same a.c:2', 'same b.c:2']);
  });
});

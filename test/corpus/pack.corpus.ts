import path from 'node:path';
import { profsym } from '../support/cli';
import { verdictsIn } from '../support/runs';
import { tempDir } from '../support/temp';
import { profileIn, stacksOf } from '../tasks/perf/recording';
import { fetchDumpSyms } from '../tasks/commands/symbols/tools';
import { CORPUS } from './corpus';

const NATIVE = path.join(CORPUS, 'native');
const NAME = 'profile_dwarf.json.gz';

beforeAll(...fetchDumpSyms);

/** dump_syms and samply spell names differently, so stacks are compared by their lines and their depth. */
const linesOf = (dir) =>
  stacksOf(profileIn(dir, NAME)).map((stack) => stack.match(/:(\d+|null)(?= |$)/g).join(''));

test.each(['unstripped', 'debug'])(
  'the zip packed from %s/ gives the expected lines and inlines',
  async (folder) => {
    const [zip, out] = [path.join(tempDir(), 'symbols.zip'), tempDir()];
    expect((await profsym(['symbols', 'pack', path.join(NATIVE, folder), '--out', zip])).code).toBe(0);
    await profsym(['run', path.join(NATIVE, 'profiles', NAME), '--symbols', zip, '--out', out]);
    expect(verdictsIn(out)).toEqual({ [NAME]: 'symbolicated' });
    expect(linesOf(out)).toEqual(linesOf(path.join(NATIVE, 'expected')));
  },
);

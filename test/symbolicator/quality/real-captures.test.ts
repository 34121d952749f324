import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { profsym, ROOT } from '../../support/cli';
import { describeOnLinux } from '../../support/platforms';
import { tempDir } from '../../support/temp';
import { codes } from './model';

const KEEP_FP = ['-fno-omit-frame-pointer'];
/** Name: compiler flags, the shape of the stacks, perf's call graph, and the right findings. */
const CAPTURES = {
  dwarf: [[], 'threads', 'dwarf,32768', []],
  flat: [[], 'flat', 'dwarf,32768', []],
  fp: [KEEP_FP, 'steady', 'fp', []],
  fiber: [[], 'fiber', 'dwarf,32768', []],
  signal: [[], 'signal', 'dwarf,32768', ['unwind-failed']],
  'small-dump': [[], 'steady', 'dwarf,1024', ['unwind-failed']],
  'fp-omitted': [['-fomit-frame-pointer'], 'threads', 'fp', ['unwind-failed']],
  'no-call-graph': [[], 'steady', undefined, ['unwind-failed']],
};

describeOnLinux('captures by perf', () => {
  const dir = tempDir();
  const inDir = (...names) => path.join(dir, ...names);

  function tool(program, ...args) {
    try {
      execFileSync(program, args, { cwd: dir, stdio: 'pipe' });
    } catch (error) {
      if (error.code !== 'ENOENT') throw error;
      throw new Error(`${program} is missing: apt-get install gcc linux-perf`, { cause: error });
    }
  }

  async function judge(command, ...args) {
    const ended = await profsym([command, ...args, '--report', 'report.json'], { cwd: dir });
    expect(ended).toMatchObject({ code: 0 });
    const { profiles } = JSON.parse(readFileSync(inDir('report.json'), 'utf8'));
    return Object.fromEntries(profiles.map((profile) => [path.basename(profile.input, '.json.gz'), profile]));
  }

  beforeAll(() => {
    for (const folder of ['bin', 'raw', 'src']) mkdirSync(inDir(folder));
    copyFileSync(path.join(ROOT, 'scripts/calibrate/programs/shapes.c'), inDir('src/shapes.c'));
    for (const [name, [flags, shape, graph]] of Object.entries(CAPTURES)) {
      tool('gcc', '-O2', '-g', '-pthread', ...flags, '-o', `bin/${name}`, inDir('src/shapes.c'));
      const callGraph = graph ? ['--call-graph', graph] : [];
      tool(
        'perf',
        'record',
        '-N',
        '-F',
        '499',
        '-e',
        'cpu-clock:u',
        ...callGraph,
        '--',
        `bin/${name}`,
        shape,
      );
      tool(process.env.PROFSYM_SAMPLY, 'import', 'perf.data', '--save-only', '-o', `raw/${name}.json.gz`);
    }
  });

  test('get the right finding without symbols, with them, and from a later check', async () => {
    const bare = await judge('check', 'raw');
    const named = await judge('run', 'raw', '--symbols', 'bin', '--out', 'out');
    const checked = await judge('check', 'out');
    for (const [name, [, , , expected]] of Object.entries(CAPTURES)) {
      // Only libc tells a signal's trampoline from the start of a thread.
      const withoutLibc = name === 'signal' ? [] : expected;
      expect([name, ...codes(bare[name])]).toEqual([name, ...withoutLibc, 'symbols-missing']);
      expect([name, ...codes(named[name])]).toEqual([name, ...expected]);
      expect(checked[name].findings).toEqual(named[name].findings);
    }
  });

  test('are held to the thresholds that the command line gives', async () => {
    const { 'small-dump': lenient } = await judge('check', 'raw', '--thresholds', 'broken-stack=100%');
    expect([codes(lenient), lenient.quality.thresholds.brokenStack]).toEqual([['symbols-missing'], 1]);
  });

  test('keep their verdict and their source, and a second run changes nothing', async () => {
    const sources = [
      '--source-root',
      'src',
      '--source-repo',
      'o/r',
      '--source-rev',
      'abc',
      '--embed-sources',
    ];
    await judge('run', 'raw/small-dump.json.gz', '--symbols', 'bin', '--out', 'first', ...sources);
    await judge('run', 'first', '--symbols', 'bin', '--out', 'second', ...sources);
    const [first, second] = ['first', 'second'].map((out) =>
      gunzipSync(readFileSync(inDir(out, 'small-dump.json.gz'))).toString(),
    );
    expect(second).toBe(first);

    const { meta, shared } = JSON.parse(first);
    expect(meta.extra[0].entries).toContainEqual({
      label: 'unwind-failed',
      format: 'string',
      value: expect.stringContaining('--stack-size'),
    });
    const index = shared.sources.filename.indexOf(
      shared.stringArray.indexOf('git:github.com/o/r:shapes.c:abc'),
    );
    expect(shared.sources.content[index]).toBe(readFileSync(inDir('src/shapes.c'), 'utf8'));
  });
});

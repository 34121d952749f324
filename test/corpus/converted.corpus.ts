// What we make of other tools' profiles, as the Firefox Profiler's own loader sees it.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { reportIn, runProfsym } from '../support/runs';
import { tempDir } from '../support/temp';
import {
  BENCHMARK,
  bundle,
  cpuProfileOf,
  goProfiles,
  gperftoolsProfile,
  nativeProgram,
  runIn,
} from '../symbolicator/formats/converted/writers';
import { callTreeOf } from './profiler-cli';

function perfScript() {
  const dir = nativeProgram();
  runIn(dir, 'perf', [
    'record',
    '-N',
    '-e',
    'cpu-clock:u',
    '-e',
    'page-faults:u',
    '--call-graph',
    'dwarf',
    '-F',
    '250',
    './app',
  ]);
  writeFileSync(path.join(dir, 'perf.txt'), runIn(dir, 'perf', ['script']));
  return dir;
}

function benchmark() {
  const dir = tempDir(BENCHMARK);
  bundle(dir);
  cpuProfileOf(dir);
  return dir;
}

test.each([
  ['cpu.pprof', goProfiles, 'main.spin'],
  ['heap.pprof', goProfiles, 'main.hoard'],
  ['cpu.pb.gz', gperftoolsProfile, 'shop::heavy(int)'],
  ['perf.txt', perfScript, 'shop::heavy'],
  ['profiles/bench.cpuprofile', benchmark, 'isPrime'],
  ['a.folded', () => tempDir({ 'a.folded': 'main;work 100\nmain 1\n' }), 'work'],
])(
  'the Profiler loads the result of %s',
  async (name, make, hottest) => {
    const [dir, out] = [make(), tempDir()];
    await runProfsym(['run', path.join(dir, name), '--symbols', dir, '--out', out]);
    const tree = await callTreeOf(path.join(out, reportIn(out).profiles[0].output));
    expect(JSON.stringify(tree)).toContain(`"name":${JSON.stringify(hottest)}`);
  },
  600_000,
);

// A real program, and real captures of it.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { llvm } from '../../support/binaries';
import { textOf } from '../../support/runs';
import { tempDir } from '../../support/temp';
import { systemTool } from './system-tool';

const MAIN = `#include <stdlib.h>
#include <time.h>
long work(long n);
int main(int argc, char **argv) {
  while (clock() < CLOCKS_PER_SEC / 6) work(1000000);
  return argc > 1 ? atoi(argv[1]) : 0;
}
`;

const library = (
  seed,
) => `static inline __attribute__((always_inline)) long stir(long x) { return x * ${seed} + (x >> 7); }
static __attribute__((noinline)) long leaf(long n) { volatile long s = 0; while (n--) s = stir(s + n); return s; }
long work(long n) { return leaf(n) + 1; }
`;

/** The stack, with its lines, that most samples of the program have or begin with. */
export const HOT_STACK = 'main:5 work:3 leaf:2';

/** Gives a folder with `spin` and its libwork.so. lld puts so small a library's code in the file's first page. */
export function buildProgram({ seed = 31, linker = 'lld' } = {}) {
  const [source, dir] = [tempDir({ 'main.c': MAIN, 'work.c': library(seed) }), tempDir()];
  const clang = (...args) =>
    llvm('clang', ['-g', '-O1', `-fuse-ld=${linker}`, '-Wl,--build-id=sha1', ...args], { cwd: dir });
  clang('-shared', '-fPIC', path.join(source, 'work.c'), '-o', 'libwork.so');
  clang(path.join(source, 'main.c'), '-L.', '-lwork', '-Wl,-rpath,$ORIGIN', '-o', 'spin');
  return dir;
}

/** Gives the bytes of a capture of the program in `dir`. */
export function recordProgram(dir, flags = [], { piped = false } = {}) {
  const file = path.join(tempDir(), 'perf.data');
  const sampling = ['-e', 'cpu-clock:u', '-F', '499', '-m', '2M', '--no-buildid-cache'];
  const callGraph = flags.includes('--call-graph') ? [] : ['--call-graph', 'dwarf,4096'];
  const args = [
    'record',
    ...sampling,
    ...callGraph,
    ...flags,
    '-o',
    piped ? '-' : file,
    path.join(dir, 'spin'),
  ];
  const output = systemTool('perf', args, { encoding: 'buffer', maxBuffer: 1 << 28 });
  return piped ? output : readFileSync(file);
}

export const profileIn = (dir, name = 'profile_perf.data.json.gz') =>
  JSON.parse(textOf(readFileSync(path.join(dir, name))));

/** Each sample's stack, as "function:line" from the root. */
export function stacksOf({ shared, threads }) {
  const { stackTable, frameTable, funcTable, stringArray } = shared;
  const textOfStack = (stack) => {
    const [frame, back] = [stackTable.frame[stack], stackTable.prefixOffset[stack]];
    const text = `${stringArray[funcTable.name[frameTable.func[frame]]]}:${frameTable.line[frame]}`;
    return back === 0 ? text : `${textOfStack(stack - back)} ${text}`;
  };
  return threads.flatMap(({ samples }) =>
    samples.stack.map((stack) => (stack === null ? '' : textOfStack(stack))),
  );
}

export function expectMostStacksToHold(profile, part) {
  const stacks = stacksOf(profile);
  expect(stacks.filter((stack) => stack.includes(part)).length).toBeGreaterThan(stacks.length * 0.7);
}

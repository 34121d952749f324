// Real profiles of small programs, from the tools that users have.
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { buildSync } from 'esbuild';
import { tempDir } from '../../../support/temp';

export const runIn = (cwd, program, args, env = {}) =>
  execFileSync(program, args, {
    cwd,
    env: { ...process.env, ...env },
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: 2 ** 28,
  });

/** It asks no server, and reads no binary but those that it is given. */
export const pprof = (dir, ...args) =>
  runIn(dir, 'go', ['tool', 'pprof', ...args], { PPROF_BINARY_PATH: dir, DEBUGINFOD_URLS: '' });

const NATIVE = `#include <time.h>
static inline __attribute__((always_inline)) unsigned stir(unsigned x) { return x * 31 + (x >> 7) / (x | 1); }
volatile unsigned sink;
#define SPIN(ms) for (clock_t end = clock() + ms * 1000; clock() < end;) for (int i = 0; i < 300000; i++) sink = stir(sink + i)
namespace shop {
__attribute__((noinline)) void heavy(int) { SPIN(300); }
__attribute__((noinline)) void light(long) { SPIN(100); }
}
int main() { shop::heavy(1); shop::light(1); return 0; }
`;

/** A folder with the C++ program `app`. */
export function nativeProgram(...flags) {
  const dir = tempDir({ 'app.cc': NATIVE });
  runIn(dir, 'g++', [
    '-O1',
    '-g',
    '-fno-omit-frame-pointer',
    '-Wl,--build-id',
    'app.cc',
    '-o',
    'app',
    ...flags,
  ]);
  return dir;
}

/** Adds gperftools' `raw.prof`, and pprof's `cpu.pb.gz` of it: addresses and a build id, and no names. */
export function gperftoolsProfile(...flags) {
  const dir = nativeProgram(...flags, '-Wl,--no-as-needed', '-lprofiler');
  runIn(dir, './app', [], { CPUPROFILE: 'raw.prof', CPUPROFILE_FREQUENCY: '250' });
  const id = /Build ID: (\w+)/.exec(runIn(dir, 'readelf', ['-n', 'app']))[1];
  pprof(dir, '-proto', '-symbolize=none', `-buildid=${id}`, '-output=cpu.pb.gz', 'raw.prof');
  return dir;
}

const GO = `package main

import ("os"; "runtime"; "runtime/pprof"; "time")

var kept [][]byte
var sink uint

func stir(x uint) uint { return x*31 + x/7 }

//go:noinline
func spin() {
	for end := time.Now().Add(300 * time.Millisecond); time.Now().Before(end); {
		for i := uint(0); i < 1e6; i++ { sink = stir(sink + i) }
	}
}

//go:noinline
func hoard() { for i := 0; i < 8; i++ { kept = append(kept, make([]byte, 1<<20)) } }

func save(name string) { file, _ := os.Create(name + ".pprof"); pprof.Lookup(name).WriteTo(file, 0) }

func main() {
	runtime.SetBlockProfileRate(1)
	file, _ := os.Create("cpu.pprof")
	pprof.StartCPUProfile(file)
	spin()
	pprof.StopCPUProfile()
	hoard()
	runtime.GC()
	save("heap"); save("block"); save("goroutine"); save("mutex")
}
`;

/** A folder with Go's cpu, heap, block, goroutine and mutex profiles. */
export function goProfiles() {
  const dir = tempDir({ 'main.go': GO });
  runIn(dir, 'go', ['build', '-o', 'app', 'main.go']);
  runIn(dir, './app', [], { GODEBUG: 'asyncpreemptoff=1' });
  return dir;
}

export const BENCHMARK = {
  'src/primes.ts': `export function isPrime(candidate: number): boolean {
  for (let divisor = 2; divisor * divisor <= candidate; divisor++) if (candidate % divisor === 0) return false;
  return true;
}

export class Sieve<Item> {
  constructor(readonly items: Item[]) {}

  countPrimes(limit: number): number {
    let count = 0;
    for (let each = 2; each < limit; each++) count += isPrime(each) ? 1 : 0;
    return count;
  }
}
`,
  'src/main.ts': `import { Sieve } from './primes';

const sumRoots = (limit: number): number => {
  let sum = 0;
  for (let each = 0; each < limit; each++) sum += Math.sqrt(each);
  return sum;
};

async function repeatFor(milliseconds: number, work: () => number): Promise<void> {
  for (const end = Date.now() + milliseconds; Date.now() < end; ) work();
}

void repeatFor(200, () => new Sieve([]).countPrimes(20_000));
void repeatFor(100, () => sumRoots(100_000));
`,
};

export function bundle(dir, options = {}) {
  const common = {
    entryPoints: ['src/main.ts'],
    bundle: true,
    minify: true,
    sourcemap: true,
    outfile: 'dist/bench.js',
  };
  buildSync({ absWorkingDir: dir, ...common, ...options });
}

/** Runs the script, and gives the folder that has its `bench.cpuprofile`. */
export function cpuProfileOf(dir, script = 'dist/bench.js') {
  const flags = [
    '--no-opt',
    '--no-maglev',
    '--cpu-prof',
    '--cpu-prof-interval=250',
    '--cpu-prof-dir=profiles',
    '--cpu-prof-name=bench.cpuprofile',
  ];
  runIn(dir, process.execPath, [...flags, script]);
  return path.join(dir, 'profiles');
}

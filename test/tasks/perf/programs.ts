// Small programs whose hot functions are known, and runs of profsym on their captures.
import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { llvm } from '../../support/binaries';
import { reportIn, runProfsym } from '../../support/runs';
import { tempDir } from '../../support/temp';
import { systemTool } from './system-tool';

const PRELUDE = `#include <pthread.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
#define SPIN(name) __attribute__((noinline)) void name(long ms) { \\
  for (clock_t end = clock() + ms * 1000; clock() < end;) for (volatile int i = 0; i < 500000; i++); }
`;

export const spinning = (name, ms = 100) => `SPIN(${name}) int main(void) { ${name}(${ms}); return 0; }`;

/** Gives the path of the program. */
export function compile(code, flags = [], target = path.join(tempDir(), 'app')) {
  const source = path.join(tempDir({ 'main.c': PRELUDE + code }), 'main.c');
  llvm('clang', ['-g', '-O1', '-fno-omit-frame-pointer', '-Wl,--build-id', ...flags, source, '-o', target]);
  return target;
}

export const CLOCK = ['-e', 'cpu-clock:u', '-F', '999'];
export const DWARF = ['--call-graph', 'dwarf,4096'];

/** `args` are perf's flags and the command. Gives the capture's path. */
export function record(args, capture = path.join(tempDir(), 'perf.data')) {
  mkdirSync(path.dirname(capture), { recursive: true });
  systemTool('perf', ['record', '-q', '--no-buildid-cache', '-m', '2M', '-o', capture, ...args]);
  return capture;
}

/** How many samples perf itself reads of each event, and their periods' sum. */
export function perfCounts(capture) {
  const counts = {};
  const lines = systemTool('perf', ['script', '-G', '-F', 'event,period', '-i', capture]).trim().split('\n');
  for (const line of lines) {
    const [, period, event] = /^\s*(\d+)\s+([\w-]+)/.exec(line);
    counts[event] ??= { samples: 0, total: 0 };
    counts[event].samples++;
    counts[event].total += Number(period);
  }
  return counts;
}

/** Gives the report's profiles. */
export async function runOn(dir, ...symbols) {
  await runProfsym(['run', dir, ...symbols.flatMap((source) => ['--symbols', source])]);
  return reportIn(dir).profiles;
}

export const shareOf = ({ highlights }, name) =>
  highlights.hottest.find((hot) => hot.name === name)?.share ?? 0;
export const messageOf = ({ findings }, wanted) => findings.find(({ code }) => code === wanted)?.message;

// npm run bench [-- CASE...]. Each figure is a ratio between commands that ran side by side.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, symlinkSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { withWorkDir } from '../../base';
import type { ComparisonReport } from '../../tasks/report/comparison';
import type { Report } from '../../tasks/report/report';
import { slotsDir } from '../../toolchain/store/slot';
import { largeLibrary, profilesOf } from './dwarf';
import { inBothContainers, manyMarkers, manySamples, manyStacks } from './jslb';
import { type Measure, measure, sideBySide } from './measure';
import { startPeer } from './profiler-cli';
import { comparePages } from './page';
import * as inputs from './inputs';

const CLI = path.join(__dirname, '../../dist/cli.js');
const MB = 1e6;
/** On a shared host a core's speed changes by half from one second to the next, so few rounds say little. */
const ROUNDS_FOR_GOAL = 15;
const ROUNDS = Number(process.env.ROUNDS ?? 3);

/** It starts with an empty cache, unless it is to use what the run before it left. */
type Run = (cache?: 'warm') => Promise<Measure>;

const CASES: Record<string, (scratch: string) => Promise<void>> = {
  async corpus(scratch) {
    const [embedded, native, baseline] = await sideBySide(
      ROUNDS_FOR_GOAL,
      ...withEachEngine(scratch, inputs.PROFILES),
      baselineOn(inputs.PROFILES),
    );
    compare(['seven profiles, embedded', embedded], ['baseline', baseline], 'the goal is at most 0.70');
    compare(['seven profiles, native', native], ['baseline', baseline], 'the baseline reads no symbols');
    const sizes = inputs
      .filesIn(inputs.EXPECTED)
      .map((file) => statSync(path.join(scratch, 'out', path.basename(file))).size / statSync(file).size);
    console.log(`  largest result / expected file: ${Math.max(...sizes).toFixed(2)} (at most 1.25)`);
  },

  async peer(scratch) {
    using peer = await startPeer(fetchSamply(), inputs.SYMBOLS, scratch);
    const [ours, theirs, baseline] = await sideBySide(
      ROUNDS,
      profsym(scratch, inputs.PROFILES),
      () => peer.load(inputs.filesIn(inputs.PROFILES)),
      baselineOn(inputs.PROFILES),
    );
    compare(['seven profiles, embedded', ours], ['profiler-cli', theirs], 'which writes no result');
    compare(['profiler-cli', theirs], ['baseline', baseline], 'the baseline reads no symbols');
  },

  size: (scratch) => compareSizes(scratch, inputs.grownProfile),

  thread: (scratch) => compareSizes(scratch, inputs.profileWithLongThread),

  async jslb(scratch) {
    for (const grow of [manyStacks, manySamples, manyMarkers]) {
      const files = await inBothContainers(scratch, grow);
      const [jslb, json] = await sideBySide(ROUNDS, ...files.map((file) => profsym(scratch, file)));
      const [jslbMB, jsonMB] = files.map((file) => Math.round(statSync(file).size / MB));
      compare(
        [`${jslbMB} MB of JSLB`, jslb],
        [`${jsonMB} MB of JSON`, json],
        `${grow.name}; the goal is at most 0.50`,
      );
      for (const file of files) rmSync(file);
    }
  },

  page: comparePages,

  async count(scratch) {
    const runs = [500, 50].map((count) => profsym(scratch, inputs.manyProfiles(scratch, count)));
    const [many, few] = await sideBySide(ROUNDS, ...runs);
    compare(['500 profiles', many], ['50 profiles', few], 'the input is 10 times as large');
  },

  async diff(scratch) {
    for (const [label, folder, flags] of [
      ['symbolicated', inputs.EXPECTED, []],
      ['raw', inputs.PROFILES, ['--symbols', inputs.SYMBOLS, '--lookups', 'embedded']],
    ] as const) {
      const [base, next] = ['base', 'new'].map((side) => inputs.manyRuns(scratch, folder, side, 20));
      const report = ['--report', path.join(scratch, 'report.json')];
      const [diff, check] = await sideBySide(
        ROUNDS,
        async () => {
          const result = await measure([CLI, 'diff', '--base', base, '--new', next, ...report, ...flags]);
          const [{ runs, functions }] = (JSON.parse(readFileSync(report[1], 'utf8')) as ComparisonReport)
            .comparisons;
          if (runs.new.length !== 20 || functions.length === 0)
            throw new Error('Not every run was compared.');
          return result;
        },
        () => measure([CLI, 'check', base, next, '--report', path.join(scratch, 'check.json')]),
      );
      compare([`diff, 40 ${label}`, diff], ['check', check], 'the goal is at most 1.50, in under 1000 MB');
    }
  },

  async symbols(scratch) {
    const folder = inputs.manyProfiles(scratch, 50);
    const symbols = await inputs.largeSymbols(scratch, 500 * MB);
    // Each warm run follows the cold one that filled its cache.
    const runs = withEachEngine(scratch, folder, '--symbols', symbols).flatMap((run) => [
      run,
      () => run('warm'),
    ]);
    const [baseline, ...measures] = await sideBySide(ROUNDS, baselineOn(folder), ...runs);
    ['embedded', 'embedded, warm', 'native', 'native, warm'].forEach((label, index) => {
      const note = label.endsWith('warm') ? 'the goal is at most 0.34' : '50 profiles';
      compare([`500 MB .sym, ${label}`, measures[index]], ['baseline', baseline], note);
    });
  },

  async dwarf(scratch) {
    const library = largeLibrary(scratch, 200 * MB);
    const size = `${Math.round(statSync(library).size / MB)} MB of DWARF`;
    for (const count of [1, 20]) {
      const runs = withEachEngine(scratch, profilesOf(library, count, scratch), '--symbols', library);
      const [embedded, native] = await sideBySide(ROUNDS, ...runs);
      compare([`${size}, embedded`, embedded], ['native', native], `${count} of 5,000 addresses each`);
    }
  },
};

async function compareSizes(
  scratch: string,
  grow: (scratch: string, copies: number) => string,
): Promise<void> {
  const files = [100, 10].map((copies) => grow(scratch, copies));
  const [large, small] = await sideBySide(ROUNDS, ...files.map((file) => profsym(scratch, file, '--gzip')));
  const [largeMB, smallMB] = files.map((file) => Math.round(statSync(file).size / MB));
  const inputRatio = `the input is ${(largeMB / smallMB).toFixed(1)} times as large`;
  compare([`one profile of ${largeMB} MB`, large], [`one of ${smallMB} MB`, small], inputRatio);
}

function withEachEngine(scratch: string, input: string, ...flags: string[]): Run[] {
  return ['embedded', 'native'].map((engine) => profsym(scratch, input, ...flags, '--lookups', engine));
}

/** A run that is measured only if it symbolicates everything. */
function profsym(scratch: string, input: string, ...flags: string[]): Run {
  const out = path.join(scratch, 'out');
  const symbols = flags.includes('--symbols') ? [] : ['--symbols', inputs.SYMBOLS];
  const engine = flags.includes('--lookups') ? [] : ['--lookups', 'embedded'];
  // A store of its own, with the user's tools, leaves the user's cache alone.
  const home = path.join(scratch, 'home');
  if (mkdirSync(home, { recursive: true }))
    symlinkSync(slotsDir(process.env), path.join(home, 'tools'), 'junction');
  const env = { ...process.env, PROFSYM_HOME: home };
  return async (cache) => {
    if (cache !== 'warm') rmSync(path.join(home, 'cache'), { recursive: true, force: true });
    rmSync(out, { recursive: true, force: true });
    const result = await measure([CLI, 'run', input, '--out', out, ...symbols, ...engine, ...flags], env);
    const { profiles } = JSON.parse(readFileSync(path.join(out, 'profsym-report.json'), 'utf8')) as Report;
    if (profiles.length === 0 || profiles.some(({ status }) => status !== 'symbolicated'))
      throw new Error(`Not every profile in ${input} was symbolicated.`);
    return result;
  };
}

function baselineOn(folder: string): () => Promise<Measure> {
  return () => measure([inputs.BASELINE, ...inputs.filesIn(folder)]);
}

function compare(first: [string, Measure], second: [string, Measure], note: string): void {
  for (const [label, { seconds, peakBytes }] of [first, second]) {
    const memory = Number.isNaN(peakBytes) ? '' : `${(peakBytes / MB).toFixed(0).padStart(6)} MB`;
    console.log(`  ${label.padEnd(30)}${seconds.toFixed(2).padStart(7)} s${memory}`);
  }
  console.log(`  time ratio: ${(first[1].seconds / second[1].seconds).toFixed(2)} (${note})`);
}

function fetchSamply(): string {
  const args = [CLI, 'toolchain', 'fetch', 'samply', '--patched'];
  return execFileSync(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] })
    .toString()
    .trim();
}

async function main(names: string[]): Promise<void> {
  const unknown = names.find((name) => !Object.hasOwn(CASES, name));
  if (unknown)
    throw new Error(`There is no case "${unknown}". Choose from: ${Object.keys(CASES).join(', ')}.`);
  if (!existsSync(inputs.BASELINE))
    throw new Error(`The reference corpus is not in ${inputs.SHARED}. Set PROFSYM_SHARED to its folder.`);
  for (const name of ['PROFSYM_SAMPLY', 'PROFSYM_CACHE_MB', 'DEBUGINFOD_URLS']) delete process.env[name];
  fetchSamply();

  console.log(`Node ${process.version}, ${os.availableParallelism()} cores of ${os.cpus()[0]?.model}`);
  for (const name of names.length > 0 ? names : Object.keys(CASES)) {
    console.log(`\n${name}`);
    await withWorkDir(CASES[name]);
  }
}

main(process.argv.slice(2)).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});

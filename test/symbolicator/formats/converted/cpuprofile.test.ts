import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { minifySync } from '@swc/core';
import { mapScript } from '../../../../tasks/source-maps/map-script';
import { ROOT } from '../../../support/cli';
import { filesIn, read, reportIn, runProfsym } from '../../../support/runs';
import { tempDir } from '../../../support/temp';
import { convert, faultsOf, selfSums, sums } from './results';
import { BENCHMARK, bundle, cpuProfileOf, runIn } from './writers';

const convertOne = async (...args) => (await convert(...args))['bench.cpuprofile'];

function functionsOf({ profile: { shared } }) {
  const { funcTable, stringArray, sources } = shared;
  const fileOf = (func) => stringArray[sources.filename[funcTable.source[func]]] ?? '';
  return funcTable.name
    .map((name, func) => `${stringArray[name]} ${path.basename(fileOf(func))}:${funcTable.lineNumber[func]}`)
    .filter((each) => /\.ts:/.test(each) && !each.startsWith('Sieve '));
}

const OWN_FUNCTIONS = [
  ...['isPrime primes.ts:1', 'Sieve.countPrimes primes.ts:9', 'sumRoots main.ts:3', 'repeatFor main.ts:9'],
  ...['(anonymous) main.ts:13', '(anonymous) main.ts:14'],
].sort();

function minifiedBySwc(dir) {
  bundle(dir, { minify: false });
  const sourceMap = { content: read(dir, 'dist/bench.js.map').toString() };
  const { code, map } = minifySync(read(dir, 'dist/bench.js').toString(), {
    sourceMap,
    mangle: true,
    compress: false,
  });
  writeFileSync(path.join(dir, 'dist/bench.js'), code);
  writeFileSync(path.join(dir, 'dist/bench.js.map'), map);
}

function compiledByTsc(dir) {
  const flags = [
    '--sourceMap',
    '--inlineSources',
    '--module',
    'commonjs',
    '--target',
    'es2020',
    '--outDir',
    'dist',
  ];
  runIn(dir, process.execPath, [
    path.join(ROOT, 'node_modules/typescript/bin/tsc'),
    '--noCheck',
    ...flags,
    'src/main.ts',
  ]);
  return 'dist/main.js';
}

test.each([
  ['esbuild, minified', (dir) => bundle(dir)],
  ['esbuild, with the map inside', (dir) => bundle(dir, { sourcemap: 'inline' })],
  ['esbuild and then swc', minifiedBySwc],
  ['tsc', compiledByTsc],
])('a benchmark shows its own functions and lines after %s', async (_, build) => {
  const dir = tempDir(BENCHMARK);
  const result = await convertOne([cpuProfileOf(dir, build(dir))], '--symbols', path.join(dir, 'dist'));
  expect(functionsOf(result).sort()).toEqual(OWN_FUNCTIONS);
  expect([result.status, faultsOf(result)]).toEqual(['symbolicated', []]);
  expect(result.highlights.hottest.find(({ name }) => name === 'isPrime').file).toBe(
    path.join(dir, 'src/primes.ts'),
  );
});

test('where the bundle has lines of its own, the hottest line is the sampled one', async () => {
  const dir = tempDir(BENCHMARK);
  bundle(dir, { minify: false });
  const { highlights } = await convertOne(
    [cpuProfileOf(dir)],
    '--symbols',
    path.join(dir, 'dist/bench.js.map'),
  );
  expect(highlights.hottest.find(({ name }) => name === 'sumRoots').line).toBe(5);
});

test.each([
  ['total = 0', 'total'],
  ['#total = 0', '#'],
  ["'the total' = 0", '"the'],
  ['static total = 0', 'static'],
  ['static { Date.now(); }', 'static'],
])("Node 24's frame for the field %s is its class's, and the map still fits", async (field, start) => {
  const dir = tempDir({ 'src/main.ts': `class Counter {\n  ${field}\n}\nconsole.log(new Counter());` });
  bundle(dir, { target: 'esnext' });
  const column = read(dir, 'dist/bench.js').indexOf(start);
  const script = {
    url: `file://${dir}/dist/bench.js`,
    functions: [{ name: 't', line: 0, column }],
    lines: [],
  };
  expect((await mapScript(script, async (name) => [path.join(dir, 'dist', name)])).functions).toMatchObject([
    { name: 'Counter', file: path.join(dir, 'src/main.ts'), line: 1 },
  ]);
});

describe('a minified profile', () => {
  const dir = tempDir(BENCHMARK);
  bundle(dir);
  const profiles = cpuProfileOf(dir);

  test("keeps each of V8's samples", async () => {
    const { nodes, samples } = JSON.parse(read(profiles, 'bench.cpuprofile'));
    const expected = {};
    for (const id of samples) {
      const name = nodes.find((node) => node.id === id).callFrame.functionName || '(anonymous)';
      expected[name] = (expected[name] ?? 0) + 1;
    }
    const { profile, status, findings } = await convertOne([profiles]);
    expect(selfSums(profile, profile.threads[0])).toEqual(expected);
    expect(Object.keys(sums(profile, profile.threads[0])).join()).not.toContain('(root)');
    expect([status, findings[0].message]).toEqual([
      'partial',
      expect.stringContaining('no source map was found'),
    ]);
  });

  test('gets names from a map without sources only where that has them', async () => {
    bundle(dir, { sourcesContent: false, outfile: 'bare/bench.js' });
    const names = functionsOf(await convertOne([profiles], '--symbols', path.join(dir, 'bare')));
    expect(names).toEqual(expect.arrayContaining(['isPrime primes.ts:1', 'repeatFor main.ts:9']));
  });

  test('gets no name from the map of another build, or a damaged one', async () => {
    const added = 'function addedLater(first: number) { return first + 1; }\nconsole.log(addedLater);\n';
    const other = tempDir({ ...BENCHMARK, 'src/primes.ts': added + BENCHMARK['src/primes.ts'] });
    bundle(other);
    const map = read(other, 'dist/bench.js.map');
    for (const [symbols, cause] of [
      [path.join(other, 'dist'), 'is of another build'],
      [tempDir({ 'bench.js.map': map }), 'is of another build'],
      [tempDir({ 'bench.js.map': map.subarray(0, 300) }), "can't be read"],
    ]) {
      const result = await convertOne([profiles], '--symbols', symbols);
      expect([functionsOf(result), result.findings[0].message]).toEqual([[], expect.stringContaining(cause)]);
    }
  });

  test('gains names from a later run, keeps them in the next, and is checked once', async () => {
    const copy = tempDir({ 'bench.cpuprofile': read(profiles, 'bench.cpuprofile') });
    const statuses = [];
    for (const args of [
      ['check'],
      ['run'],
      ['check'],
      ['run', '--symbols', path.join(dir, 'dist')],
      ['run'],
      ['check'],
    ]) {
      await runProfsym([...args, copy, '--report', path.join(copy, 'profsym-report.json')]);
      statuses.push(
        reportIn(copy)
          .profiles.map(({ status }) => status)
          .join(),
      );
    }
    expect(statuses).toEqual([...Array(3).fill('partial'), ...Array(3).fill('symbolicated')]);
    expect(filesIn(copy)).toEqual(['bench.cpuprofile', 'profile_bench.cpuprofile.json.gz']);
  });
});

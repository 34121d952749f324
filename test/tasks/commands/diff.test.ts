import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import Ajv from 'ajv/dist/2020';
import * as api from '../../../dist';
import { seededRandom } from '../../../symbolicator/compare/stats/basics';
import { profsym, ROOT, testEnv } from '../../support/cli';
import { geckoProfile, readJson } from '../../support/profiles';
import { hasSymbols, PROFILE, SYMBOLS, zipOf } from '../../support/runs';
import { tempDir } from '../../support/temp';
import { PROGRAM, profileOf, threadOf } from '../../symbolicator/compare/runs';

const RUNS = path.join(ROOT, 'example/runs');
const SLOWER = { ...PROGRAM, 'main > print': 150 };
const context = { env: testEnv(), log: { info() {}, warn() {} } };
const random = seededRandom(2024);

const fourRuns = (nameOf, make) => Object.fromEntries([1, 2, 3, 4].map((run) => [nameOf(run), make()]));
const filesIn = (dir) =>
  readdirSync(dir, { recursive: true })
    .filter((name) => statSync(path.join(dir, name)).isFile())
    .map((name) => [name, readFileSync(path.join(dir, name), 'base64')]);
const diffIn = async (dir, options) =>
  (await api.diff({ base: [path.join(dir, 'base')], new: [path.join(dir, 'new')], ...options }, context))
    .report;
const verdictsOf = ({ comparisons }) => comparisons.map(({ name, verdict }) => `${name} ${verdict}`);

test("the example's inlined function is found, in the same bytes each time, and no input changes", async () => {
  const cwd = tempDir();
  cpSync(RUNS, path.join(cwd, 'runs'), { recursive: true });
  const args = ['diff', '--base', 'runs/base', '--new', 'runs/new', '--report'];
  const { code, stdout } = await profsym([...args, 'first.json'], { cwd });
  expect(code).toBe(0);
  expect(readFileSync(path.join(ROOT, 'README.md'), 'utf8')).toContain(stdout);
  expect(
    await profsym([...args, 'second.json', '--jobs', '1', '--fail-on', 'regression'], { cwd }),
  ).toMatchObject({ code: 1 });

  const written = (name) =>
    ['json', 'html'].map((kind) => readFileSync(path.join(cwd, `${name}.${kind}`), 'utf8'));
  expect(written('second')).toEqual(written('first'));
  expect(filesIn(path.join(cwd, 'runs'))).toEqual(filesIn(RUNS));
  const report = readJson(path.join(cwd, 'first.json'));
  const validate = new Ajv().compile(readJson(path.join(ROOT, 'schemas/comparison.schema.json')));
  expect([validate(report), validate.errors]).toEqual([true, null]);
  expect(report.comparisons[0].runs.new[0]).toBe('new/run-1/profile_words.json.gz');
});

test('runs are paired by name in folders and archives, and what has no partner is listed', async () => {
  const dir = tempDir({
    ...fourRuns(
      (run) => `base/${run}/profile_a.json`,
      () => profileOf(PROGRAM, random),
    ),
    ...fourRuns(
      (run) => `base/${run}/profile_b.json`,
      () => profileOf(PROGRAM, random),
    ),
    ...fourRuns(
      (run) => `packed/${run}/profile_a.json`,
      () => profileOf(PROGRAM, random),
    ),
    ...fourRuns(
      (run) => `packed/${run}/profile_b.json`,
      () => profileOf(SLOWER, random),
    ),
    'new/profile_c.json': profileOf(PROGRAM, random),
  });
  execFileSync('tar', ['-czf', '../new/runs.tar.gz', '1', '2', '3', '4'], { cwd: path.join(dir, 'packed') });
  const report = await diffIn(dir, { report: path.join(dir, 'diff.json') });
  expect(verdictsOf(report)).toEqual(['profile_b.json slower', 'profile_a.json unchanged']);
  expect(report.comparisons[0].runs.new[3]).toBe('new/runs.tar.gz/4/profile_b.json');
  expect(report.unpaired).toEqual([{ side: 'new', name: 'profile_c.json', runs: ['new/profile_c.json'] }]);
});

test('a pattern pairs other names, and a thread can be picked', async () => {
  const twoThreads = (work) => () =>
    JSON.stringify(
      geckoProfile({
        threads: [threadOf(PROGRAM, random), threadOf(work, random, { name: 'Renderer', tid: 12 })],
      }),
    );
  const dir = tempDir({
    ...fourRuns((run) => `base/old-load-${run}.json`, twoThreads(PROGRAM)),
    ...fourRuns((run) => `new/next-load-${run}.json`, twoThreads(SLOWER)),
  });
  const pairBy = '-(\\w+)-\\d';
  expect(verdictsOf(await diffIn(dir, { pairBy, thread: 'renderer' }))).toEqual(['load slower']);
  expect(verdictsOf(await diffIn(dir, { pairBy, thread: 'GeckoMain' }))).toEqual(['load unchanged']);
  const [{ summary }] = (await diffIn(dir, { pairBy, process: 'gpu' })).comparisons;
  expect(summary).toMatch(/has no such thread.* GeckoMain, .* Renderer/);
});

test('of a zip, only the run to open is copied', async () => {
  const zip = await zipOf({ 'after.json': PROFILE, 'secret.txt': 'hush' });
  const cwd = tempDir({ 'before.json': PROFILE, 'after.zip': zip });
  await profsym(
    ['diff', '--base', 'before.json', '--new', 'after.zip', ...SYMBOLS, '--report', 'diff.json'],
    { cwd },
  );
  expect(readdirSync(path.join(cwd, 'diff-profiles/new-1'))).toEqual(['after.json']);
  expect(hasSymbols(readFileSync(path.join(cwd, 'diff-profiles/new-1/after.json')))).toBe(true);
});

test('profiles are symbolicated on the way, and the page gets a copy that has the names', async () => {
  const cwd = tempDir({ 'before.json': PROFILE, 'after.json': PROFILE });
  await profsym(
    ['diff', '--base', 'before.json', '--new', 'after.json', ...SYMBOLS, '--report', 'diff.json'],
    { cwd },
  );
  const [{ verdict, functions }] = readJson(path.join(cwd, 'diff.json')).comparisons;
  expect([verdict, functions.map(({ name }) => name)]).toEqual([
    'inconclusive',
    expect.arrayContaining(['is_prime']),
  ]);
  expect(hasSymbols(readFileSync(path.join(cwd, 'diff-profiles/new-1/after.json.gz')))).toBe(true);
  expect(readFileSync(path.join(cwd, 'after.json'), 'utf8')).toBe(PROFILE);
});

test.each([
  [{ new: [] }, '--new names nothing'],
  [{ base: [tempDir({ 'notes.txt': 'none' })] }, 'There is no profile in'],
  [{ pairBy: '(' }, '--pair-by is no regular expression'],
  [{ failOn: 'error' }, 'failOn'],
])('%j is refused', async (options, message) => {
  await expect(diffIn(RUNS, options)).rejects.toMatchObject({
    name: 'UsageError',
    message: expect.stringContaining(message),
  });
});

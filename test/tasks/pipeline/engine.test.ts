// The engines here are our own symbolicator behind each set of flags, with one fault added.
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { ROOT } from '../../support/cli';
import { decodeJslb, encodeJslb } from '../../support/jslb';
import {
  filesIn,
  hasSymbols,
  isGzip,
  PROFILE,
  read,
  reportIn,
  runProfsym,
  SYMBOLS,
  textOf,
  verdictsIn,
  withMeta,
} from '../../support/runs';
import { tempDir } from '../../support/temp';

const BUNDLE = path.join(ROOT, 'dist/symbolicator.js');
const FUTURE = withMeta({ preprocessedProfileVersion: 999 });

/** A profiler-edit.js that also reads format 999. `then` may change its result, `profile` or `text`. */
const engineScript = (then = '') => `
  const fs = require('fs');
  const flag = (name) => process.argv[process.argv.indexOf(name) + 1];
  let bytes = fs.readFileSync(flag('-i'));
  if (bytes[0] === 0x1f) bytes = require('zlib').gunzipSync(bytes);
  // These tests' JSLB has one slab.
  if (bytes[0] === 0xdc) bytes = bytes.subarray(32);
  const original = JSON.parse(bytes);
  const output = flag('-o');
  fs.writeFileSync(output, bytes.toString().replace('Version":999', 'Version":49'));
  const args = ['--input', output, '--output', output, '--server', flag('--symbolicate-with-server')];
  require('child_process').execFileSync(process.execPath, [${JSON.stringify(BUNDLE)}, ...args]);
  let profile = JSON.parse(fs.readFileSync(output));
  let text;
  ${then};
  fs.writeFileSync(output, text ?? JSON.stringify(profile));`;
const engineFlag = (then) => [
  '--engine',
  path.join(tempDir({ 'profiler-edit.js': engineScript(then) }), 'profiler-edit.js'),
];
const WRITES_FUTURE = 'profile.meta.preprocessedProfileVersion = 999';
const COUNTS_RUNS = `profile = original; profile.extra = JSON.parse(fs.readFileSync(output)).shared.stringArray; profile.runs = (profile.runs ?? 0) + 1`;
const DOES_NOTHING = 'profile = original; profile.meta.symbolicated = true';

test.each([
  ['profiler-edit.js', () => engineFlag()],
  ['symbolicator.js', () => ['--engine', BUNDLE]],
])('%s gives what our symbolicator gives, and the report names it', async (name, flag) => {
  const [dir, ours] = [tempDir({ 'a.json': PROFILE }), tempDir()];
  await runProfsym(['run', dir, ...SYMBOLS, '--out', ours]);
  expect((await runProfsym(['run', dir, ...SYMBOLS, ...flag()])).code).toBe(0);
  expect(JSON.parse(read(dir, 'a.json'))).toEqual(JSON.parse(read(ours, 'a.json')));
  expect(reportIn(dir).profiles).toEqual([{ ...reportIn(ours).profiles[0], engine: name }]);
  expect(reportIn(dir).toolchain.engine).toMatchObject({ origin: 'path', pinned: false });
});

test('a pre-fetched engine gets only the profiles that are beyond us', async () => {
  const dir = tempDir({ 'new.json': FUTURE, 'old.json': PROFILE });
  const env = { MOZ_FETCHES_DIR: tempDir({ 'profiler-node-tools/profiler-edit.js': engineScript() }) };
  await runProfsym(['run', dir, ...SYMBOLS], { env });
  expect(reportIn(dir).profiles.map(({ status, engine }) => [status, engine])).toEqual([
    ['symbolicated', 'profiler-edit.js'],
    ['symbolicated', undefined],
  ]);
  expect(hasSymbols(read(dir, 'new.json'))).toBe(true);
});

test("a result that we can't read is taken if it is whole and holds the names that were served", async () => {
  const dir = tempDir({ 'a.json.gz': gzipSync(FUTURE) });
  await runProfsym(['run', dir, ...SYMBOLS, ...engineFlag(WRITES_FUTURE)]);
  expect(verdictsIn(dir)).toEqual({ 'a.json.gz': 'symbolicated' });
  expect([isGzip(read(dir, 'a.json.gz')), hasSymbols(read(dir, 'a.json.gz'))]).toEqual([true, true]);
  expect(reportIn(dir).profiles[0].libraries).toContainEqual(
    expect.objectContaining({ debugName: 'primes', status: 'resolved' }),
  );
});

test('a second run over such a result leaves it alone, and says what it could not check', async () => {
  const dir = tempDir({ 'a.json': FUTURE });
  await runProfsym(['run', dir, ...SYMBOLS, ...engineFlag(COUNTS_RUNS)]);
  const { stderr } = await runProfsym(['run', dir, ...SYMBOLS, ...engineFlag(COUNTS_RUNS)]);
  expect([verdictsIn(dir), JSON.parse(read(dir, 'a.json')).runs]).toEqual([{ 'a.json': 'symbolicated' }, 1]);
  expect(stderr).toContain('but not its stacks');
});

test("a JSLB that we can't read stays JSLB, and a second run leaves it alone", async () => {
  const dir = tempDir({ 'a.jslb.gz': gzipSync(encodeJslb(JSON.parse(FUTURE))) });
  for (let run = 0; run < 2; run++) await runProfsym(['run', dir, ...SYMBOLS, ...engineFlag(COUNTS_RUNS)]);
  expect(verdictsIn(dir)).toEqual({ 'a.jslb.gz': 'symbolicated' });
  expect([isGzip(read(dir, 'a.jslb.gz')), decodeJslb(read(dir, 'a.jslb.gz')).runs]).toEqual([true, 1]);
});

test('if we can read the input but not the result, the input gives the verdict', async () => {
  const [dir, ours] = [tempDir({ 'a.json': PROFILE }), tempDir()];
  await runProfsym(['run', dir, ...SYMBOLS, '--out', ours]);
  await runProfsym(['run', dir, ...SYMBOLS, ...engineFlag(WRITES_FUTURE)]);
  expect(JSON.parse(read(dir, 'a.json')).meta.preprocessedProfileVersion).toBe(999);
  expect(reportIn(dir).profiles).toEqual([{ ...reportIn(ours).profiles[0], engine: 'profiler-edit.js' }]);
});

test("an engine's false stamp is not passed on", async () => {
  const [dir, out] = [tempDir({ 'a.json': PROFILE }), tempDir()];
  await runProfsym(['run', dir, ...SYMBOLS, '--out', out, ...engineFlag(DOES_NOTHING)]);
  expect(verdictsIn(out)).toEqual({ 'a.json': 'unsymbolicated symbols-missing' });
  expect(JSON.parse(read(out, 'a.json')).meta.symbolicated).toBe(false);
});

test.each([
  ['crashes', PROFILE, 'throw new Error("boom")', 'failed write-failed', /exited with code 1: Error: boom/],
  [
    'names its files',
    PROFILE,
    'throw new Error(`lost ${output} of ${flag("-i")}.`)',
    'failed write-failed',
    /Error: lost a temporary file of a.json\. Check/,
  ],
  ['writes nothing', PROFILE, 'fs.rmSync(output); process.exit()', 'failed write-failed', /wrote no result/],
  [
    'cuts its result off',
    PROFILE,
    'text = JSON.stringify(profile).slice(0, -9)',
    'failed write-failed',
    /no complete profile/,
  ],
  ['writes other JSON', PROFILE, 'profile = {}', 'failed write-failed', /no complete profile/],
  ['drops a thread', PROFILE, 'profile.threads.pop()', 'failed write-failed', /samples into 0/],
  [
    'does nothing',
    PROFILE,
    DOES_NOTHING,
    'unsymbolicated symbols-missing',
    /added no symbols, although they were found for primes/,
  ],
  [
    'does nothing to a new format',
    FUTURE,
    DOES_NOTHING,
    'failed unsupported-format',
    /999.*added no symbols/,
  ],
  [
    'cuts a new format off',
    FUTURE,
    `${WRITES_FUTURE}; text = JSON.stringify(profile).slice(0, -9)`,
    'failed unsupported-format',
    /cut off/,
  ],
])('if the engine %s, the original stays', async (_, input, fault, verdict, message) => {
  const dir = tempDir({ 'a.json': input });
  const { stderr } = await runProfsym(['run', dir, ...SYMBOLS, ...engineFlag(fault)]);
  expect(verdictsIn(dir)).toEqual({ 'a.json': verdict });
  expect(stderr).toMatch(message);
  expect([filesIn(dir), textOf(read(dir, 'a.json'))]).toEqual([['a.json'], input]);
});

import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { profsym, ROOT } from '../../../support/cli';
import { serve } from '../../../support/loopback';
import { tempDir } from '../../../support/temp';
import {
  checkOutAction,
  METADATA,
  RUNTIME_TOKEN,
  runStep,
  startResultsService,
  unzip,
  URL_SIGNATURE,
} from './github';

const PROFILE = readFileSync(path.join(ROOT, 'example/profiles/profile_primes.json.gz'));
const SYMBOLS = path.join(ROOT, 'example/symbols');
const textOf = (...file) => `${gunzipSync(readFileSync(path.join(...file)))}`;
const named = (step, name) => step.commands.filter((command) => command.name === name);

const namesIn = async (artifact) => Object.keys(await unzip(artifact)).sort();

let action;
beforeAll(() => (action = checkOutAction()));

test('symbolicates from a bare checkout, with outputs, a summary and source paths for this commit', async () => {
  const workspace = tempDir({ 'profiles/a.json.gz': PROFILE });
  cpSync(path.join(ROOT, 'example/primes.c'), path.join(workspace, 'primes.c'));
  const job = {
    workspace,
    inputs: { path: 'profiles', symbols: SYMBOLS, out: 'out' },
    env: { GITHUB_REPOSITORY: 'owner/app', GITHUB_SHA: 'c0ffee' },
  };
  const step = await runStep(action, 'main', job);

  expect(step).toMatchObject({ code: 0, stderr: '', commands: [] });
  expect(Object.keys(step.outputs).sort()).toEqual(Object.keys(METADATA.outputs).sort());
  expect(step.outputs).toMatchObject({
    results: path.join(workspace, 'out'),
    profiles: '1',
    symbolicated: '1',
    errors: '0',
  });
  expect(existsSync(step.outputs.report) && existsSync(step.outputs['html-report'])).toBe(true);
  expect(textOf(workspace, 'out/a.json.gz')).toContain('"count_primes');
  expect(textOf(workspace, 'out/a.json.gz')).toContain('git:github.com/owner/app:primes.c:c0ffee');
  expect(step.summary).toMatch(/<code>a\.json\.gz<\/code>.*Good to use.*<code>\w*prime\w*<\/code> [\d.]+%/);
  expect(await runStep(action, 'post', { ...job, state: step.state })).toMatchObject({
    code: 0,
    stdout: '',
    summary: '',
  });
});

test.each([
  ['error', 0],
  ['warning', 1],
])('missing symbols are annotated, and with fail-on: %s the step exits with %d', async (failOn, code) => {
  const workspace = tempDir({ 'profiles/a.json.gz': PROFILE });
  const step = await runStep(action, 'main', { workspace, inputs: { path: 'profiles', 'fail-on': failOn } });
  expect(step).toMatchObject({ code, outputs: { warnings: '1', symbolicated: '0' } });
  expect(step.commands).toEqual([
    { name: 'warning', message: expect.stringMatching(/^a\.json\.gz: .*primes/) },
  ]);
  expect(step.summary).toContain('<code>primes</code> missing');
});

test('many faults stay within ten annotations of each kind', async () => {
  const files = Array.from({ length: 12 }, (_, n) => [
    [`profile_cut${n}.json.gz`, PROFILE.subarray(0, 900)],
    [`profile_raw${n}.json.gz`, PROFILE],
  ]);
  const step = await runStep(action, 'main', {
    workspace: tempDir(Object.fromEntries(files.flat())),
    inputs: { path: '.' },
  });
  expect(step).toMatchObject({ code: 1, outputs: { failed: '12', warnings: '12' } });
  expect([named(step, 'error').length, named(step, 'warning').length]).toEqual([10, 10]);
});

test("a library's name stays text in the log and the summary", async () => {
  const name = 'Vec<T>|\n::set-output name=x::y\n##[error]z';
  const profile = JSON.parse(gunzipSync(PROFILE));
  for (const library of profile.libs) library.name = library.debugName = name;
  const step = await runStep(action, 'main', {
    workspace: tempDir({ 'a.json': JSON.stringify(profile) }),
    inputs: { path: '.' },
  });
  expect(step.commands).toEqual([{ name: 'warning', message: expect.stringContaining('Vec<T>') }]);
  expect(step.stdout).not.toContain('##[');
  expect(step.summary).toContain('Vec&lt;T&gt;');
  expect(step.summary).not.toContain('Vec<T>');
});

test.each(['/symbols', '/symbols.zip'])(
  'no token reaches a log, the summary or a result, with %s',
  async (route) => {
    const server = await serve((_, response) => response.writeHead(403).end());
    const service = await startResultsService();
    const workspace = tempDir({ 'profiles/a.json.gz': PROFILE });
    const symbols = `${server.replace('//', '//user:url-password@')}${route}?token=url-token`;
    const inputs = {
      path: 'profiles',
      symbols,
      out: 'out',
      'upload-as': 'results',
      'source-rev': 'c0ffee',
      'source-repo': 'https://x:repo-token@github.com/o/r',
    };
    const step = await runStep(action, 'main', { workspace, inputs, env: service.env });
    const written = step.outputs.report
      ? [
          readFileSync(step.outputs.report),
          readFileSync(step.outputs['html-report']),
          textOf(workspace, 'out/a.json.gz'),
        ]
      : [];
    const everything = [step.stdout, step.stderr, step.summary, ...written].join();
    expect(everything).toContain(`${server}${route}`);
    for (const secret of ['url-password', 'url-token', 'repo-token', RUNTIME_TOKEN, URL_SIGNATURE]) {
      expect(everything).not.toContain(secret);
    }
  },
);

test.each([
  [{}, 'The input path is missing'],
  [{ path: 'profiles', when: 'post', jobs: 'many' }, "The input jobs's value"],
])('%j fails the step with one annotation', async (inputs, message) => {
  const step = await runStep(action, 'main', { workspace: tempDir(), inputs });
  expect(step).toMatchObject({ code: 1, stderr: '', state: {} });
  expect(step.commands).toEqual([{ name: 'error', message: expect.stringContaining(message) }]);
});

test.each([
  ['success', 'error', 0],
  ['failure', 'warning', 0],
  ['success', 'warning', 1],
])(
  'folders that were never made are warnings: after a %s, fail-on: %s exits with %d',
  async (status, failOn, code) => {
    const inputs = { path: 'profiles', symbols: 'build', 'job-status': status, 'fail-on': failOn };
    const step = await runStep(action, 'main', { workspace: tempDir(), inputs });
    expect(step).toMatchObject({ code, outputs: { profiles: '0' } });
    expect(step.commands).toEqual([
      { name: 'warning', message: expect.stringContaining('build') },
      { name: 'warning', message: expect.stringContaining('profiles') },
    ]);
  },
);

test.each([
  ['r/*/p.json.gz\n!r/old', ['a/p.json.gz', 'b[1]/p.json.gz']],
  ['r/**\n!**/q.*\n!r/b[1]', ['a/p.json.gz', 'old/p.json.gz']],
  ['# A remark.\nr/../r/a/*', ['p.json.gz', 'q.json.gz']],
  ['r/b[1]\nabsent', ['p.json.gz']],
])('the path %j takes %j, and passes over a log that matches', async (lines, expected) => {
  const names = ['a/p', 'a/q', 'b[1]/p', 'old/p'].map((name) => [`r/${name}.json.gz`, PROFILE]);
  const workspace = tempDir({ ...Object.fromEntries(names), 'r/a/test.log': 'passed' });
  const step = await runStep(action, 'main', {
    workspace,
    inputs: { path: lines, symbols: SYMBOLS, out: 'out' },
  });
  expect(step.code).toBe(0);
  expect(JSON.parse(readFileSync(step.outputs.report, 'utf8')).profiles.map(({ output }) => output)).toEqual(
    expected,
  );
});

describe('placed before the tests', () => {
  test('takes the profiles written since, with symbols built since, and uploads only the results', async () => {
    const service = await startResultsService();
    const workspace = tempDir({ 'old.json.gz': PROFILE, '.git/config': 'a token' });
    const job = {
      workspace,
      env: service.env,
      inputs: { when: 'post', path: '.', symbols: 'build', 'upload-as': 'results' },
    };
    const main = await runStep(action, 'main', job);
    expect(main).toMatchObject({ code: 0, summary: '', commands: [] });

    cpSync(SYMBOLS, path.join(workspace, 'build'), { recursive: true });
    writeFileSync(path.join(workspace, 'new.json.gz'), PROFILE);
    const post = await runStep(action, 'post', { ...job, state: main.state });
    expect(post).toMatchObject({ code: 0, commands: [], summary: expect.stringContaining('new.json.gz') });
    expect(textOf(workspace, 'new.json.gz')).toContain('"count_primes');
    expect(readFileSync(path.join(workspace, 'old.json.gz'))).toEqual(PROFILE);

    expect(await namesIn(service.artifacts.get('results'))).toEqual([
      'new.json.gz',
      'profsym-report.html',
      'profsym-report.json',
    ]);
    expect(METADATA.runs['post-if']).toBe('always()');
  });

  test('adds no failure to a job that stopped before it built or profiled anything', async () => {
    const job = { workspace: tempDir(), inputs: { when: 'post', path: 'profiles', symbols: 'build' } };
    const { state } = await runStep(action, 'main', job);
    const post = await runStep(action, 'post', { ...job, state });
    expect(post).toMatchObject({ code: 0, summary: expect.stringContaining('No profiles were found') });
  });
});

test('results in several folders are all uploaded', async () => {
  const { env, artifacts } = await startResultsService();
  const workspace = tempDir({ 'a/1.json.gz': PROFILE, 'b c/2.json.gz': PROFILE });
  const inputs = { path: 'a\nb c', symbols: SYMBOLS, 'upload-as': 'results' };
  expect(await runStep(action, 'main', { workspace, inputs, env })).toMatchObject({ code: 0 });
  expect(await namesIn(artifacts.get('results'))).toEqual([
    'a/1.json.gz',
    'a/profsym-report.html',
    'a/profsym-report.json',
    'b c/2.json.gz',
  ]);
});

test("a matrix's artifacts, unpacked into one folder, merge into a report that names a missing shard", async () => {
  const { env, artifacts } = await startResultsService();
  const workspace = () => tempDir(Object.fromEntries([1, 2, 3].map((n) => [`raw/${n}.json.gz`, PROFILE])));
  const downloaded = {};
  for (const shard of [1, 3]) {
    const inputs = { path: 'raw', symbols: SYMBOLS, out: 'out', shard: `${shard}/3`, 'upload-as': shard };
    await runStep(action, 'main', { workspace: workspace(), inputs, env });
    for (const [name, bytes] of Object.entries(await unzip(artifacts.get(`${shard}`)))) {
      expect(downloaded).not.toHaveProperty([name]);
      downloaded[name] = bytes;
    }
  }

  const dir = tempDir(downloaded);
  const file = path.join(dir, 'profsym-report.json');
  expect((await profsym(['report', 'merge', '--report', file, dir])).stderr).toContain('2/3');
  const { profiles } = JSON.parse(readFileSync(file, 'utf8'));
  expect(profiles.map(({ output }) => textOf(dir, output).includes('"count_primes'))).toEqual([true, true]);
});

test('an upload that is refused fails the step, and the summary is still written', async () => {
  const service = await startResultsService();
  service.artifacts.set('taken', '');
  const inputs = { path: '.', symbols: SYMBOLS, 'upload-as': 'taken' };
  const step = await runStep(action, 'main', {
    workspace: tempDir({ 'a.json.gz': PROFILE }),
    inputs,
    env: service.env,
  });
  expect(step).toMatchObject({ code: 1, summary: expect.stringContaining('Good to use') });
  expect(step.commands).toEqual([
    { name: 'error', message: expect.stringMatching(/taken.*already exists.*a name of its own/) },
  ]);
});

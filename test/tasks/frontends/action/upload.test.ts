import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { artifactNames } from '../../../../tasks/frontends/action/artifact-names';
import { unpack } from '../../../../tasks/report/pack';
import { ROOT } from '../../../support/cli';
import { linuxTest } from '../../../support/platforms';
import { tempDir } from '../../../support/temp';
import { checkOutAction, runStep, startResultsService, unzip, zipOf } from './github';

const PROFILE = readFileSync(path.join(ROOT, 'example/profiles/profile_primes.json.gz'));
const RUN = { GITHUB_SERVER_URL: 'https://github.com', GITHUB_REPOSITORY: 'owner/app', GITHUB_RUN_ID: '9' };
const REPORTS = ['profsym-report.html', 'profsym-report.json'];

let action;
beforeAll(() => (action = checkOutAction()));

async function upload(files, inputs = {}, env = {}) {
  const service = await startResultsService();
  const step = await runStep(action, 'main', {
    workspace: tempDir(files),
    inputs: { path: '.', symbols: path.join(ROOT, 'example/symbols'), 'upload-as': 'results', ...inputs },
    env: { ...service.env, ...RUN, ...env },
  });
  const zip = service.artifacts.get('results');
  return { ...step, ...service, files: zip && (await unzip(zip)) };
}

linuxTest('names that GitHub refuses are changed, and the uploaded report leads to each', async () => {
  const names = ['a:b.json.gz', 'a%3Ab.json.gz', 'why?/"*<>|\\\n.json.gz'];
  const step = await upload(Object.fromEntries(names.map((name) => [name, PROFILE])));
  expect(step).toMatchObject({ code: 0, commands: [] });
  const { profiles } = JSON.parse(step.files['profsym-report.json']);
  expect(Object.fromEntries(profiles.map(({ input, output }) => [input, output]))).toEqual({
    [names[0]]: 'a%253Ab.json.gz',
    [names[1]]: names[1],
    [names[2]]: 'why%3F/%22%2A%3C%3E%7C%5C%0A.json.gz',
  });
  expect(Object.keys(step.files).sort()).toEqual(
    [...profiles.map(({ output }) => output), ...REPORTS].sort(),
  );
  const cards = [...`${step.files['profsym-report.html']}`.matchAll(/id="block-card-\d+">([^<]*)/g)];
  const linked = cards.map(([, packed]) => unpack(packed)).join();
  for (const { output } of profiles) expect(linked).toContain(`"${output}"`);
  const onDisk = JSON.parse(readFileSync(step.outputs.report, 'utf8')).profiles;
  expect(onDisk.map(({ output }) => output).sort()).toEqual(names.sort());
});

test('no two files get one name, and none that is refused', () => {
  const name = fc.string({ unit: fc.constantFrom(':', '?', '%3A', '%253A', '%', 'a'), maxLength: 3 });
  fc.assert(
    fc.property(fc.uniqueArray(name), (names) => {
      const changed = [...artifactNames(names).values()];
      return new Set(changed).size === names.length && !/[:?]/.test(changed.join(''));
    }),
    { seed: 1 },
  );
});

describe('raw captures', () => {
  const raw = (magic) => `${magic}${'\0'.repeat(100)}TOKEN=secret`;
  const files = async () => ({
    'perf.data': raw('PERFILE2'),
    'profile_perf.gz': gzipSync(raw('PERFILE2')),
    'profile_jit.dump': raw('DTiJ'),
    'profile_cut.zip': (await zipOf({ 'perf.data': raw('PERFILE2') })).subarray(0, 70),
    'all.zip': await zipOf({
      'a.json.gz': PROFILE,
      'notes.txt': 'notes',
      'perf.data': raw('PERFILE2'),
      'perf.data.old/data.0': 'TOKEN=secret',
      'jit-1.dump': raw('DTiJ'),
      'inner.zip': await zipOf({ 'jit-2.dump': raw('DTiJ') }),
    }),
  });
  // Whatever becomes of their import, and with no tool to fetch.
  const env = { PROFSYM_SAMPLY: process.execPath };

  test('stay out of the upload, also from inside a zip', async () => {
    const step = await upload(await files(), {}, env);
    expect(Object.keys(step.files).sort()).toEqual(['all.zip', ...REPORTS]);
    expect(Object.keys(await unzip(step.files['all.zip']))).toEqual(['a.json.gz', 'notes.txt']);
    expect(step.stdout).toContain('Not uploaded: all.zip/jit-1.dump');
  });

  test('go in when asked for', async () => {
    const step = await upload(await files(), { 'keep-captures': true, out: 'out' }, env);
    expect(`${step.files['perf.data']}`).toContain('secret');
    expect(await unzip(step.files['all.zip'])).toHaveProperty(['perf.data']);
  });
});

test('the page goes up unzipped, and the summary links to it', async () => {
  const step = await upload({ 'a.json.gz': PROFILE }, { 'upload-page': true });
  const url = 'https://github.com/owner/app/actions/runs/9/artifacts';
  expect(step).toMatchObject({ code: 0, outputs: { 'results-url': `${url}/1`, 'page-url': `${url}/2` } });
  expect(step.types.get('results.html')).toBe('text/html');
  expect(step.artifacts.get('results.html')).toEqual(readFileSync(step.outputs['html-report']));
  expect(step.summary).toContain(`<a href="${url}/2"><b>Open the report.</b></a>`);
});

test('Enterprise Server is told what to do instead, and keeps its summary and outputs', async () => {
  const step = await upload({ 'a.json.gz': PROFILE }, {}, { GITHUB_SERVER_URL: 'https://git.corp.example' });
  expect(step).toMatchObject({
    code: 1,
    outputs: { symbolicated: '1' },
    summary: expect.stringContaining('Good to use'),
  });
  expect(step.commands).toEqual([
    { name: 'error', message: expect.stringMatching(/Enterprise Server.*upload-artifact@v3/) },
  ]);
});

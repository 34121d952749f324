// A pull request, from the push that makes its base to the comment.
import { readFileSync } from 'node:fs';
import { runsOf } from '../../../support/benchmark-runs';
import { linuxTest } from '../../../support/platforms';
import { tempDir } from '../../../support/temp';
import { checkOutAction, runStep, startResultsService, TOKEN, unzip, URL_SIGNATURE } from './github';
import { BASE, startApi } from './github-api';

let action;
beforeAll(() => (action = checkOutAction()));

async function job(github, files, inputs) {
  const service = await startResultsService();
  const step = await runStep(action, 'main', {
    workspace: tempDir(files),
    inputs: {
      path: 'profiles',
      'upload-as': 'profiles',
      'compare-with': 'artifact',
      comment: true,
      ...inputs,
    },
    env: { ...service.env, ...github.env },
  });
  for (const secret of [TOKEN, URL_SIGNATURE]) expect(step.stdout + step.summary).not.toContain(secret);
  return { ...step, ...service };
}

linuxTest('the first run is a note; the next names the culprit; a fix updates the comment', async () => {
  const github = await startApi();
  const runs = (hashMs) => runsOf('profiles', hashMs, 'a:b.json');
  const first = await job(github, runs(100), { 'fail-on-regression': true });
  expect(first).toMatchObject({ code: 0, outputs: { verdict: '', regressions: '0' } });
  expect(first.commands).toEqual([
    { name: 'notice', message: expect.stringContaining('Nothing was compared') },
  ]);

  github.addRun(first.artifacts.get('profiles'));
  const slow = await job(github, runs(180), { 'upload-page': true });
  expect(slow).toMatchObject({
    code: 0,
    commands: [{ name: 'warning', message: expect.stringContaining('hash') }],
    outputs: { verdict: 'slower', regressions: '1', culprit: 'hash', 'base-commit': BASE },
  });
  expect(slow.summary).toMatch(
    /^<h3>❌ profsym: slower\. <code>hash<\/code> takes (7[5-9]|8[0-5])\S* ms more in <code>a:b\.json/,
  );
  expect(slow.summary).toContain(`<a href="${slow.outputs['diff-page-url']}"><b>Open the comparison`);
  expect(slow.artifacts.get('profiles-diff.html')).toEqual(readFileSync(slow.outputs['diff-html-report']));
  expect(github.comments).toMatchObject([{ body: expect.stringContaining(slow.summary) }]);
  // None of the base's profiles, which the next comparison would count as runs.
  expect(Object.keys(await unzip(slow.artifacts.get('profiles'))).sort()).toEqual([
    ...['profsym-diff.html', 'profsym-diff.json', 'profsym-report.html', 'profsym-report.json'],
    ...[1, 2, 3, 4, 5].map((run) => `run-${run}/a%3Ab.json`),
  ]);

  const fixed = await job(github, runs(101), { 'fail-on-regression': true });
  expect(fixed).toMatchObject({ code: 0, commands: [], outputs: { verdict: 'unchanged', culprit: '' } });
  expect(github.comments).toMatchObject([{ body: expect.stringContaining('profsym: unchanged') }]);
});

test("a fork's run compares with a folder, and fails on the regression but not on its token", async () => {
  const github = Object.assign(await startApi(), { forbidden: /^POST issues/ });
  const inputs = { path: '.', 'compare-with': 'base', 'fail-on-regression': true };
  const step = await job(github, { ...runsOf('base', 100), ...runsOf('new', 180) }, inputs);
  expect(step).toMatchObject({ code: 1, outputs: { culprit: 'hash', 'comment-url': '' } });
  expect(step.commands.map(({ name }) => name)).toEqual(['error', 'notice']);
  const [{ runs }] = JSON.parse(readFileSync(step.outputs['diff-report'], 'utf8')).comparisons;
  expect([runs.base.length, runs.new.length]).toEqual([5, 5]);
});

test.each([
  [{}, 'does not exist'],
  [{ 'base/log.txt': '' }, 'the base has no profile'],
])('a base folder with %j is a note', async (files, note) => {
  const step = await job(
    await startApi(),
    { ...files, ...runsOf('profiles', 100) },
    { 'compare-with': 'base' },
  );
  expect(step).toMatchObject({
    code: 0,
    summary: expect.stringContaining(note),
    commands: [{ name: 'notice' }],
  });
});

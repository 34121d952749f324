import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { Api } from '../../../../tasks/frontends/action/api';
import { fetchBase } from '../../../../tasks/frontends/action/fetch-base';
import { serve } from '../../../support/loopback';
import { tempDir } from '../../../support/temp';
import { TOKEN, zipOf } from './github';
import { BASE, HEAD, startApi } from './github-api';

const OTHER = 'e'.repeat(40);
let zip;
beforeAll(async () => (zip = await zipOf({ 'run-1/a%3Ab.json': 'base' })));

function fetchFrom({ env }, more = {}) {
  const context = { env: { ...env, RUNNER_TEMP: tempDir(), ...more }, signal: new AbortController().signal };
  return fetchBase('profiles', ['/new/run-2/a:b.json'], new Api(context.env, TOKEN), context);
}

test("unpacks the base commit's artifact under its files' own names, and shows the token only to the API", async () => {
  const github = await startApi();
  const runId = github.addRun(zip);
  github.addRun(undefined);
  github.addRun(zip, { head_sha: OTHER });
  github.addRun(zip, {}, { name: 'logs' });
  const base = await fetchFrom(github);
  expect(base).toMatchObject({ commit: BASE, runId });
  expect(readFileSync(path.join(base.dir, 'run-1/a:b.json'), 'utf8')).toBe('base');
  expect(readdirSync(path.dirname(base.dir))).toHaveLength(1);
  expect(github.storageRequests.map(({ authorization }) => authorization)).toEqual([undefined]);
});

test.each([
  { event: 'pull_request', head_repository: { id: 2 } },
  { event: 'push', head_repository: { id: 2 } },
  { event: 'push', head_repository: null },
  { event: 'pull_request' },
  { event: 'pull_request_target' },
  { event: 'workflow_run' },
  { event: 'issue_comment' },
])('a run with %j is never the base', async (run) => {
  const github = await startApi();
  github.addRun(zip, run);
  expect(await fetchFrom(github)).toMatch(/^no run of the base commit bbbbbbb/);
  expect(github.storageRequests).toEqual([]);
});

test("finds its run behind a hundred of a fork's, and prefers this workflow's", async () => {
  const github = await startApi();
  const runId = github.addRun(zip, { path: '.github/workflows/bench.yml' });
  github.addRun(zip, { path: '.github/workflows/nightly.yml' });
  for (let n = 0; n < 120; n++) github.addRun(zip, { event: 'pull_request', head_repository: { id: 2 } });
  expect(await fetchFrom(github)).toMatchObject({ runId });
});

test("the base is the commit that was merged with, or the event's where that can't be read", async () => {
  const github = await startApi();
  github.addRun(zip);
  github.addRun(zip, { head_sha: OTHER });
  github.parents = [OTHER, HEAD];
  expect(await fetchFrom(github)).toMatchObject({ commit: OTHER });
  github.forbidden = /git\/commits/;
  expect(await fetchFrom(github)).toMatchObject({ commit: BASE });
});

test.each([
  [{ before: BASE }, { commit: BASE }],
  [{ merge_group: { base_sha: BASE } }, { commit: BASE }],
  [{ before: '0'.repeat(40) }, expect.stringContaining('has no base commit')],
  [{ schedule: '0 0 * * *' }, expect.stringContaining('has no base commit')],
])('the event %j gives %j', async (event, expected) => {
  const github = await startApi(event);
  github.addRun(zip);
  expect({ base: await fetchFrom(github) }).toMatchObject({ base: expected });
});

test.each([
  [{ expired: true }, 'has expired'],
  [{ gone: true }, 'has expired'],
  [{ digest: 'sha256:00' }, 'its digest is wrong'],
  [{ zip: 'no zip', digest: null }, 'is damaged: its list of entries is missing'],
])('an artifact with %j is a note', async (artifact, note) => {
  const github = await startApi();
  github.addRun(zip, {}, artifact);
  expect(await fetchFrom(github)).toContain(note);
});

test('so are a missing permission, and an API that is down', async () => {
  const github = await startApi();
  github.forbidden = /actions/;
  expect(await fetchFrom(github)).toContain('needs the permission actions: read');
  const down = await serve((request) => request.socket.destroy());
  expect(await fetchFrom(github, { GITHUB_API_URL: down })).toContain('could not be reached');
});

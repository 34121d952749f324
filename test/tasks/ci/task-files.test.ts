import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { runsOf } from '../../support/benchmark-runs';
import { profsym } from '../../support/cli';
import { tempDir } from '../../support/temp';
import { startCluster } from '../../taskcluster/cluster';
import { zipOf } from '../frontends/action/github';

const [BASE, NEW] = ['b', 'n'].map((letter) => letter.repeat(22));

let cluster;
beforeAll(async () => {
  cluster = await startCluster();
  const listed = runsOf('.', 180);
  const profiles = Object.keys(listed)
    .map((name) => path.posix.normalize(name))
    .map((name) => ({
      ...{ input: name, output: name, status: 'symbolicated', findings: [], libraries: [] },
    }));
  const artifacts = {
    ...runsOf(`${BASE}/public/test_info`, 100),
    [`${BASE}/public/logs/live.log`]: 'a log',
    [`${BASE}/private/runs.zip`]: await zipOf(runsOf('runs', 100)),
    ...runsOf(`${NEW}/public/build`, 180),
    // No report lists these.
    ...runsOf(`${NEW}/public/build/stray`, 180),
    [`${NEW}/public/build/profsym-report.json`]: JSON.stringify({
      version: 1,
      toolchain: {},
      profiles,
      skipped: [],
    }),
  };
  for (const [name, content] of Object.entries(artifacts)) cluster.artifacts.set(name, content);
  cluster.index.set('app.latest', BASE);
});

async function diffWith(base) {
  const cwd = tempDir();
  const env = { TASKCLUSTER_ROOT_URL: cluster.rootUrl, TASKCLUSTER_PROXY_URL: cluster.proxyUrl };
  return {
    cwd,
    ...(await profsym(['diff', '--base', base, '--new', `task:${NEW}`, '--report=d.json'], { cwd, env })),
  };
}

test.each([
  ['index:app.latest', ['base-1', 'new-1']],
  [`task:${BASE}/public/test_info`, ['base-1', 'new-1']],
  ['index:app.latest/private/runs.zip', ['new-1']],
])('the base may be %s, and the page gets copies of %j', async (base, copies) => {
  const { code, cwd } = await diffWith(base);
  expect(code).toBe(0);
  const [{ verdict, functions, runs }] = JSON.parse(
    readFileSync(path.join(cwd, 'd.json'), 'utf8'),
  ).comparisons;
  expect([verdict, functions[0].name, runs.base.length, runs.new.length]).toEqual(['slower', 'hash', 5, 5]);
  expect(readdirSync(path.join(cwd, 'd-profiles'))).toEqual(copies);
});

test.each([
  ['index:app.nothing', 'it was never made, or has expired'],
  [`task:${BASE}/public/absent/`, 'it has nothing in public/absent/'],
])('%s is named, with the cause', async (base, cause) => {
  expect(await diffWith(base)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(`${base}: ${cause}`),
  });
});

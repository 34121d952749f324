import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import { profsym, ROOT } from '../../support/cli';
import { tempDir } from '../../support/temp';
import { startCluster } from '../../taskcluster/cluster';

const BUILD = 'fN1SbArXTPSVFNUvaOlinQ';
const PROFILE = readFileSync(path.join(ROOT, 'example/profiles/profile_primes.json.gz'));

let cluster;
beforeAll(async () => {
  const symbols = path.join(ROOT, 'example/symbols');
  const name = `primes/${readdirSync(path.join(symbols, 'primes'))[0]}/primes.sym`;
  const zip = new ZipFile();
  zip.addFile(path.join(symbols, name), name);
  zip.end();
  const bytes = await buffer(zip.outputStream);
  cluster = await startCluster();
  cluster.artifacts.set(`${BUILD}/public/build/target.crashreporter-symbols.zip`, bytes);
  cluster.artifacts.set(`${BUILD}/private/my symbols.zip`, bytes);
  cluster.index.set('app.v2.latest.linux', BUILD);
});

async function runWith(source, env) {
  const dir = tempDir({ 'profile_a.json.gz': PROFILE });
  const task = { TASKCLUSTER_ROOT_URL: cluster.rootUrl, TASKCLUSTER_PROXY_URL: cluster.proxyUrl, ...env };
  const result = await profsym(['run', dir, '--symbols', source], { env: task });
  return { ...result, report: () => readFileSync(path.join(dir, 'profsym-report.json'), 'utf8') };
}

test.each([
  `task:${BUILD}`,
  'index:app.v2.latest.linux',
  `task:${BUILD}/private/my symbols.zip`,
  'index:app.v2.latest.linux/private/my symbols.zip',
])('symbols come from %s', async (source) => {
  const { code, report } = await runWith(source);
  expect(code).toBe(0);
  expect(JSON.parse(report()).profiles[0].status).toBe('symbolicated');
  expect(report()).not.toContain('bewit');
});

test('an index path that names no task is named, with the answer', async () => {
  const { stderr } = await runWith('index:app.v2.nothing');
  expect(stderr).toMatch(/app\.v2\.nothing.*404/);
});

test.each([
  ['task:short', {}, 'names no task'],
  [`task:${BUILD}`, { TASKCLUSTER_ROOT_URL: '', TASKCLUSTER_PROXY_URL: '' }, 'set TASKCLUSTER_ROOT_URL'],
  [`task:${BUILD}/private/a.zip`, { TASKCLUSTER_PROXY_URL: '' }, 'queue:get-artifact:private/a.zip'],
])('%s with %j is wrong usage', async (source, env, message) => {
  expect(await runWith(source, env)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

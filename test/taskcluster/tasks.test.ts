// Runs the generated graph's Linux tasks, from the toolchains to the merge.
import { createHash } from 'node:crypto';
import { chmodSync, cpSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { create } from 'tar';
import { describeOnLinux } from '../support/platforms';
import { publishTools, quickPins } from '../tasks/frontends/action/quick-pins';
import { copyProject } from '../package/project-copy';
import { ROOT } from '../support/cli';
import { serve } from '../support/loopback';
import { tempDir } from '../support/temp';
import { startCluster } from './cluster';
import { commandOf, generateGraph, installTaskgraph } from './taskgraph';
import { idOf, runTask } from './worker';

// These build tools and bundles, which takes minutes on a busy machine.
jest.setTimeout(600_000);

/** Stands in for nodejs.org's archive. Its `npm ci` skips the registry, and does what `prepare` needs to. */
async function nodeRelease() {
  const scripts = {
    'node-v0/bin/node': `#!/bin/sh\necho "started by the fetched Node" >&2\nexec "${process.execPath}" "$@"\n`,
    'node-v0/bin/npm': `#!/bin/sh\n[ -d dist ] || exec node --import tsx scripts/bundle.ts\n`,
  };
  const cwd = tempDir(scripts);
  for (const name of Object.keys(scripts)) chmodSync(path.join(cwd, name), 0o755);
  return create({ cwd, gzip: true }, ['node-v0']).concat();
}

describeOnLinux("on Linux, the graph's tasks", () => {
  let worker, pins, graph;
  const run = (label, command) => {
    const definition = structuredClone(graph[label]);
    if (command) definition.task.payload.command.splice(-1, 1, command);
    return runTask(definition, worker);
  };
  const succeed = async (...args) => {
    const result = await run(...args);
    if (result.code !== 0) throw new Error(result.log);
    return result;
  };
  const reportOf = ({ artifacts }) => JSON.parse(artifacts['profsym-report.json']);
  const makeTools = async () => {
    graph = await generateGraph(worker.checkout, { 'pins.json': readFileSync(pins, 'utf8') });
    for (const name of ['profsym', 'symbolicator', 'linux-x64-samply']) await succeed(`toolchain-${name}`);
  };

  beforeAll(async () => {
    installTaskgraph();
    const release = await nodeRelease();
    const env = { NODEJS_ORG_MIRROR: await serve((_, response) => response.end(release)) };
    worker = { cluster: await startCluster(), checkout: copyProject(), env };
    symlinkSync(path.join(ROOT, 'node_modules'), path.join(worker.checkout, 'node_modules'));
    cpSync(path.join(ROOT, 'example/primes.c'), path.join(worker.checkout, 'primes.c'));
    pins = quickPins();
    graph = await generateGraph(worker.checkout);
    await succeed('toolchain-linux-x64-node', createHash('sha256').update(release).digest('hex'));
    await succeed('build-example');
    await makeTools();
  });

  test('refuse a Node that is not the pinned one', async () => {
    expect(await run('toolchain-darwin-x64-node')).toEqual({
      code: 1,
      log: expect.stringContaining('FAILED'),
      artifacts: {},
    });
  });

  test('symbolicate with no flag, and report tools that no pin covers as unpinned', async () => {
    const task = await succeed('test-linux-x64');
    expect(task.log).toContain('started by the fetched Node');
    expect(Object.keys(task.artifacts).sort()).toEqual([
      'profile_primes.json.gz',
      'profsym-report.html',
      'profsym-report.json',
    ]);
    const profile = `${gunzipSync(task.artifacts['profile_primes.json.gz'])}`;
    expect(profile).toContain('"count_primes');
    expect(profile).toMatch(/git:github\.com\/OWNER\/profsym:primes\.c:[0-9a-f]{40}/);

    const { toolchain, artifactUrl } = reportOf(task);
    // The fetched samply is not of the module's recipe, so the wrapper's module looks up the names.
    expect(toolchain).toMatchObject({
      symbolicator: { origin: 'pre-fetched', pinned: false },
      'samply-wasm': { origin: 'package', pinned: true },
    });
    const served = await fetch(`${artifactUrl}/profile_primes.json.gz`);
    expect(`${gunzipSync(await served.arrayBuffer())}`).toBe(profile);
  });

  test("keep a failed test's code, and leave every result under a name that Treeherder links", async () => {
    const harness =
      'mkdir -p $UPLOAD_DIR && gunzip <example/profiles/profile_primes.json.gz >$UPLOAD_DIR/cpu.json; exit 3';
    const { code, artifacts } = await run('test-linux-x64', harness);
    expect(code).toBe(3);
    expect(`${artifacts['profile_cpu.json']}`).toContain('"count_primes');
    expect(artifacts['cpu.json']).toEqual(artifacts['profile_cpu.json']);
  });

  test('split a batch into chunks, and merge their reports', async () => {
    for (const chunk of [1, 2, 3]) await succeed(`symbolicate-batch-${chunk}`);
    const { profiles, artifactUrl } = reportOf(await succeed('merge-batch'));
    expect(profiles).toMatchObject([{ status: 'symbolicated' }]);
    expect((await fetch(`${artifactUrl}/${profiles[0].output}`)).status).toBe(200);
  });

  test('name a chunk that left no report, and merge the rest', async () => {
    worker.cluster.artifacts.delete(`${idOf('symbolicate-batch-2')}/public/build/profsym-report-2-of-3.json`);
    const merge = await run('merge-batch');
    expect(merge).toMatchObject({ code: 1, log: expect.stringContaining('Missing shard 2/3') });
    expect(reportOf(merge).missingShards).toEqual({ indexes: [2], count: 3 });
  });

  test("compare a test's profiles with those that the index has for the base", async () => {
    await succeed('test-linux-x64');
    const base = commandOf(graph['compare-linux-x64']).find((word) => `${word}`.startsWith('index:'));
    // The parameters stand for a push, whose route has its own revision in place of the base's.
    const anyRevision = (text) => text.replace(/^index[:.]/, '').replace(/revision\.\w*/, '');
    expect(graph['test-linux-x64'].task.routes.map(anyRevision)).toContain(anyRevision(base));
    worker.cluster.index.set(base.slice('index:'.length), idOf('test-linux-x64'));
    const { artifacts } = await succeed('compare-linux-x64');
    expect(JSON.parse(artifacts['profsym-diff.json']).comparisons).toMatchObject([
      { name: 'profile_primes.json.gz' },
    ]);
  });

  test('pass published tools on so that they match their pins', async () => {
    await publishTools(pins);
    await makeTools();
    const { symbolicator } = reportOf(await succeed('test-linux-x64')).toolchain;
    expect(symbolicator).toMatchObject({ origin: 'pre-fetched', pinned: true });
    const fetch = 'node $MOZ_FETCHES_DIR/profsym/dist/cli.js toolchain fetch samply --require-pinned';
    expect((await succeed('test-linux-x64', fetch)).log).toContain('/fetches/samply/samply\n');
  });
});

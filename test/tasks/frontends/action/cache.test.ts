import { readFileSync } from 'node:fs';
import { serve } from '../../../support/loopback';
import { describeOnLinux, linuxTest } from '../../../support/platforms';
import { tempDir } from '../../../support/temp';
import { buildProgram, recordProgram } from '../../perf/recording';
import { checkOutAction, runStep, serviceEnv, startResultsService, URL_SIGNATURE } from './github';
import { publishTools, quickPins } from './quick-pins';

// These build tools and bundles, which takes minutes on a busy machine.
jest.setTimeout(600_000);

let action, program, capture;
beforeAll(() => {
  action = checkOutAction();
  // Only a capture needs a native samply.
  program = buildProgram();
  capture = recordProgram(program);
});

/** One job on a new runner, whose store is empty. It must succeed, whatever the cache does. */
async function job(env, inputs) {
  const step = await runStep(action, 'main', {
    workspace: tempDir({ 'perf.data': capture }),
    inputs: { path: '.', symbols: program, ...inputs },
    env: { ...env, PROFSYM_SAMPLY: '' },
  });
  expect(step).toMatchObject({ code: 0, outputs: { symbolicated: '1' } });
  expect(step.stdout).not.toContain(URL_SIGNATURE);
  const { samply, symbolicator } = JSON.parse(readFileSync(step.outputs.report, 'utf8')).toolchain;
  return { ...step, origins: [samply.origin, symbolicator.origin] };
}

describeOnLinux('published tools', () => {
  let inputs, downloads, service, cold;
  beforeAll(async () => {
    inputs = { pins: quickPins(), 'require-pinned': true };
    ({ downloads } = await publishTools(inputs.pins));
    service = await startResultsService();
    cold = await job(service.env, inputs);
  });

  test('cold: are downloaded, and saved by platform and pin digest', () => {
    expect(cold).toMatchObject({ origins: ['download', 'download'], commands: [] });
    const platform = `${process.platform}-${process.arch}`;
    const { sha256 } = JSON.parse(readFileSync(inputs.pins, 'utf8')).tools.samply.archives[platform];
    expect([...service.caches.keys()].sort()).toEqual([
      expect.stringMatching(`samply.*${platform}-${sha256.slice(0, 16)}`),
      expect.stringContaining('symbolicator'),
    ]);
  });

  test('warm: come from the cache alone', async () => {
    downloads.length = 0;
    expect(await job(service.env, inputs)).toMatchObject({ origins: ['ci-cache', 'ci-cache'], commands: [] });
    expect(downloads).toEqual([]);
  });

  test('corrupt: are fetched again, once, whether an entry is cut off or holds other files', async () => {
    const [samply, symbolicator] = [...service.caches.keys()].sort();
    const sound = service.caches.get(symbolicator);
    service.caches.set(samply, sound).set(symbolicator, sound.subarray(0, 500));
    const step = await job(service.env, inputs);
    expect(step.origins).toEqual(['download', 'download']);
    expect(step.commands).toEqual(
      Array(2).fill({ name: 'warning', message: expect.stringContaining('corrupt') }),
    );
    expect(await job(service.env, inputs)).toMatchObject({ origins: ['ci-cache', 'ci-cache'], commands: [] });
  });

  test.each([
    ['drops every connection', (request) => request.socket.destroy()],
    ['refuses the token', (_, response) => response.writeHead(403).end('{"msg":"no"}')],
  ])('down: are downloaded with no annotation when the cache %s', async (_, handler) => {
    const step = await job(serviceEnv(await serve(handler)), inputs);
    expect(step).toMatchObject({ origins: ['download', 'download'], commands: [] });
    expect(step.stdout.match(/Going on without GitHub's cache/g)).toHaveLength(1);
  });
});

linuxTest('a samply that had to be built is built once', async () => {
  const { env, caches } = await startResultsService();
  const pins = quickPins();
  await job(env, { pins });
  expect([...caches.keys()]).toEqual([expect.stringContaining('samply')]);
  expect((await job(env, { pins, 'no-build': true })).commands).toEqual([]);
});

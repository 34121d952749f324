import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { describeOnPosix } from '../../../support/platforms';
import { until } from '../../../support/runs';
import { tempDir } from '../../../support/temp';
import { numberedId, symText } from '../../symbols/support';
import { faultySamply, script, startService } from '../support';

const NAMES = ['good', 'bad', 'also-good'];
const functions = ['f0', 'f1', 'f2', 'f3'];
const ADDRESSES = functions.map((_, i) => 0x1000 + 16 * i);
const RESOLVED = { status: 'resolved', frames: functions.map((name, i) => [`${name} x.c:${i + 1}`]) };
const symbols = tempDir(
  Object.fromEntries(NAMES.map((name, i) => [name, symText({ id: numberedId(i), name, functions })])),
);

async function start(samply, env) {
  const service = await startService([symbols], { samply, env });
  const askFor = (name) =>
    service.ask({ debugName: name, breakpadId: numberedId(NAMES.indexOf(name)) }, ADDRESSES);
  return { ...service, askFor, askAll: () => Promise.all(NAMES.map(askFor)) };
}

describeOnPosix('on Unix, with a script in place of samply', () => {
  test('one samply serves the batch, in a clean environment, and is gone after it', async () => {
    const { samply, starts, survivors } = faultySamply('() => undefined');
    const hostile = { DEBUGINFOD_URLS: 'x', SAMPLY_USE_DEBUGINFOD: '1', HTTP_PROXY: 'x', GITHUB_TOKEN: 'x' };
    const service = await start(samply, hostile);
    expect(await service.askAll()).toMatchObject([RESOLVED, RESOLVED, RESOLVED]);
    await service.close();
    expect(starts()).toHaveLength(1);
    expect(Object.keys(starts()[0].env).filter((name) => name in hostile)).toEqual([]);
    expect(survivors()).toEqual([]);
  });

  test.each(['die', 'garbage', 'error'])('one "%s" costs a restart, and no answer', async (fault) => {
    const { samply, starts, survivors } = faultySamply(`({ start }) => start === 1 && '${fault}'`);
    const service = await start(samply);
    expect(await service.askAll()).toMatchObject([RESOLVED, RESOLVED, RESOLVED]);
    await service.close();
    expect([starts().length, survivors()]).toEqual([2, []]);
  });

  test('a request that is too large is split until it passes', async () => {
    const { samply } = faultySamply(`({ addresses }) => addresses.length > 1 && 'die'`);
    expect(await (await start(samply)).askFor('bad')).toMatchObject(RESOLVED);
  });

  test('a samply that takes one address and then dies is restarted until all are answered', async () => {
    const { samply } = faultySamply(`({ addresses, count }) => (addresses.length > 1 || count > 1) && 'die'`);
    expect(await (await start(samply)).askFor('bad')).toMatchObject(RESOLVED);
  });

  test.each([
    ['die', 'exited with code 3'],
    ['garbage', 'samply failed: its reply is no JSON'],
    ['hang', 'no answer in'],
  ])('a library that always makes samply "%s" is given up, and the rest is served', async (fault, cause) => {
    const { samply, starts, survivors } = faultySamply(
      `({ name, addresses }) => name === 'bad' && addresses.includes(0x1000) && '${fault}'`,
    );
    const service = await start(samply, fault === 'hang' && { PROFSYM_SAMPLY_TIMEOUT: '4' });
    const failed = {
      status: 'unreachable',
      frames: undefined,
      serverFailure: expect.stringContaining(cause),
    };
    expect(await service.askAll()).toMatchObject([RESOLVED, failed, RESOLVED]);

    const count = starts().length;
    expect(await service.askAll()).toMatchObject([RESOLVED, failed, RESOLVED]);
    await service.close();
    expect([starts().length, survivors()]).toEqual([count, []]);
    expect(service.context.warnings).toEqual([expect.stringContaining('Gave up on bad')]);
  });

  test('a samply that fails every request is given up once, not for each library', async () => {
    const { samply, starts } = faultySamply(`() => 'garbage'`);
    const answers = await (await start(samply)).askAll();
    for (const answer of answers) expect(answer.serverFailure).toContain('fails every request');
    expect(starts().length).toBeLessThanOrEqual(5);
  });

  test.each([
    [`console.error('bad flag'); process.exit(2)`, 'exited with code 2: bad flag'],
    [`process.on('SIGTERM', () => {}); setInterval(() => {}, 1000)`, 'was not ready after'],
  ])('a samply that never gets ready is a failure with its cause: %s', async (source, cause) => {
    const service = await start(script(source), cause.includes('ready') && { PROFSYM_SAMPLY_TIMEOUT: '0.3' });
    expect((await service.askFor('good')).serverFailure).toContain(cause);
  });

  test('an abort ends a request that hangs, and samply with it', async () => {
    const mark = path.join(tempDir(), 'hangs');
    const { samply, survivors } = faultySamply(
      `({ name }) => name === 'bad' && (fs.writeFileSync(${JSON.stringify(mark)}, ''), 'hang')`,
    );
    const service = await start(samply);
    await service.askFor('good');
    const outcome = service.askFor('bad').catch((error) => error.name);
    await until(() => existsSync(mark));
    service.context.controller.abort();
    expect(await outcome).toBe('AbortError');
    await service.close();
    expect([survivors(), readdirSync(service.temp), service.context.warnings]).toEqual([[], [], []]);
  });
});

import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import * as api from '../../dist';
import { ROOT, testEnv } from '../support/cli';
import { tempDir } from '../support/temp';

const PROFILE = readFileSync(path.join(ROOT, 'example/profiles/profile_primes.json.gz'));
const symbols = [path.join(ROOT, 'example/symbols')];
const context = { env: testEnv(), log: { info() {}, warn() {} } };

test('the API is these few names', () => {
  expect(Object.keys(api).sort()).toEqual([
    'ToolchainError',
    'UsageError',
    'check',
    'diff',
    'run',
    'takeSnapshot',
  ]);
});

test("a harness symbolicates what its test wrote, and is left with no handler of profsym's", async () => {
  const handlers = () => ['SIGINT', 'SIGTERM', 'exit'].map((event) => process.listenerCount(event));
  const before = handlers();
  const paths = [tempDir({ 'old.json.gz': PROFILE })];
  const since = api.takeSnapshot(paths);
  writeFileSync(path.join(paths[0], 'new.json.gz'), PROFILE);

  const { report, exitCode } = await api.run({ paths, symbols, since }, context);
  expect(report.profiles).toMatchObject([{ input: 'new.json.gz', status: 'symbolicated' }]);
  expect(exitCode).toBe(0);
  expect(await api.check({ paths, failOn: 'warning' }, context)).toMatchObject({ exitCode: 1 });
  expect(handlers()).toEqual(before);
});

test('a run that cannot start, or is aborted, rejects', async () => {
  await expect(api.run({}, context)).rejects.toBeInstanceOf(api.UsageError);
  const paths = [tempDir({ 'a.json.gz': PROFILE })];
  await expect(api.run({ paths, pins: 'absent.json' }, context)).rejects.toBeInstanceOf(api.ToolchainError);
  const reason = new Error('enough');
  await expect(api.run({ paths }, { ...context, signal: AbortSignal.abort(reason) })).rejects.toBe(reason);
});

test.each([
  [{ paths: 'profiles' }, 'paths'],
  [{ symbol: ['build'] }, 'symbol'],
  [{ failOn: 'always' }, 'failOn'],
  [{ jobs: 0 }, 'jobs'],
  [{ shard: { index: 3, count: 2 } }, 'shard'],
  [{ thresholds: { noSymbol: 80 } }, 'thresholds.noSymbol'],
])('%j, which the command line would refuse, is refused', async (options, name) => {
  const error = await api.run({ paths: [tempDir()], ...options }, context).catch((error) => error);
  expect(error).toMatchObject({ name: 'UsageError', message: expect.stringContaining(name) });
});

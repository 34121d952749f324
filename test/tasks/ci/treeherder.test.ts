import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { nameForTreeherder } from '../../../tasks/ci/treeherder';
import { tempDir } from '../../support/temp';

async function nameResults(dir, outputs, env, status = 'symbolicated') {
  const warn = jest.fn();
  const report = { profiles: outputs.map((output) => ({ output, status })) };
  await nameForTreeherder(report, dir, { env: { MOZ_UPLOAD_DIR: dir, ...env }, log: { warn } });
  return { names: readdirSync(dir).sort(), warnings: warn.mock.calls.flat() };
}

test.each(['TASK_ID', 'MOZ_AUTOMATION', 'MOZ_FETCHES_DIR'])(
  'where %s marks a task, each result has a name that is linked',
  async (variable) => {
    const dir = tempDir({ cpu: '', 'runs.zip': '', 'profile_a.json': '' });
    const outputs = ['cpu', 'runs.zip', 'runs.zip', 'profile_a.json'];
    expect(await nameResults(dir, outputs, { [variable]: '1' })).toEqual({
      names: ['cpu', 'profile_a.json', 'profile_cpu.json', 'profile_runs.zip', 'runs.zip'],
      warnings: [],
    });
  },
);

test.each([
  ['outside a task', {}, 'symbolicated'],
  ['outside the upload folder', { TASK_ID: '1', MOZ_UPLOAD_DIR: 'elsewhere' }, 'symbolicated'],
  ['of a profile that failed', { TASK_ID: '1' }, 'failed'],
])('no copy is made %s', async (_, env, status) => {
  expect((await nameResults(tempDir({ 'a.json': '' }), ['a.json'], env, status)).names).toEqual(['a.json']);
});

test('a file that has the name already is kept', async () => {
  const dir = tempDir({ 'a.json': 'result', 'profile_a.json': 'other' });
  const { warnings } = await nameResults(dir, ['a.json'], { TASK_ID: '1' });
  expect(warnings).toEqual([expect.stringContaining('Treeherder will not link a.json')]);
  expect(readFileSync(path.join(dir, 'profile_a.json'), 'utf8')).toBe('other');
});

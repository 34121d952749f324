import path from 'node:path';
import { PROFILE, reportIn, runProfsym } from '../../support/runs';
import { tempDir } from '../../support/temp';

test('no profile at all is a warning that says where we looked, and an empty shard is none', async () => {
  const [empty, one] = [tempDir({ 'log.txt': 'x' }), tempDir({ 'p.json': PROFILE })];
  const { code, stderr } = await runProfsym(['run', empty, '--fail-on', 'warning']);
  expect([code, reportIn(empty).noProfiles]).toEqual([1, { searched: [empty], files: 1 }]);
  expect(stderr).toContain(`warning: No profile was found in ${empty}, where 1 file was looked at.`);
  const merge = ['report', 'merge', '--report', path.join(tempDir(), 'all.json'), '--fail-on', 'warning'];
  expect((await runProfsym([...merge, path.join(empty, 'profsym-report.json')])).code).toBe(1);
  expect((await runProfsym(['check', empty])).code).toBe(0);

  const shard = await runProfsym(['run', one, '--shard', '2/2', '--fail-on', 'warning']);
  expect([shard.code, shard.stderr.includes('warning')]).toEqual([0, false]);
});

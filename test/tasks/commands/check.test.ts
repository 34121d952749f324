import { readdirSync } from 'node:fs';
import path from 'node:path';
import { PROFILE, read, reportIn, runProfsym, SYMBOLS, verdictsIn, zipOf } from '../../support/runs';
import { tempDir } from '../../support/temp';

const NO_SAMPLY = { env: { PROFSYM_SAMPLY: '', PROFSYM_HOME: tempDir() } };

test('it gives the findings, needs no samply, and writes nothing unasked', async () => {
  const dir = tempDir({ 'a.json': PROFILE, 'b.zip': await zipOf({ 'b.json': PROFILE }) });
  const { code, stderr } = await runProfsym(['check', dir, '--no-build'], NO_SAMPLY);
  expect(code).toBe(0);
  expect(stderr).toContain('warning: symbols-missing: a.json, b.zip/b.json');
  expect(readdirSync(dir)).toEqual(['a.json', 'b.zip']);
  expect(read(dir, 'a.json').toString()).toBe(PROFILE);
  expect((await runProfsym(['check', dir, '--fail-on', 'warning'])).code).toBe(1);
});

test("it agrees with run about run's results, and fails on an unreadable profile", async () => {
  const [dir, out] = [tempDir({ 'a.json': PROFILE, 'profile_cut.json': '{"meta"' }), tempDir()];
  await runProfsym(['run', dir, ...SYMBOLS]);
  expect((await runProfsym(['check', dir, '--report', path.join(out, 'new/r.json')])).code).toBe(1);
  expect(verdictsIn(out, 'new/r.json')).toEqual(verdictsIn(dir));
  expect(reportIn(out, 'new/r.json').profiles[0].quality).toEqual(reportIn(dir).profiles[0].quality);
});

test('thresholds can be set', async () => {
  const file = path.join(tempDir({ 'a.json': PROFILE }), 'a.json');
  const thresholds = [
    '--thresholds',
    'no-symbol=1,unresolved-leaf=100%',
    '--thresholds',
    'unresolvedProgram=1',
  ];
  expect((await runProfsym(['check', file, '--fail-on', 'warning', ...thresholds])).code).toBe(0);
});

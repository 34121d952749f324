import { chmodSync, existsSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { posixTest } from '../../support/platforms';
import { filesIn, PROFILE, read, reportIn, runProfsym, SYMBOLS, zipOf } from '../../support/runs';
import { tempDir } from '../../support/temp';

const modeOf = (...parts) => statSync(path.join(...parts)).mode & 0o777;

describe('a private input', () => {
  posixTest(
    'stays private in --out, in the report and in a merged one, also over an earlier result',
    async () => {
      const files = {
        'a.json': PROFILE,
        'b.zip': await zipOf({ 'c.json': PROFILE }),
        'profile_bad.json': '{',
      };
      const [dir, out] = [
        tempDir({ ...files, 'open.json': PROFILE }),
        tempDir({ 'profile_bad.json': 'old' }),
      ];
      for (const name of Object.keys(files)) chmodSync(path.join(dir, name), 0o600);
      await runProfsym(['run', dir, '--out', out, '--gzip', ...SYMBOLS]);
      await runProfsym(['report', 'merge', '--report', path.join(out, 'all.json'), out]);

      const modes = [...filesIn(out), 'profsym-report.json', 'profsym-report.html'].map((name) => [
        name,
        modeOf(out, name),
      ]);
      expect(modes.filter(([, mode]) => mode !== 0o600)).toEqual([
        ['open.json.gz', modeOf(dir, 'open.json')],
      ]);
      expect(modes).toHaveLength(8);
    },
  );

  posixTest('that its group may read keeps that', async () => {
    const [dir, out] = [tempDir({ 'a.json': PROFILE }), tempDir()];
    chmodSync(path.join(dir, 'a.json'), 0o640);
    await runProfsym(['run', dir, '--out', out, ...SYMBOLS]);
    expect(modeOf(out, 'a.json') & 0o047).toBe(0o040);
  });
});

describe.each([
  ['run', ['run', 'in', ...SYMBOLS]],
  ['check', ['check', 'in']],
  ['report merge', ['report', 'merge', 'in']],
])('--report of %s', (_, command) => {
  async function workspace(files) {
    const cwd = tempDir({ 'in/a.json': PROFILE, ...files });
    await runProfsym(['run', 'in', ...SYMBOLS], { cwd });
    return cwd;
  }

  test.each([
    ['results.json', 'results.html'],
    ['results.html', 'results.json'],
  ])('%s does not replace a stranger %s', async (named, other) => {
    const cwd = await workspace({ [other]: 'mine' });
    const { code, stderr } = await runProfsym([...command, '--report', named], { cwd });
    expect([code, String(read(cwd, other)), existsSync(path.join(cwd, named))]).toEqual([2, 'mine', false]);
    expect(stderr).toContain(`would also replace ${other}`);
  });

  test('may name the page, and replaces its own earlier files', async () => {
    const cwd = await workspace();
    for (const named of ['r.html', 'r.json', 'r.html']) {
      expect((await runProfsym([...command, '--report', named], { cwd })).code).toBe(0);
    }
    expect(String(read(cwd, 'r.html'))).toMatch(/^<!doctype html>/);
    expect(reportIn(cwd, 'r.json').profiles).toHaveLength(1);
  });
});

test("--artifact-url's secrets reach no report and no log, nor a merge of a report that has them", async () => {
  const [cwd, url] = [tempDir({ 'a.json': PROFILE }), 'https://user:HUSH1@host.example/job/?sig=HUSH2#HUSH3'];
  const { stderr } = await runProfsym(['run', '.', '--artifact-url', url, ...SYMBOLS], { cwd });
  expect(reportIn(cwd).artifactUrl).toBe('https://host.example/job/');

  const { profiles, ...report } = reportIn(cwd);
  const old = { ...report, artifactUrl: url, profiles: [{ ...profiles[0], artifactUrl: url }] };
  writeFileSync(path.join(cwd, 'old.json'), JSON.stringify(old));
  await runProfsym(['report', 'merge', '--report', 'new.json', 'old.json'], { cwd });
  const written = ['profsym-report.json', 'profsym-report.html', 'new.json', 'new.html'];
  expect([stderr, ...written.map((name) => read(cwd, name))].join()).not.toContain('HUSH');
});

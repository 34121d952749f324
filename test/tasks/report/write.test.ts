import { mkdirSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { writeReport } from '../../../tasks/report/write';
import { tempDir } from '../../support/temp';
import { HIGHLIGHTS, profileOf, readJson, reportOf } from './reports';

const DRAWN = profileOf('line\nbreak', [], {
  highlights: { ...HIGHLIGHTS, libraries: [{ path: '/home/me/app' }] },
});

test.each([
  ['r.json', ['r.html', 'r.json']],
  ['report', ['report', 'report.html']],
])('writes %s and its page, in a new folder', async (name, files) => {
  const dir = path.join(tempDir(), 'new');
  await writeReport(reportOf([]), path.join(dir, name));
  expect(readdirSync(dir).sort()).toEqual(files);
  expect(readJson(path.join(dir, name))).toEqual(reportOf([]));
});

test("has what the page is drawn from, without the paths of the job's machine", async () => {
  const file = path.join(tempDir(), 'r.json');
  await writeReport(reportOf([DRAWN, DRAWN]), file);
  expect(readJson(file).profiles).toEqual(Array(2).fill({ ...DRAWN, highlights: HIGHLIGHTS }));
});

test('the verdicts are written even if the page cannot be, and nothing is left behind', async () => {
  const dir = tempDir();
  mkdirSync(path.join(dir, 'r.html/in-the-way'), { recursive: true });
  await expect(writeReport(reportOf([profileOf('p')]), path.join(dir, 'r.json'))).rejects.toThrow();
  expect(readJson(path.join(dir, 'r.json')).profiles).toHaveLength(1);
  expect(readdirSync(dir).sort()).toEqual(['r.html', 'r.json']);
});

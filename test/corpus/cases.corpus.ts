// The reference material's hard cases, built and recorded here. Their README gives the right results.
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { codesOf, read, reportIn, runProfsym, textOf } from '../support/runs';
import { tempDir } from '../support/temp';
import { SHARED } from './corpus';

const dir = tempDir();

async function runCase(name) {
  execFileSync('bash', [path.join(SHARED, 'cases/make.sh'), dir, name], { stdio: 'pipe' });
  const [profiles, symbols, out] = ['profiles', 'symbols', 'out'].map((part) => path.join(dir, name, part));
  await runProfsym(['run', profiles, '--symbols', symbols, '--out', out, '--lookups', 'embedded']);
  const [profile] = reportIn(out).profiles;
  const { hottest } = profile.highlights;
  const strings = JSON.parse(textOf(read(out, profile.output))).shared.stringArray;
  return { profile, hottest, names: hottest.map((each) => each.name), strings };
}

test.each([
  'underscore',
  'split-dwarf5',
  'moved-dwo',
  'debug-and-dwp',
  'dwz-absolute',
  'no-id-debuglink',
  'long-build-id',
  'switch-events',
  'per-thread',
])('%s has _work, with mix inlined, above work', async (name) => {
  const { profile, hottest, names } = await runCase(name);
  expect(names.slice(0, 2)).toEqual(['_work', 'work']);
  expect(hottest[0].inlined.map((each) => each.name)).toContain('mix');
  expect(codesOf(profile)).toEqual([]);
});

test.each([
  ['overloads', ['over(long)', 'over(double)'], 'over'],
  ['non-pie', ['_work', 'work'], 'mix'],
  ['stripped-neighbour', [], 'exported_before'],
  ['stripped-go', ['main.churn'], 'EntryPoint'],
  ['asm-label', ['hot'], 'before'],
  ['dead-dwarf', ['live'], 'dead'],
  ['twin-ids', ['second'], 'first'],
  ['no-id-rebuilt', [], 'compute'],
])('%s has %j, and never %s', async (name, right, wrong) => {
  const { names, strings } = await runCase(name);
  expect(names).toEqual(expect.arrayContaining(right));
  expect(strings).not.toContain(wrong);
});

test('plt has tiny@plt, and no warning', async () => {
  const { names, profile } = await runCase('plt');
  expect([names.includes('tiny@plt'), codesOf(profile)]).toEqual([true, []]);
});

test('main-exits has early above late', async () => {
  expect((await runCase('main-exits')).names.slice(0, 2)).toEqual(['early', 'late']);
});

test("replaced warns, and gives beta none of alpha's time", async () => {
  const { profile, hottest } = await runCase('replaced');
  expect(codesOf(profile)).toContain('symbols-missing');
  expect(hottest.find(({ name }) => name === 'beta').share).toBeLessThan(0.4);
});

test('two-events has the time in compute, and the faults in touch_pages', async () => {
  await runCase('two-events');
  const { profiles } = reportIn(path.join(dir, 'two-events/out'));
  expect(profiles.map(({ event, highlights }) => [event, highlights.hottest[0].name])).toEqual([
    ['cpu-clock', 'compute'],
    ['page-faults', 'touch_pages'],
  ]);
});

import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { joinReports } from '../../../tasks/report/join';
import { profsym } from '../../support/cli';
import { tempDir } from '../../support/temp';
import { HIGHLIGHTS, profileOf, readJson, reportOf, SAMPLY, schemaErrors } from '../report/reports';

const shard = (index, count, profiles = [profileOf(`p${index}.json`)], more = {}) =>
  reportOf(profiles, { shard: { index, count }, ...more });

/** Merges `files` (name to report or text) into all.json. */
async function merge(files, args = Object.keys(files)) {
  const texts = Object.entries(files).map(([name, it]) => [
    name,
    typeof it === 'string' ? it : JSON.stringify(it),
  ]);
  const cwd = tempDir(Object.fromEntries(texts));
  const result = await profsym(['report', 'merge', '--report', 'all.json', ...args], { cwd });
  if (!existsSync(path.join(cwd, 'all.html'))) return result;
  const report = readJson(path.join(cwd, 'all.json'));
  expect(schemaErrors(report)).toEqual([]);
  const inputs = report.profiles.map(({ input }) => input);
  return { ...result, report, inputs, page: readFileSync(path.join(cwd, 'all.html'), 'utf8') };
}

test('shards in any order give the report of one run, and a page with their hottest functions', async () => {
  const skipped = [{ input: 'notes.json', reason: 'it has no threads' }];
  const { code, report, page } = await merge({
    'b.json': shard(2, 2, [profileOf('a.json', [], { highlights: HIGHLIGHTS })], { skipped }),
    'a.json': shard(1, 2, [profileOf('z.json', ['unreadable'])], { skipped }),
  });
  expect(code).toBe(0);
  expect(report).toEqual(
    reportOf([profileOf('a.json', [], { highlights: HIGHLIGHTS }), profileOf('z.json', ['unreadable'])], {
      skipped,
    }),
  );
  expect(page).toContain('parse.c:12');
});

test('names each missing shard on the console, in the report and on the page', async () => {
  const { code, stderr, report, page, inputs } = await merge({
    'a.json': shard(1, 4),
    'c.json': shard(3, 4),
  });
  expect(code).toBe(1);
  expect(inputs).toEqual(['p1.json', 'p3.json']);
  expect(report.missingShards).toEqual({ indexes: [2, 4], count: 4 });
  for (const text of [stderr, page]) expect(text).toMatch(/Missing shard 2\/4[^]*Missing shard 4\/4/);
});

test('a late shard completes an earlier merge, in place', async () => {
  const { report } = await merge({
    'a.json': shard(1, 2, [profileOf('p1.json', [], { highlights: HIGHLIGHTS })]),
  });
  const late = await merge({ 'all.json': report, 'b.json': shard(2, 2) });
  expect(late).toMatchObject({ code: 0, inputs: ['p1.json', 'p2.json'] });
  expect(late.report.missingShards).toBeUndefined();
  expect(late.page).toContain('parse.c:12');
});

test('merging again over the earlier result keeps none of its stale verdicts', async () => {
  const stale = reportOf([profileOf('p1.json', ['server-failed'])]);
  const { report } = await merge({ 'all.json': stale, 'a.json': shard(1, 1) });
  expect(report.profiles).toEqual([profileOf('p1.json')]);
});

test('of a shard given twice, the last is taken', async () => {
  const first = shard(1, 1, [profileOf('p1.json', ['server-failed'])]);
  const { code, stderr, report } = await merge({ 'try1.json': first, 'try2.json': shard(1, 1) });
  expect(code).toBe(0);
  expect(report.profiles).toEqual([profileOf('p1.json')]);
  expect(stderr).toContain('Shard 1/1 is given twice: taking try2.json, not try1.json');
});

test('a duplicate does not stand in for a missing shard', async () => {
  const { code, report } = await merge({ 'a.json': shard(1, 2), 'copy.json': shard(1, 2) });
  expect([code, report.missingShards.indexes]).toEqual([1, [2]]);
});

test('namesakes count once if equal, and are all kept if not', async () => {
  const { report, page } = await merge({
    'linux.json': reportOf([profileOf('same.json'), profileOf('other.json')]),
    'mac.json': reportOf([profileOf('same.json'), profileOf('other.json', ['empty'])]),
  });
  expect(report.profiles.map(({ input, mergedFrom }) => [input, mergedFrom])).toEqual([
    ['other.json', 'linux.json'],
    ['other.json', 'mac.json'],
    ['same.json', undefined],
  ]);
  expect(page).toContain('other.json (mac.json)');
});

test('each profile keeps the address of its own task', async () => {
  const at = (index) => shard(index, 2, undefined, { artifactUrl: `https://ci.example/task${index}` });
  const { report, page } = await merge({ 'a.json': at(1), 'b.json': at(2) });
  expect(report.artifactUrl).toBeUndefined();
  expect(page).toContain('href="https://ci.example/task1/p1.json"');
  expect(page).toContain('href="https://ci.example/task2/p2.json"');
});

test('lists both versions of a tool in which the shards differ', async () => {
  const newer = { ...SAMPLY, version: '0.14.0' };
  const { stderr, report } = await merge({
    'a.json': shard(1, 3),
    'b.json': shard(2, 3, undefined, { toolchain: { samply: newer } }),
    'c.json': shard(3, 3, undefined, { toolchain: { samply: { ...SAMPLY, origin: 'store' } } }),
  });
  expect(report.toolchain).toEqual({ samply: SAMPLY, 'samply (2)': newer });
  expect(stderr).toContain('b.json was made with samply 0.14.0, others with 0.13.1');
});

test.each([
  ['cut off', JSON.stringify(shard(2, 2)).slice(0, 50), 'it is cut off, or is not JSON'],
  ['other JSON', 'null', 'it is not a profsym report'],
  ['newer', { ...shard(2, 2), version: 2 }, 'it has version 2 and this profsym reads version 1'],
  ['damaged', shard(2, 2, [{ ...profileOf('x'), findings: 7 }]), 'it is damaged at profiles.0.findings'],
  ['beyond its count', shard(3, 2), 'it is damaged at shard.index'],
  ['absent', undefined, 'it does not exist'],
])('a report that is %s is named, and the rest are joined', async (_, bad, reason) => {
  const files = { 'a.json': shard(1, 2), ...(bad && { 'b.json': bad }) };
  const { code, stderr, page, inputs } = await merge(files, ['a.json', 'b.json']);
  expect([code, inputs]).toEqual([1, ['p1.json']]);
  for (const text of [stderr, page]) {
    expect(text).toContain(`The report b.json is left out: ${reason}`);
    expect(text).toContain('Missing shard 2/2');
  }
});

test.each([
  [
    { 'a.json': shard(1, 2), 'b.json': shard(2, 3) },
    'a.json is from a batch of 2 shards, but b.json from one of 3',
  ],
  [{ 'a.json': '{' }, 'There is nothing to merge. a.json: it is cut off'],
])('refuses, and writes nothing: %#', async (files, message) => {
  const { code, stderr, report } = await merge(files);
  expect([code, report]).toEqual([2, undefined]);
  expect(stderr).toContain(message);
});

test('finds the reports in a folder of downloaded artifacts, and can fail on their findings', async () => {
  const files = {
    'got/one/profsym-report.json': shard(1, 2, [profileOf('p1.json', ['empty'])]),
    'got/one/p1.json': '{}',
    'got/two/profsym-report-2-of-2.json': shard(2, 2),
  };
  expect(await merge(files, ['got'])).toMatchObject({ code: 0, inputs: ['p1.json', 'p2.json'] });
  expect((await merge(files, ['got', '--fail-on', 'warning'])).code).toBe(1);
});

test('any shards of any split give exactly their profiles, and name the rest', () => {
  const owners = fc.array(fc.integer({ min: 1, max: 5 }), { maxLength: 20 });
  const given = fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 1 });
  const property = fc.property(owners, given, (owners, given) => {
    const ownedBy = (indexes) =>
      owners.flatMap((owner, n) => (indexes.includes(owner) ? [profileOf(`p${100 + n}`)] : []));
    const parts = given.map((index, n) => ({ file: `r${n}`, report: shard(index, 5, ownedBy([index])) }));
    const { profiles, missingShards } = joinReports(parts, { info() {}, warn() {} });
    expect(profiles).toEqual(ownedBy(given));
    expect(missingShards?.indexes ?? []).toEqual([1, 2, 3, 4, 5].filter((index) => !given.includes(index)));
  });
  fc.assert(property, { seed: 1 });
});

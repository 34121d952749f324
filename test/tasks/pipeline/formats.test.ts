import path from 'node:path';
import { json } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { decodeJslb, encodeJslb } from '../../support/jslb';
import { serve } from '../../support/loopback';
import { geckoProfile, geckoThread } from '../../support/profiles';
import {
  filesIn,
  isGzip,
  PROFILE,
  read,
  reportIn,
  runProfsym,
  SYMBOLS,
  unzip,
  verdictsIn,
  withMeta,
  zipOf,
} from '../../support/runs';
import { tempDir } from '../../support/temp';

const JSLB = encodeJslb(JSON.parse(PROFILE));
const hasSymbols = (bytes) => decodeJslb(bytes).shared.stringArray.includes('is_prime');

test('JSLB stays JSLB: plain, compressed and in a zip', async () => {
  const zip = await zipOf({ 'a.jslb': JSLB, 'b.jslb.gz': gzipSync(JSLB) });
  const dir = tempDir({ 'one.jslb': JSLB, 'two.jslb.gz': gzipSync(JSLB), 'more.zip': zip });
  expect(await runProfsym(['run', dir, ...SYMBOLS])).toMatchObject({ code: 0 });
  expect(Object.values(verdictsIn(dir))).toEqual(Array(4).fill('symbolicated'));
  const entries = await unzip(path.join(dir, 'more.zip'));
  const results = [read(dir, 'one.jslb'), read(dir, 'two.jslb.gz'), entries['a.jslb'], entries['b.jslb.gz']];
  expect(results.map(hasSymbols)).toEqual([true, true, true, true]);
  expect(results.map(isGzip)).toEqual([false, true, false, true]);
});

test('JSLB from deeper in an archive gives JSLB beside it', async () => {
  const dir = tempDir({ 'outer.zip': await zipOf({ 'inner.zip': await zipOf({ 'a.jslb': JSLB }) }) });
  await runProfsym(['run', dir, ...SYMBOLS]);
  const [{ output }] = reportIn(dir).profiles;
  expect(output).toMatch(/\.jslb\.gz$/);
  expect(hasSymbols(read(dir, output))).toBe(true);
});

test('an old profile with names is listed as not judged, and reaches --out', async () => {
  const old = withMeta({ preprocessedProfileVersion: 24, symbolicated: true });
  const [dir, out] = [tempDir({ 'profile_old.json': old }), tempDir()];
  const { code, stderr } = await runProfsym(['run', dir, '--out', out, '--fail-on', 'warning']);
  expect([code, verdictsIn(out)]).toEqual([0, { 'profile_old.json': 'symbolicated not-judged' }]);
  expect(stderr).toContain('not judged');
  expect(read(out, 'profile_old.json').toString()).toBe(old);
});

describe('where the result has no place for something', () => {
  const { libs, threads } = JSON.parse(PROFILE);
  const addresses = threads.flatMap(({ frameTable }) => frameTable.address).filter((address) => address > 0);
  const input = JSON.stringify(
    geckoProfile({
      libs: [{ ...libs[0], start: 0, end: 2 ** 20, offset: 0 }],
      threads: [geckoThread({ samples: addresses.map((address) => [`0x${address.toString(16)}`]) })],
      processes: [geckoProfile({ mine: 1 })],
    }),
  );
  const noteIn = (dir) =>
    reportIn(dir).profiles[0].findings.find(({ code }) => code === 'not-converted')?.message;

  test('a run in place keeps the original and says so, and the next run leaves it alone', async () => {
    const dir = tempDir({ 'profile_a.json': input });
    const files = ['profile_a.json', 'profsym-original-profile_a.json'];
    await runProfsym(['run', dir, ...SYMBOLS]);
    expect(noteIn(dir)).toMatch(/no place for processes\[\]\.mine.* as profsym-original-profile_a\.json\.$/);
    await runProfsym(['run', dir, ...SYMBOLS]);
    expect([filesIn(dir), Object.keys(verdictsIn(dir))]).toEqual([files, ['profile_a.json']]);
    expect(read(dir, files[1]).toString()).toBe(input);
  });

  test('with --out there is only the note', async () => {
    const [dir, out] = [tempDir({ 'profile_a.json': input }), tempDir()];
    await runProfsym(['run', dir, '--out', out, ...SYMBOLS]);
    expect(noteIn(out)).toMatch(/read the original\.$/);
    expect([filesIn(dir), filesIn(out)]).toEqual([['profile_a.json'], ['profile_a.json']]);
  });

  test('`symbolicate` keeps an input that it replaces, and never replaces an earlier copy', async () => {
    const dir = tempDir({ 'a.json': input, 'profsym-original-a.json': 'earlier' });
    const server = await serve((request, response) => {
      const answer = (job) => ({
        stacks: job.stacks.map((stack) => stack.map(() => ({}))),
        found_modules: {},
      });
      void json(request).then(({ jobs }) => response.end(JSON.stringify({ results: jobs.map(answer) })));
    });
    const file = path.join(dir, 'a.json');
    await runProfsym(['symbolicate', '--input', file, '--output', file, '--server', server]);
    expect(['', '2-'].map((count) => read(dir, `profsym-original-${count}a.json`).toString())).toEqual([
      'earlier',
      input,
    ]);
  });
});

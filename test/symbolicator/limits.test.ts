// Each of these files is small, and would end the process or fill the machine if it were read to its end.
import { gzipSync } from 'node:zlib';
import path from 'node:path';
import { JsonReader } from '../../symbolicator/json/reader';
import { geckoProfile, geckoThread } from '../support/profiles';
import { PROFILE, reportIn, runProfsym, SYMBOLS } from '../support/runs';
import { tempDir } from '../support/temp';
import { symbolicate } from './symbolicate';

/** A gzip file in which the string "@" gives way to `open`, `unit` some millions of times, and `close`. */
function bomb(change, open, unit, millions, close) {
  const profile = geckoProfile({ threads: [geckoThread({ samples: [['0x10110']] })] });
  change(profile, profile.threads[0]);
  const [before, after] = JSON.stringify(profile).split('"@"');
  const million = gzipSync(unit.repeat(1e6), { level: 1 });
  return Buffer.concat([gzipSync(before + open), ...Array(millions).fill(million), gzipSync(close + after)]);
}
const keys = (count, value) => Array.from({ length: count }, (_, i) => `"k${i}":${value}`).join();
const inMeta = (profile) => (profile.meta.odd = '@');

test.each([
  ['numbers in meta', [inMeta, '[', '0,', 200, '0]'], '1,000,000 values'],
  ["letters in a library's name", [(p) => (p.libs[0].name = '@'), '"', '<', 1, '"'], '8,192 characters'],
  ['objects among the pages', [(p) => (p.pages = '@'), '[', '{},', 3, '{}]'], '2,000,000 lists, objects'],
  ['threads', [(p) => (p.threads = '@'), '[', '{},', 100, '{}]'], '100,000 threads'],
  ['counters', [(p) => (p.counters = '@'), '[', '{},', 100, '{}]'], '100,000 threads'],
  ['keys', [(p) => (p.threads = '@'), `[{${keys(100_001, 0)}`, ' ', 0, '}]'], '100,000 different keys'],
  [
    "keys of a marker's payload",
    [(_, t) => (t.markers.data = '@'), `[[0,0,0,0,0,{${keys(100_001, 0)}`, ' ', 0, '}]]'],
    '100,000 different keys',
  ],
  [
    'empty rows of many columns',
    [(_, t) => (t.samples = '@'), `{"schema":{${keys(64, 0)}},"data":[`, '[],', 2, '[]]}'],
    '64,000,000 cells',
  ],
])('too many %s are refused by the limit', async (_, recipe, limit) => {
  const { findings } = await symbolicate(bomb(...recipe));
  expect(findings).toMatchObject([
    { code: 'unreadable', message: expect.stringContaining(`limit of ${limit}`) },
  ]);
  expect(findings[0].message).not.toContain('finished writing');
});

test('a huge name is cut in the report', async () => {
  const dir = tempDir({ 'profile_a.json.gz': bomb((_, t) => (t.name = '@'), '"', '<', 2, '"') });
  await runProfsym(['run', dir]);
  expect(reportIn(dir).profiles[0].quality.threads[0].name).toBe(`${'<'.repeat(16_384)}…`);
});

test('a capture ends at its limit, though its start lies on disk', () => {
  const numbers = Buffer.from('1,'.repeat(1000));
  let [given, stored] = [0, 0];
  const put = (bytes) => ({ fd: 0, position: (stored += bytes.length) });
  const reader = new JsonReader(() => (given++ === 0 ? Buffer.from('[') : numbers), { put, after: 10_000 });
  expect(() => reader.capture(['it', 2 ** 20], () => reader.skipValue())).toThrow('limit of 1 MiB');
  expect([stored > 1e6, reader.window.bytes.length < 50_000]).toEqual([true, true]);
});

test("a part that Node's heap can't hold spoils no other profile", async () => {
  const dir = tempDir({
    'profile_good.json': PROFILE,
    'profile_meta.json.gz': bomb(inMeta, '[', '0,', 192, '0]'),
    'profile_pages.json.gz': bomb((p) => (p.pages = '@'), '[', '0.5,', 15, '0]'),
  });
  const out = path.join(tempDir(), 'out');
  await runProfsym(['run', dir, '--out', out, ...SYMBOLS], {
    env: { NODE_OPTIONS: '--max-old-space-size=150' },
  });
  expect(
    reportIn(out).profiles.map(({ status, findings }) => status === 'failed' && findings[0].message),
  ).toEqual([
    false,
    expect.stringContaining('limit of 1,000,000 values'),
    expect.stringContaining("on Node's heap"),
  ]);
});

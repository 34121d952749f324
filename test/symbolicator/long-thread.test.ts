// A thread with many markers takes paths that spare copies of it.
import { readdirSync } from 'node:fs';
import { NumberList } from '../../symbolicator/json/number-list';
import { JsonReader } from '../../symbolicator/json/reader';
import { SpoolFile } from '../../symbolicator/model/spool-file';
import { framesOf, geckoProfile, geckoThread } from '../support/profiles';
import { tempDir } from '../support/temp';
import { FULL_SYMBOLS, lookUpIn, symbolicate } from './symbolicate';

const MIB = 2 ** 20;

test.each([100_003, 3 * MIB])(
  'a long capture stays whole while the reader goes on, %i bytes at a time',
  (step) => {
    const items = [5 * MIB, 3, 6 * MIB, 5 * MIB, MIB, 3].map(
      (length, i) => `["${String(i).repeat(length)}"]`,
    );
    const bytes = Buffer.from(`[${items.join()}]`);
    let at = 0;
    const reader = new JsonReader(() => (at < bytes.length ? bytes.subarray(at, (at += step)) : undefined));
    const captures = [];
    for (let more = reader.firstItem(); more; more = reader.nextItem()) captures.push(reader.readRaw());
    reader.finish();
    expect(captures.map((text, i) => text.toString() === items[i])).toEqual(items.map(() => true));
  },
);

test.each([3, 3_000_000])('%i numbers that were taken from a list outlast its next use', (count) => {
  const list = new NumberList();
  for (let i = 0; i < count; i++) list.push(i);
  const taken = list.take();
  list.push(-1);
  expect([taken.length, taken.findIndex((value, i) => value !== i)]).toEqual([count, -1]);
  expect([...list.take()]).toEqual([-1]);
});

test.each([4, 2 * MIB])('data with %i numbers comes back from the disk as it was', (count) => {
  const numbers = new Float64Array(count + 1).map((_, i) => i / 3).subarray(1);
  const rest = { words: ['a', 'é'], rows: Int32Array.of(7, -1), none: new Float64Array(), absent: undefined };
  const dir = tempDir();
  const file = new SpoolFile(dir);
  const spooled = file.store({ text: Buffer.from('{"a":1}'), table: { numbers, ...rest } });
  file.store('another');
  const { text, table } = spooled.get();
  file.close();
  expect(text.toString()).toBe('{"a":1}');
  expect([table.numbers.length, table.numbers.findIndex((value, i) => value !== numbers[i])]).toEqual([
    count,
    -1,
  ]);
  expect([[...table.words], [...table.rows], table.none.length, table.absent]).toEqual([
    rest.words,
    [7, -1],
    0,
    undefined,
  ]);
  expect(readdirSync(dir)).toEqual([]);
});

test('a long thread gives the same result from the disk as from memory', async () => {
  const markers = ({ backtrace }) =>
    Array.from({ length: 3000 }, (_, i) => {
      const payload = {
        type: 'Log',
        text: `${i} `.repeat(800),
        stack: backtrace([i % 2 ? '0x10405' : '0x10110']),
      };
      return ['m', i + 1, 0, 0, 0, payload];
    });
  const threads = [geckoThread({ samples: [['0x10110']], markers }), geckoThread({ samples: [['0x10220']] })];
  const input = JSON.stringify(geckoProfile({ threads }));
  const lookUp = await lookUpIn(FULL_SYMBOLS);
  const { profile } = await symbolicate(input, lookUp, { memoryBudget: 0 });
  const last = profile.threads[0].markers.data[2999];
  expect([last.text, framesOf(profile, last.cause.stack)[0].name]).toEqual(['2999 '.repeat(800), 'last']);
  expect(JSON.stringify(profile) === JSON.stringify((await symbolicate(input, lookUp)).profile)).toBe(true);
});

// With no budget, every text that outlasts one chunk of the file goes to the disk as it is read.
describe('markers that never lie in memory together give the same result', () => {
  const markers = ({ backtrace, string }) =>
    Array.from({ length: 4000 }, (_, i) => {
      const stack = backtrace(i % 5 ? ['0x10110'] : []);
      const payload = [
        { type: 'Log', text: string(`text ${i % 7}`), pad: 'é'.repeat(i % 1000 ? 900 : 20_000), stack },
        { type: 'JS allocation', className: `C${i}`, size: i, stack },
        { type: 'GCSlice', timings: { times: { a: i } } },
        null,
      ][i % 9 < 6 ? 0 : (i % 9) - 5];
      return ['marker', (i * 7919) % 4000, 0, 0, 0, payload];
    });
  const markerSchema = [{ name: 'Log', display: [], data: [{ key: 'text', format: 'unique-string' }] }];
  const gecko = () =>
    geckoProfile({ meta: { markerSchema }, threads: [geckoThread({ samples: [['0x10110']], markers })] });
  const withColumn = (profile) => {
    profile.threads[0].markers.schema.odd = 6;
    profile.threads[0].markers.data.forEach((row, i) => row.push([i]));
    return profile;
  };

  test.each([
    ['Gecko', gecko],
    ['Gecko with an unknown column', () => withColumn(gecko())],
    ['processed', async (lookUp) => (await symbolicate(gecko(), lookUp)).profile],
  ])('%s', async (_, make) => {
    const lookUp = await lookUpIn(FULL_SYMBOLS);
    const input = JSON.stringify(await make(lookUp));
    const { profile } = await symbolicate(input, lookUp);
    expect(profile.threads[0].markers.length).toBeGreaterThan(3000);
    const stored = await symbolicate(input, lookUp, { memoryBudget: 0, output: { gzip: true } });
    expect(JSON.stringify(stored.profile) === JSON.stringify(profile)).toBe(true);
  });
});

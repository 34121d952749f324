import fc from 'fast-check';
import { CATEGORIES, categoryOf } from '../../../../symbolicator/formats/simpleperf/categories';
import { decoder, toBigInt, toNumber } from '../../../../symbolicator/formats/protobuf';
import { readSimpleperf } from '../../../../symbolicator/formats/simpleperf/read';
import { file, GAME, message, metaInfo, sample, thread, trace } from './trace';

const raw = (bytes) => JSON.parse(Buffer.from(bytes).toString());

function stacksOf({ tables, threads }, index) {
  const { stacks, frames, funcs, strings } = tables;
  const names = (stack) =>
    stack >= 0
      ? [...names(stacks.prefix[stack]), strings.values[funcs.row(frames.row(stacks.frame[stack]).func).name]]
      : [];
  return [...threads[index].data.get().samples.numbers.stack].map(names);
}

test('each thread gets its stacks, root first, with the exact address of a frame that has no name', () => {
  const profile = readSimpleperf(GAME);
  expect(profile.threads.map(({ info }) => info)).toMatchObject([
    { name: 'game', pid: '7', tid: 7, isMainThread: true },
    { name: 'RenderThread', pid: '7', tid: 8, isMainThread: false },
  ]);
  expect(stacksOf(profile, 0)).toEqual([
    ['__libc_init', 'main', 'Größe::draw()'],
    ['__libc_init', 'main'],
  ]);
  expect(stacksOf(profile, 1)).toEqual([
    ['__libc_init', 'libgame.so+0x1a2b', '[kernel.kallsyms]+0xffffffc000081234'],
  ]);
  expect(profile.meta.product).toBe('org.example.game');
  expect(profile.meta.extra[0].entries.map(({ value }) => value)).toEqual([
    3,
    2,
    ['cpu-clock', 'sched:sched_switch'],
  ]);
});

test('cpu-clock samples weigh their milliseconds, and those of other events nothing', () => {
  const { samples } = readSimpleperf(GAME).threads[0].data.get();
  expect([...samples.numbers.weight]).toEqual([0.25, 0]);
  expect(raw(samples.raw.weightType)).toBe('tracing-ms');
  expect(raw(samples.raw.time)).toEqual([1000, 1002.5]);
});

test('without cpu-clock, samples are counted', () => {
  const { samples } = readSimpleperf(
    trace([metaInfo(['cpu-cycles']), sample(1, 1, []), thread(1, 1, 'a')]),
  ).threads[0].data.get();
  expect(samples.numbers.weight).toBeUndefined();
  expect([...samples.numbers.stack]).toEqual([NaN]);
  expect(raw(samples.raw.weightType)).toBe('samples');
});

test('the samples of a thread that is not listed are kept, and unknown records and fields are passed over', () => {
  const later = [{ 6: { 1: 1, 2: 5 } }, { 99: 'new' }, { 3: { 1: 0, 2: '/a.so', 3: 'f', 50: 'new' } }];
  const profile = readSimpleperf(trace([sample(9, 1, [[0, 0]]), ...later]));
  expect(profile.threads[0].info.name).toBe('Thread 9');
  expect(stacksOf(profile, 0)).toEqual([['f']]);
});

test.each([
  ['[kernel.kallsyms]', 'schedule', 'Kernel'],
  ['/vendor/lib/modules/wifi.ko', 'rx', 'Kernel'],
  ['/apex/com.android.art/lib64/libart.so', 'Run', 'System'],
  ['/data/app/x/libgame.so', 'android.looking', 'Native'],
  ['/data/app/x/base.apk', 'org.example.Main.run', 'Java'],
  ['[JIT app cache]', 'java.lang.String.length', 'System'],
  ['/system/bin/app_process64', 'main', 'Other'],
])('%s: %s is %s code', (path, name, category) => {
  expect(CATEGORIES[categoryOf(path, name)].name).toBe(category);
});

test('a sample that names a file or symbol that is not there is an error, never a wrong stack', () => {
  for (const entry of [
    [1, 0],
    [0, 1],
  ]) {
    expect(() => readSimpleperf(trace([sample(1, 1, [entry]), file(0, '/a.so', ['f'])]))).toThrow(/damaged/);
  }
});

test('a trace that is cut off anywhere says so', () => {
  for (let length = 10; length < GAME.length; length++) {
    expect(() => readSimpleperf(GAME.subarray(0, length))).toThrow(`cut off after ${length} bytes`);
  }
});

test('every 64-bit number is read exactly', () => {
  const decode = decoder({ Both: { wide: [1, 'uint64'], narrow: [2, 'int32'] } }, 'Both');
  const property = fc.property(fc.bigInt(0n, 2n ** 64n - 1n), (value) => {
    const { wide, narrow } = decode(message({ 1: value, 2: value }));
    expect([toBigInt(wide).toString(16), narrow, toNumber(wide)]).toEqual([
      value.toString(16),
      Number(BigInt.asIntN(32, value)),
      Number(value),
    ]);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('changed bytes give a profile or an error about the trace', () => {
  const changes = fc.array(fc.tuple(fc.integer({ min: 12, max: GAME.length - 1 }), fc.nat(255)), {
    minLength: 1,
  });
  const property = fc.property(changes, (list) => {
    const bytes = Buffer.from(GAME);
    for (const [at, value] of list) bytes[at] = value;
    try {
      readSimpleperf(bytes);
    } catch (error) {
      expect(error.message).toMatch(/^the simpleperf trace is (cut off|damaged)/);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

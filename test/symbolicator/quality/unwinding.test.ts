import { assess } from '../../../symbolicator/quality/assess';
import { codes, FIREFOX, judge, MAIN, messageOf, modelOf, PERF } from './model';

const chain = (lib, length) =>
  Array.from({ length }, (_, i) => `${lib}!0x${(0x10 + i).toString(16)}`).join(' > ');
const broken = (runs, meta) => judge(runs, meta).quality.shares.brokenStack;
/** Shows that the program is linked dynamically, and weighs nothing. */
const LOADER = [1, 'ld-linux-x86-64.so.2!0x1 > ld-linux-x86-64.so.2!0x2', { weight: 0 }];

test.each([
  ['a main thread', `${MAIN} > app!work`],
  ['a main thread without any symbols', 'app!0x10 > libc.so.6!0x100 > libc.so.6!0x200 > app!0x20'],
  ['a worker', 'libc.so.6!0x300 > libc.so.6!0x400 > app!0x20'],
  ['a flat program by frame pointers', 'libc.so.6!0x200 > app!main'],
  ["junk above libc's start-up", '0x7ffd1234 > libc.so.6!0x200 > app!0x20'],
  ['a thread of libc itself', 'libc.so.6!__clone3 > libc.so.6!start_thread > libc.so.6!helper'],
  ['a stack that lost only what is above main', 'app!main > app!work'],
  ['JIT code under its runtime', `${MAIN} > 0x7f001 > 0x7f002`],
  [
    'a worker whose libc names the nearest export',
    'libc.so.6!__xmknodat > libc.so.6!pthread_condattr_setpshared > app!work',
  ],
  ['a goroutine', 'app!runtime.goexit.abi0 > app!main.work'],
  ['a goroutine of a cgo program without symbols', `app!0x60000 > ${chain('app', 11)}`],
  ['a fiber', 'app!make_fcontext > app!work'],
  ['a Windows thread', 'ntdll.dll!0x10 > kernel32.dll!0x20 > app.exe!0x30'],
  ['a macOS thread', 'libsystem_pthread.dylib!0x10 > app!0x30'],
  ['a kernel thread', '[kernel.kallsyms]!kthread > [kernel.kallsyms]!work'],
  ['JS alone', 'js:run'],
])('%s is whole', (_, stack) => {
  expect(broken([[20, stack], LOADER])).toBe(0);
});

test.each([
  ['one frame', 'app!main', /single frame.*No call graph/],
  ['one frame with its inlines', 'app!work > app!+inner > app!+innermost', /single frame/],
  [
    'one frame under the kernel',
    'libc.so.6!read > [kernel.kallsyms]!a > [kernel.kallsyms]!b',
    /single frame/,
  ],
  ['one frame in the kernel', '[kernel.kallsyms]!work', /single frame/],
  ["a root in Go's package main", 'app!main.work > app!sort.Strings', /stop before the start/],
  ['garbage', '0xae6a67f5 > 0x1 > app!work', /outside any library.*-fno-omit-frame-pointer/],
  ['garbage above libc', '0x0 > libc.so.6!0x900', /outside any library/],
  ['a steady, named root', 'app!a > app!b > app!c > app!d > app!e', /stop before the start.*--stack-size/],
  ['a steady root without symbols', `app!0x9000 > ${chain('app', 14)}`, /stop before the start/],
  ['a stack that never leaves libc', 'app!0x10 > libc.so.6!0x900 > libc.so.6!0x910', /stop before the start/],
  ['a callback from a named part of libc', 'libc.so.6!qsort@msort.c > app!compare', /stop before the start/],
  [
    'a callback from a recursion in libc',
    `${'libc.so.6!0x900 > '.repeat(4)}app!0x20`,
    /stop before the start/,
  ],
])('%s is a failed unwind, with its own cure', (_, stack, message) => {
  expect(messageOf(judge([[20, stack], LOADER]), 'unwind-failed')).toMatch(message);
});

test('a static program without symbols is whole if nothing calls its root, and it has room for a runtime', () => {
  expect(broken([[20, `app!0x9000 > ${chain('app', 5)}`]])).toBe(0);
  expect(broken([[20, `app!0x9000 > app!0x9000 > ${chain('app', 5)}`]])).toBe(1);
  expect(broken([[20, `app!0x9000 > ${chain('app', 2)}`]])).toBe(1);
  expect(broken([[20, chain('app', 6)]])).toBe(1);
});

test('by frame pointers, a static program without symbols is whole below the junk of its start-up code', () => {
  expect(broken([[20, `0xbe55 > ${chain('app', 3)}`]])).toBe(0);
  expect(broken([[20, `0xbe55 > ${chain('app', 2)}`]])).toBe(1);
  expect(broken([[20, `0xbe55 > ${chain('app', 3)}`], LOADER])).toBe(1);
});

test('stacks that begin at main are cut short only if many others are', () => {
  const withCut = (count) =>
    broken([
      [100 - count, 'app!main > app!work'],
      [count, 'app!a > app!b'],
    ]);
  expect([withCut(10), withCut(25)]).toEqual([0.1, 1]);
});

test("garbage above the program's own code shows that its shallow stacks have lost their callers", () => {
  const shallow = [
    [50, 'libc.so.6!0x200 > app!main'],
    [30, 'libc.so.6!0x200 > app!work'],
  ];
  expect(broken([...shallow, [20, '0x0 > app!other']])).toBe(0.5);
  expect(broken([...shallow, [20, '0x0 > libc.so.6!0x9000']])).toBe(0.2);
});

test('one thread that begins in many functions has lost its callers, but many threads may', () => {
  const runs = [...'abcdef'].map((name) => [20, `libc.so.6!0x200 > app!${name}`]);
  expect(messageOf(judge(runs), 'unwind-failed')).toMatch(
    /83% of stacks jump from the start.*Frame pointers/,
  );
  const threads = runs.map((run) => [run]);
  expect(codes(assess(modelOf(threads), new Map()))).toEqual([]);
});

test('by frame pointers, leaves without a frame of their own hide main, and that is no fault', () => {
  const leaves = ['app!main', 'app!a', 'app!b', 'libc.so.6!0x9000', 'libc.so.6!0xa000', 'app!main > app!c'];
  expect(broken(leaves.map((leaf) => [20, `libc.so.6!0x200 > ${leaf}`]))).toBe(0);
});

test('Firefox may stop short of the start of a thread, but not near the leaf', () => {
  expect(broken([[20, `(root) > XRE_main > ${chain('libxul.so', 5)}`]], FIREFOX)).toBe(0);
  expect(broken([[20, `(root) > js:run > ${chain('libxul.so', 2)}`]], FIREFOX)).toBe(0);
  expect(broken([[20, `(root) > XRE_main > ${chain('libxul.so', 4)}`]], FIREFOX)).toBe(1);
  const leafOnly = [[20, '(root) > XRE_main > libxul.so!a']];
  expect(messageOf(judge(leafOnly, FIREFOX), 'unwind-failed')).toMatch(/unwind tables/);
  expect(broken(leafOnly, { ...FIREFOX, stackwalk: 0 })).toBe(0);
});

test('each thread has a verdict of its own, which a small thread does not pass on to the profile', () => {
  const result = assess(modelOf([[[540, `${MAIN} > app!work`]], [[60, 'app!a > app!b']], []]), new Map());
  expect(result.findings).toEqual([]);
  expect(result.quality.shares.brokenStack).toBe(0.1);
  expect(result.quality.threads.map((thread) => [thread.name, codes(thread)])).toEqual([
    ['thread 0', []],
    ['thread 1', ['unwind-failed']],
  ]);
});

test('a short thread is marked for ten broken stacks, and for fewer if the profile is too', () => {
  const short = [[9, 'app!a']];
  const lastThread = (first, last = short) =>
    codes(assess(modelOf([first, last]), new Map()).quality.threads[1]);
  expect([lastThread([[500, MAIN]]), lastThread(short)]).toEqual([[], ['unwind-failed']]);
  expect(
    lastThread(
      [[500, MAIN]],
      [
        [13, MAIN],
        [17, 'app!a'],
      ],
    ),
  ).toEqual(['unwind-failed']);
});

test('a handful of samples is measured, but proves nothing', () => {
  const result = judge([[3, 'app!main']]);
  expect([result.quality.shares.brokenStack, codes(result)]).toEqual([1, ['few-samples']]);
  expect(codes(judge([[5, 'app!main']]))).toEqual(['few-samples', 'unwind-failed']);
});

test('under 50 samples are too few, however many rows hold them', () => {
  expect(messageOf(judge([[10, MAIN]]), 'few-samples')).toMatch(/only 10 samples.* 31 points/);
  expect([49, 50].map((count) => codes(judge([[count, MAIN]])))).toEqual([['few-samples'], []]);
  expect(codes(judge([[2, MAIN, { weight: 25 }]]))).toEqual([]);
});

test("a stack that begins at a signal's trampoline is broken, and one that passes it is whole", () => {
  const handler = 'libc.so.6!__restore_rt > app!handler > app!work';
  expect(messageOf(judge([[100, handler]]), 'unwind-failed')).toMatch(/^100% .* signal handler.* fp/);
  expect(codes(judge([[100, `${MAIN} > ${handler}`]]))).toEqual([]);
});

test('the threshold can be set, and only a share above it warns', () => {
  const runs = [
    [80, MAIN],
    [20, 'app!work'],
  ];
  expect(judge(runs, PERF, { brokenStack: 0.2 }).quality.thresholds).toMatchObject({
    brokenStack: 0.2,
    noSymbol: 0.8,
  });
  expect(codes(judge(runs, PERF, { brokenStack: 0.2 }))).toEqual([]);
  expect(codes(judge(runs, PERF, { brokenStack: 0.19 }))).toEqual(['unwind-failed']);
  expect(codes(judge([[50, 'app!work']], PERF, { brokenStack: undefined }))).toEqual(['unwind-failed']);
});

import { compareRuns } from '../../../symbolicator/compare/compare';
import { functionOfCode, functionOfScriptFrame } from '../../../symbolicator/compare/costs/jit-names';
import { plainName } from '../../../symbolicator/compare/costs/plain-name';
import { seededRandom } from '../../../symbolicator/compare/stats/basics';
import { PROGRAM, profileOf, runOf, runsOf } from './runs';

async function compare(next, options = {}, base = PROGRAM) {
  const random = seededRandom(12345);
  return compareRuns(
    'bench',
    await runsOf(base, random, { count: options.count }),
    await runsOf(next, random, options),
  );
}

const verdicts = ({ functions }) =>
  Object.fromEntries(
    functions
      .filter(({ verdict }) => !/unchanged|candidate/.test(verdict))
      .map(({ name, verdict }) => [name, verdict]),
  );

const replaced = (from, to, program = PROGRAM) =>
  Object.fromEntries(Object.entries(program).map(([stack, ms]) => [stack.replaceAll(from, to), ms]));

const SLOWER = { ...PROGRAM, 'main > evaluate > look_up > hash': 90 };
const { 'main > evaluate > add': _, ...WITHOUT_ADD } = PROGRAM;
const INLINED = { ...WITHOUT_ADD, 'main > evaluate': 310 };

test('a function that grew is named, with its cost and the callers through which it grew', async () => {
  const comparison = await compare(SLOWER);
  expect(comparison).toMatchObject({
    verdict: 'slower',
    summary: expect.stringMatching(/^hash is \S+ ms slower/),
  });
  expect(verdicts(comparison)).toEqual({ hash: 'slower' });
  const [{ library, intervalMs, callers, newRunsMs }] = comparison.functions;
  expect([library, intervalMs[0] < 60, intervalMs[1] > 60, newRunsMs.length]).toEqual(['app', true, true, 5]);
  expect(callers[0].path).toEqual(['look_up', 'evaluate', 'main']);
  expect(comparison.flame.filter(({ depth }) => depth === 0)).toMatchObject([{ name: 'main' }]);
});

test('the same build is unchanged, and says what it could have seen', async () => {
  const { verdict, detectableMs } = await compare(PROGRAM);
  expect([verdict, detectableMs > 10, detectableMs < 50]).toEqual(['unchanged', true, true]);
});

test.each([0.7, 1.4])(
  'a machine that takes %d times as long convicts no function, and hides none',
  async (speed) => {
    const even = await compare(PROGRAM, { speed });
    expect(even).toMatchObject({
      verdict: 'inconclusive',
      summary: expect.stringContaining('spread evenly'),
    });
    expect(even.evenMs / even.total.baseMs).toBeCloseTo(speed - 1, 0.8);
    expect(verdicts(even)).toEqual({});
    expect(verdicts(await compare(SLOWER, { speed }))).toEqual({ hash: 'slower' });
  },
);

test.each([
  ['most of the profile', { 'main > a': 700, 'main > b': 150, 'main > c': 100 }],
  ['one of two', { 'main > a': 700, 'main > b': 300 }],
  ['the smaller of two', { 'main > a': 300, 'main > b': 700 }],
])('a slower function that is %s does not make the others faster', async (_, base) => {
  expect(verdicts(await compare({ ...base, 'main > a': base['main > a'] * 1.5 }, {}, base))).toEqual({
    a: 'slower',
  });
});

test('the one function that stood still, while all the others grew, is not faster', async () => {
  const grown = Object.entries(PROGRAM).map(([stack, ms]) => [
    stack,
    stack === 'main > evaluate' ? ms : ms * 1.6,
  ]);
  const comparison = await compare(Object.fromEntries(grown));
  expect([comparison.verdict, verdicts(comparison)]).toEqual(['inconclusive', {}]);
});

test.each([
  ['renamed', PROGRAM, replaced('sweep', 'tidy'), { tidy: 'moved' }, { how: 'renamed', other: 'sweep' }],
  ['inlined', PROGRAM, INLINED, { add: 'moved' }, { how: 'inlined', other: 'evaluate' }],
  ['no longer inlined', INLINED, PROGRAM, { add: 'moved' }, { how: 'outlined', other: 'evaluate' }],
  [
    'renamed and slower',
    PROGRAM,
    replaced('hash', 'hash_text', SLOWER),
    { hash_text: 'slower' },
    { how: 'renamed', other: 'hash' },
  ],
  ['new', WITHOUT_ADD, PROGRAM, { add: 'slower' }, undefined],
  ['gone', PROGRAM, WITHOUT_ADD, { add: 'faster' }, undefined],
])('a function that is %s', async (_, base, next, expected, move) => {
  const comparison = await compare(next, {}, base);
  expect(verdicts(comparison)).toEqual(expected);
  expect(comparison.functions.find(({ name }) => name in expected).move).toEqual(move);
});

test('a renamed caller is renamed with its callee, and is no new path', async () => {
  const comparison = await compare(
    replaced('main', 'start', replaced('collect', 'gc', replaced('sweep', 'tidy', SLOWER))),
  );
  expect(verdicts(comparison)).toEqual({ hash: 'slower', gc: 'moved', tidy: 'moved' });
  expect(comparison.functions[0].callers[0].path).toEqual(['look_up', 'evaluate', 'start']);
});

test("a compiler's suffix and a library's version change nothing", async () => {
  const comparison = await compare(replaced('hash', 'hash.isra.0'), { library: 'app-2.1' });
  expect([comparison.verdict, verdicts(comparison)]).toEqual(['unchanged', {}]);
});

test.each([
  ['f.constprop.0.isra.0', 'f'],
  ['f.part.3.cold', 'f'],
  ['f.llvm.8123456', 'f'],
  ['ns::f(int) [clone .isra.0] [clone .cold]', 'ns::f(int)'],
  ['ns::f(int) (.cold.1)', 'ns::f(int)'],
  ['app::run::h0123456789abcdef.llvm.42', 'app::run'],
  ['app[1a2b3c4d5e6f7a8b]::run', 'app::run'],
  ['memcpy@@GLIBC_2.14', 'memcpy'],
  ['memcpy@plt', 'memcpy@plt'],
  ['main.part', 'main.part'],
  ['int L$$Lambda$1/0x00007f9c84000a08.apply(int)', 'int L$$Lambda.apply(int)'],
  ['L$$Lambda/0x00007f9c84000a08::apply', 'L$$Lambda::apply'],
  ['L$$Lambda$12.1831932724.apply', 'L$$Lambda.apply'],
  ['java.lang.invoke.LambdaForm$MH/0x0000000800c01000.invoke()', 'java.lang.invoke.LambdaForm$MH.invoke()'],
  ['int L.lambda$static$0(int)', 'int L.lambda$static$0(int)'],
  ['main.run.func1', 'main.run.func1'],
])('%s is %s', (name, plain) => expect(plainName(name)).toBe(plain));

test.each([
  ['JS:~hash /job/app.js:2:14', 'hash /job/app.js:2:14', 'hash', '/job/app.js'],
  ["JS:*'get x /my job/a b.js:2:14", 'get x /my job/a b.js:2:14', 'get x', '/my job/a b.js'],
  ["JS:^'a' case file:///a.mjs:1:1", "'a' case file:///a.mjs:1:1", "'a' case", 'file:///a.mjs'],
  ['JS:+ node:fs:4:2', ' node:fs:4:2', '(anonymous at 4:2)', 'node:fs'],
  ['LazyCompile:*get x [eval]:1', 'get x [eval]:1', 'get x', '[eval]'],
  ['JS:hash-12-liftoff', 'hash (WASM:12)', 'hash', 'WebAssembly'],
  ['py::A.churn:/job/app.py', 'A.churn:/job/app.py', 'A.churn', '/job/app.py'],
])('the code %p and the frame %p are of one function', (code, frame, name, file) => {
  expect([functionOfCode(code), functionOfScriptFrame(frame)]).toEqual([
    { name, file },
    { name, file },
  ]);
});

test.each(['JS::Call(JSContext*)', 'py::detail::cast(int)', 'Function::Call(a b):12', 'main'])(
  "%s is no JIT's",
  (name) => {
    expect(functionOfCode(name)).toBeUndefined();
  },
);

test.each(['RegExp: a+b', 'RegExp:a', '(idle)'])('the script frame %p keeps its name', (name) => {
  expect(functionOfScriptFrame(name)).toBeUndefined();
});

test('runs that happen to share a process id are compared like the others', async () => {
  const random = seededRandom(5);
  async function side(program, pids) {
    const runs = [];
    for (const pid of pids)
      runs.push(...(await runsOf(program, random, { count: 1, library: `perf-${pid}.map` })));
    return runs;
  }
  const comparison = compareRuns(
    'bench',
    await side(PROGRAM, [7, 7, 8, 9, 10]),
    await side(SLOWER, [7, 11, 12, 13, 14]),
  );
  expect(verdicts(comparison)).toEqual({ hash: 'slower' });
});

test('time that goes to another tier, folder and line of one function is no change', async () => {
  const base = { ...PROGRAM, 'main > JS:^f /a/x.js:1:1': 20, 'main > JS:*f /a/x.js:1:1': 200 };
  const next = { ...PROGRAM, 'main > JS:^f /b/x.js:2:1': 120, "main > JS:*'f /b/x.js:2:1": 100 };
  const comparison = await compare(next, {}, base);
  expect([comparison.verdict, verdicts(comparison)]).toEqual(['unchanged', {}]);
});

test('long names stay apart', () => {
  const [first, second] = ['a', 'b'].map((end) => plainName('x'.repeat(1e6) + end));
  expect([first.length, first === second]).toEqual([300, false]);
});

test('one run a side gives candidates, and the runs that it would take', async () => {
  const comparison = await compare(SLOWER, { count: 1 });
  expect([comparison.verdict, verdicts(comparison)]).toEqual(['inconclusive', {}]);
  expect(comparison.functions).toContainEqual(
    expect.objectContaining({ name: 'hash', verdict: 'candidate' }),
  );
  expect(comparison.summary).toContain(`Record ${comparison.runsNeeded} runs a side`);
  expect(verdicts(await compare(SLOWER, { count: comparison.runsNeeded }))).toEqual({ hash: 'slower' });
});

test('copies of one run are one run', async () => {
  const random = seededRandom(99);
  const [[base], [next]] = [
    await runsOf(PROGRAM, random, { count: 1 }),
    await runsOf(SLOWER, random, { count: 1 }),
  ];
  const comparison = compareRuns('bench', Array(5).fill(base), Array(5).fill(next));
  expect(comparison).toMatchObject({ verdict: 'inconclusive', runs: { base: ['run-1'], new: ['run-1'] } });
});

test.each([
  ['no symbols', (random) => profileOf({ '0x10010 > 0x10020': 900 }, random), 'has no symbols'],
  ['no samples', (random) => profileOf({}, random), 'has no samples'],
  [
    'another unit',
    (random) => profileOf(SLOWER, random, { meta: { sampleUnits: { weight: 'page-faults' } } }),
    'page-faults',
  ],
  ['its end cut off', (random) => profileOf(SLOWER, random).slice(0, -50), "can't be compared"],
])('a run with %s spoils the comparison', async (_, make, reason) => {
  const random = seededRandom(7);
  const next = [...(await runsOf(SLOWER, random)), await runOf(make(random), 'odd')];
  const comparison = compareRuns('bench', await runsOf(PROGRAM, random), next);
  expect(comparison).toMatchObject({ verdict: 'inconclusive', functions: [] });
  expect(comparison.summary).toMatch(new RegExp(`^odd .*${reason}`));
});

test.each([
  ['stay', { 10: 20, 11: 10, 14: 40 }, { 10: 20, 11: 70, 14: 40 }, 11],
  ['are shifted', { 10: 20, 11: 10, 14: 40 }, { 13: 20, 14: 70, 17: 40 }, 14],
  ['are parted by a new one', { 10: 20, 11: 10, 12: 40 }, { 10: 20, 11: 10, 13: 60, 15: 40 }, 13],
])('the line that grew is found where the lines %s', async (_, before, after, line) => {
  const random = seededRandom(5);
  const withLines = async (program, lines, folder) =>
    (await runsOf(program, random)).map((run) => {
      const func = run.costs.functions.findIndex(({ name }) => name === 'hash');
      run.costs.lines = Object.entries(lines).map(([line, ms]) => ({
        func,
        file: `${folder}/a.c`,
        line: +line,
        ms,
      }));
      return run;
    });
  const { functions } = compareRuns(
    'bench',
    await withLines(PROGRAM, before, '/old'),
    await withLines(SLOWER, after, '/new'),
  );
  expect(functions[0].lines).toMatchObject([{ file: '/new/a.c', line, deltaMs: expect.closeTo(60, -1) }]);
});

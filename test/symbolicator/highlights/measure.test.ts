import fc from 'fast-check';
import { MAX_BOXES } from '../../../symbolicator/highlights/flame';
import { measureHighlights } from '../../../symbolicator/highlights/measure';
import { NONE } from '../../../symbolicator/model/row-table';
import { FRAME_COLUMNS, FUNC_COLUMNS, Tables } from '../../../symbolicator/model/tables';

const blank = (columns) => Object.fromEntries(columns.map((column) => [column, NONE]));
const [FUNC, FRAME] = [FUNC_COLUMNS, FRAME_COLUMNS].map(blank);
const META = {
  interval: 1,
  sampleUnits: { threadCPUDelta: 'µs' },
  categories: [{ name: 'Idle' }, { name: 'Other' }],
};

/**
 * Each thread is a list of `[stack, cpu, weight]`. A stack is its frames, root first, with spaces between.
 * `+` marks a frame as inlined, `~` as idle, and `:12` gives its line.
 */
function profileOf(...threads) {
  const tables = new Tables();
  const lib = tables.libs.intern({ debugName: 'app', breakpadId: 'A', name: 'app', path: '/bin/app' });
  tables.libs.intern({ debugName: 'unused', breakpadId: 'B' });
  const stackOf = (text) => {
    let [stack, inlineDepth] = [NONE, 0];
    for (const word of text.split(' ')) {
      const [, mark, name, line = NONE] = /^([+~]?)([^:]+)(?::(\d+))?$/.exec(word);
      inlineDepth = mark === '+' ? inlineDepth + 1 : 0;
      const source = tables.sources.intern({ id: null, filename: `${name}.c` });
      const func = tables.funcs.intern({
        ...FUNC,
        name: tables.strings.intern(name),
        isJS: 0,
        source,
      });
      const frame = {
        ...FRAME,
        func,
        lib,
        inlineDepth,
        line: +line,
        category: mark === '~' ? 0 : NONE,
      };
      stack = tables.stacks.intern(stack, tables.frames.intern(frame));
    }
    return stack;
  };
  return {
    meta: META,
    tables,
    threads: threads.map((samples, tid) => {
      const column = (at) =>
        samples.some((sample) => sample[at] !== undefined)
          ? Float64Array.from(samples, (it) => it[at])
          : undefined;
      const stack = Float64Array.from(samples, ([text]) => (text === null ? NaN : stackOf(text)));
      const data = {
        samples: { length: samples.length, numbers: { stack, threadCPUDelta: column(1), weight: column(2) } },
      };
      return { info: { pid: '1', tid }, data: { get: jest.fn(() => data) } };
    }),
  };
}

const once = (...stacks) => stacks.map((stack) => [stack]);
const hottest = (profile) => measureHighlights(profile).hottest.map(({ name, share }) => `${name} ${share}`);
const flame = (profile) =>
  measureHighlights(profile).flame.map((box) => `${box.depth} ${box.name} ${box.share}`);

test('ranks by CPU time, so that sleeping threads do not drown the work', () => {
  const profile = profileOf(Array(99).fill(['main wait', 0]), [
    ['main parse', 750],
    ['main print', 250],
  ]);
  expect(hottest(profile)).toEqual(['parse 0.75', 'print 0.25']);
  expect(measureHighlights(profile)).toMatchObject({
    weighting: 'cpu',
    threads: [{ pid: '1', tid: '1', share: 1 }],
  });
});

test('takes a sample without a CPU reading as busy for one interval', () => {
  expect(
    hottest(
      profileOf([
        ['start', NaN],
        ['work', 3000],
      ]),
    ),
  ).toEqual(['work 0.75', 'start 0.25']);
});

test('counts samples, by their weights, where no CPU time was measured', () => {
  const profile = profileOf([
    ['a', 0, 3],
    ['b', 0, 1],
    ['c', 0, -5],
    [null, 0, 9],
  ]);
  expect(hottest(profile)).toEqual(['a 0.75', 'b 0.25']);
  expect(measureHighlights(profile).weighting).toBe('samples');
});

test('leaves out all that runs below an idle frame', () => {
  expect(hottest(profileOf(once('main ~sleep poll', 'main work')))).toEqual(['work 1']);
});

test('gives inlined code to the function that holds it, with the hottest line of each', () => {
  const stacks = once('main f:5 +g:2 +h:9', 'main f:5 +g:2 +h:9', 'main f:6 +k:1', 'main f:7 +g:3 leaf');
  expect(measureHighlights(profileOf(stacks)).hottest[0]).toEqual({
    name: 'f',
    kind: 'native',
    library: 'app',
    file: 'f.c',
    line: 5,
    share: 0.75,
    total: 1,
    inlined: [
      { name: 'g', file: 'g.c', line: 2, share: 0.5, depth: 1 },
      { name: 'h', file: 'h.c', line: 9, share: 0.5, depth: 2 },
      { name: 'k', file: 'k.c', line: 1, share: 0.25, depth: 1 },
    ],
  });
});

test('counts a recursive function once in its total', () => {
  const [f] = measureHighlights(profileOf(once('f f f', 'g'))).hottest;
  expect(f).toMatchObject({ name: 'f', share: 0.5, total: 0.5 });
});

test("shows a library's nameless code as one function", () => {
  const profile = profileOf(once('main 0x10', 'main fun_1a2b', 'main 0x30', 'main'));
  expect(hottest(profile)).toEqual(['no symbol in app 0.75', 'main 0.25']);
});

test('joins the lines of a function in the flame graph, and puts wider callees first', () => {
  const profile = profileOf(once('main:1 a', 'main:2 b c', 'main:3 b', 'other'));
  expect(flame(profile)).toEqual(['0 main 0.75', '1 b 0.5', '2 c 0.25', '1 a 0.25', '0 other 0.25']);
});

test('folds the middle of a very deep stack', () => {
  const names = Array.from({ length: 20_000 }, (_, index) => `f${index}`);
  const boxes = measureHighlights(profileOf(once(names.join(' ')))).flame.map(({ name }) => name);
  expect(boxes).toEqual([...names.slice(0, 3), '19992 more frames', ...names.slice(-5)]);
});

test('stays small with thousands of threads, and reads each once', () => {
  const stackOf = (n) =>
    [2, 4, 8, 16, 32, 64, 128, 256, 2000].map((ways) => `f${ways}_${n % ways} x y`).join(' ');
  const profile = profileOf(...Array.from({ length: 2000 }, (_, n) => once(stackOf(n))));
  const { detail, ...highlights } = measureHighlights(profile);
  expect(highlights.flame.length).toBeLessThanOrEqual(MAX_BOXES);
  expect(highlights.flame.length).toBeGreaterThan(MAX_BOXES / 4);
  expect(JSON.stringify(highlights).length).toBeLessThan(60_000);
  expect(new Set(profile.threads.map(({ data }) => data.get.mock.calls.length))).toEqual(new Set([1]));
});

test('has nothing to show without samples', () => {
  expect(measureHighlights(profileOf([]))).toEqual({
    weighting: 'samples',
    unit: 'samples',
    detail: expect.objectContaining({ count: 0, total: 0 }),
    threads: [],
    hottest: [],
    flame: [],
    libraries: [],
  });
});

test('lists only the libraries that have frames', () => {
  expect(measureHighlights(profileOf(once('main'))).libraries.map(({ path }) => path)).toEqual(['/bin/app']);
});

test('agrees with a plain count over any samples', () => {
  const stack = fc.array(fc.constantFrom('a', 'b', 'c', 'd'), { minLength: 1, maxLength: 6 });
  const property = fc.property(fc.array(stack, { minLength: 1, maxLength: 40 }), (stacks) => {
    const { hottest, flame } = measureHighlights(
      profileOf(once(...stacks.map((frames) => frames.join(' ')))),
    );
    const shareWhere = (test) => stacks.filter(test).length / stacks.length;
    expect(hottest.length).toBe(new Set(stacks.map((frames) => frames.at(-1))).size);
    expect(hottest).toEqual(hottest.toSorted((a, b) => b.share - a.share));
    for (const { name, share, total } of hottest) {
      expect(share).toBeCloseTo(
        shareWhere((frames) => frames.at(-1) === name),
        3,
      );
      expect(total).toBeCloseTo(
        shareWhere((frames) => frames.includes(name)),
        3,
      );
    }
    let path = [];
    for (const { name, depth, share } of flame) {
      path = [...path.slice(0, depth), name];
      expect(share).toBeCloseTo(
        shareWhere((frames) => path.every((each, at) => frames[at] === each)),
        3,
      );
    }
  });
  fc.assert(property, { seed: 1 });
});

import fc from 'fast-check';
import { assess } from '../../../symbolicator/quality/assess';
import { addVerdict } from '../../../symbolicator/quality/info-panel';
import { assessWith, codes, FIREFOX, judge, MAIN, messageOf, modelOf, PERF } from './model';

test.each([
  ['no threads', []],
  ['no samples', [[]]],
  ['samples without stacks', [[[20, null]]]],
])('a profile with %s is empty, and nothing else', (_, threads) => {
  const result = assess(modelOf(threads), new Map());
  expect([result.status, codes(result), result.quality.samples]).toEqual(['unsymbolicated', ['empty'], 0]);
});

describe('a resumed async function', () => {
  const resume = (below) => `${MAIN} > js:outer > js:AsyncFunctionNext > ${below}`;

  test('that is often lost gets a note with the share', () => {
    const runs = [
      [30, resume('app!Interpret')],
      [30, resume('js:work > js:InterpretGeneratorResume')],
      [40, resume('app!Interpret > js:work > app!paint')],
      [900, MAIN],
    ];
    const result = judge(runs, FIREFOX);
    expect(result.findings).toMatchObject([{ code: 'js-frames-missing', severity: 'note' }]);
    expect(messageOf(result, 'js-frames-missing')).toMatch(/^60% /);
  });

  test('that is rarely lost is only measured', () => {
    const result = judge(
      [
        [2, resume('app!Interpret')],
        [98, resume('js:work')],
      ],
      FIREFOX,
    );
    expect([result.findings, result.quality.shares.jsFramesMissing]).toEqual([[], 0.02]);
  });
});

test("shares are a plain count over the samples, whatever the stacks, and each thread's data is read once", () => {
  const frame = fc.constantFrom(
    'a!f',
    'a!0x1',
    'b!0x2',
    'b!g',
    'libc.so.6!0x3',
    'libc.so.6!h',
    '0x4',
    'label',
  );
  const run = fc.tuple(
    fc.integer({ min: 1, max: 3 }),
    fc.array(frame, { minLength: 1, maxLength: 8 }),
    fc.constantFrom(1, 5, -2),
  );
  const property = fc.property(
    fc.array(fc.array(run, { minLength: 1 }), { minLength: 1, maxLength: 3 }),
    (threads) => {
      const profile = modelOf(
        threads.map((runs) => runs.map(([n, stack, weight]) => [n, stack.join(' > '), { weight }])),
      );
      const { libraries, quality } = assess(profile, new Map());
      const weigh = (holds) =>
        threads
          .flat()
          .reduce(
            (sum, [n, stack, weight]) =>
              sum + (holds(stack.filter((f) => f !== 'label')) ? n * Math.abs(weight) : 0),
            0,
          );
      const expectShare = (actual, holds) => expect(actual).toBeCloseTo(weigh(holds) / weigh(() => true), 3);

      expectShare(
        quality.shares.noSymbol,
        (stack) => stack.length > 0 && stack.every((f) => f.includes('0x')),
      );
      expectShare(quality.shares.unresolvedLeaf, (stack) => stack.at(-1)?.includes('0x'));
      for (const { debugName, share } of libraries) {
        expectShare(share, (stack) => stack.some((f) => f.startsWith(`${debugName}!`)));
      }
      for (const thread of profile.threads) expect(thread.data.get).toHaveBeenCalledTimes(1);
    },
  );
  fc.assert(property, { seed: 5, numRuns: 200 });
});

describe('the stamp', () => {
  const PARTIAL = [[[50, `${MAIN} > libwork.so!0x1`]]];
  const stamp = (profile, answers = {}, info = undefined) => {
    addVerdict(profile, assessWith(profile, answers), info);
    return JSON.stringify(profile.meta);
  };

  test('says symbolicated only if there are symbols', () => {
    const bare = modelOf([[[50, 'libc.so.6!0x1 > app!fun_1a']]], { ...PERF, symbolicated: true });
    expect(JSON.parse(stamp(bare)).symbolicated).toBe(false);
    expect(JSON.parse(stamp(modelOf(PARTIAL))).symbolicated).toBe(true);
  });

  test('names the library, and is the same wherever this run looked', () => {
    const lookedIn = [{ place: '/tmp/run-1/symbols', status: 'missing' }];
    const text = stamp(modelOf(PARTIAL), {
      'libwork.so': { status: 'unreachable', lookedIn, serverFailure: 'down' },
    });
    expect(text).toMatch(/symbols-missing.*libwork\.so \(id ID-OF-libwork\.so/);
    expect(text).toBe(stamp(modelOf(PARTIAL)));
  });

  test("keeps other sections and an earlier run's settings, and replaces an earlier verdict", () => {
    const other = { label: 'Benchmark', entries: [{ label: 'Score', format: 'integer', value: 7 }] };
    const profile = modelOf(PARTIAL, { ...PERF, extra: [other] });
    const first = stamp(profile, {}, { 'Stack dump': '32768' });
    expect(stamp(profile)).toBe(first);

    const mended = modelOf([[[50, MAIN]]], profile.meta);
    const { extra } = JSON.parse(stamp(mended, {}, { Frequency: '999' }));
    expect(extra.map(({ label }) => label)).toEqual(['profsym verdict', 'profsym capture', 'Benchmark']);
    expect(JSON.stringify(extra[0])).not.toContain('symbols-missing');
    expect(extra[1].entries.map(({ value }) => value)).toEqual(['32768', '999']);
    expect(extra[2]).toEqual(other);
  });
});

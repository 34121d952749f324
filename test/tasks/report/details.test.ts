import fc from 'fast-check';
import { CallNode, viaOf } from '../../../tasks/report/browser/report/data/call-tree';
import { readCalls, samplesOf } from '../../../tasks/report/browser/report/data/calls';
import { functionCosts, neighboursOf } from '../../../tasks/report/browser/report/data/costs';
import { numbersIn, parseFunction } from '../../../tasks/report/browser/report/data/functions';
import { loadDetails, nameSharer, storeDetails } from '../../../tasks/report/details';
import { keysOf } from '../../../tasks/report/function-keys';
import { joinReports } from '../../../tasks/report/join';
import { unpack } from '../../../tasks/report/pack';
import { shortenTexts } from '../../../tasks/workers/shorten';
import { measured, storedReport } from './pages';

const frame = fc.tuple(fc.constantFrom('', '+'), fc.constantFrom(...'abcde'));
const run = fc.record({
  count: fc.integer({ min: 1, max: 3 }),
  cpu: fc.constantFrom(0, 1000, 3000),
  frames: fc.array(frame, { minLength: 1, maxLength: 7 }),
});
const threads = fc.array(fc.array(run, { minLength: 1, maxLength: 15 }), { minLength: 1, maxLength: 3 });

const profileOf = (input, all) =>
  measured(input, {
    ...all.map((runs) =>
      runs.map(({ count, cpu, frames }) => [
        count,
        frames.map((each) => `app!${each.join('')}`).join(' > '),
        { cpu },
      ]),
    ),
    measures: [[1, 'app!z']],
  });

test('what the page reads agrees with a plain count over any samples', () => {
  const property = fc.property(threads, (all) => {
    const { detail } = profileOf('p', all).highlights;
    const profile = readCalls(
      unpack(detail.calls),
      keysOf(unpack(detail.functions).toString()).map(parseFunction),
    );
    const sum = (runs, weigh, test) =>
      runs.reduce(
        (total, each) => total + (test(each.frames.map(([, name]) => name).join('')) ? weigh(each) : 0),
        0,
      );
    const measures = { all: ({ count }) => count, awake: ({ count, cpu }) => (count * cpu) / 1000 };

    for (const [measure, weigh] of Object.entries(measures)) {
      all.forEach((runs, index) => {
        const where = (test) => sum(runs, weigh, test);
        const samples = samplesOf(profile, [profile.threads[index]], measure);
        const costs = functionCosts(samples);
        expect(costs.reduce((total, { self }) => total + self, 0)).toBe(where(() => true));
        for (const { func, self, total } of costs) {
          const { name } = func;
          expect([self, total]).toEqual([where((it) => it.endsWith(name)), where((it) => it.includes(name))]);
          const { callers, callees } = neighboursOf(samples, func);
          for (const [other, weight] of callers)
            expect(weight).toBe(where((it) => it.includes(other.name + name)));
          for (const [other, weight] of callees)
            expect(weight).toBe(where((it) => it.includes(name + other.name)));
          for (const isInverted of [false, true]) {
            const root = CallNode.root(samples, isInverted, 'all');
            const way = root.find((each) => each === func);
            const names = (isInverted ? way.toReversed() : way).map((node) => node.name).join('');
            expect(way.at(-1).value).toBe(
              where((it) => (isInverted ? it.endsWith(names) : it.startsWith(names))),
            );
            expect(viaOf(root.find(() => true, viaOf(way)))).toBe(viaOf(way));
          }
        }
      });
    }

    const costs = new Int32Array(profile.functions.length * 2).map(numbersIn(unpack(detail.costs)));
    profile.functions.forEach(({ name }, id) => {
      if (name === 'z') return;
      expect(costs[id] * detail.step).toBeCloseTo(sum(all.flat(), measures.awake, (it) => it.endsWith(name)));
      expect(costs[profile.functions.length + id] * detail.step).toBeCloseTo(
        sum(all.flat(), measures.awake, (it) => it.includes(name)),
      );
    });
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test('any shards merge to the report of one run', () => {
  const property = fc.property(
    fc.array(fc.tuple(threads, fc.boolean()), { minLength: 1, maxLength: 24, size: 'max' }),
    (given) => {
      const profiles = given.map(([all], index) => profileOf(`p${10 + index}`, all));
      const parts = [true, false].map((side) => ({
        file: `${side}`,
        report: storedReport(profiles.filter((_, index) => given[index][1] === side)),
      }));
      expect(joinReports(parts, console)).toEqual(storedReport(profiles));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 8 });
});

test('a large batch stores each function once, whenever its profiles arrived', () => {
  const batch = () =>
    Array.from({ length: 14 }, (_, n) =>
      measured(`p${n}`, { main: [[1, `app!main > app!f${n % 2}\n\u00e9`]] }),
    );
  const [arrived, share] = [batch(), nameSharer()];
  for (const { highlights } of arrived.toReversed()) share(highlights.detail);
  const report = storedReport(arrived);
  expect(report).toEqual(storedReport(batch()));
  expect(keysOf(unpack(report.functionNames[0]).toString()).map((key) => parseFunction(key).name)).toEqual([
    'main',
    'f0\n\u00e9',
    'f1\n\u00e9',
  ]);
});

test('a large detail leaves its worker whole', () => {
  const profile = measured('p', { main: [[1, 'app!main']] });
  profile.highlights.detail.calls = 'A'.repeat(1e5);
  expect(shortenTexts(profile).highlights.detail.calls).toHaveLength(1e5);
});

const ONE = measured('one', { main: [[1, 'app!main']] });

test('past its limit, a report leaves out the call trees of its best profiles', () => {
  const { highlights } = ONE;
  const large = { highlights: { ...highlights, detail: { ...highlights.detail, calls: 'A'.repeat(15e6) } } };
  const worst = measured('c', { main: [[1, 'app!main']] }, { codes: ['unwind-failed'] });
  const { profiles } = storeDetails(
    [ONE, { ...ONE, input: 'two' }, worst].map((each) => ({ ...each, ...large })),
  );
  expect(profiles.map(({ detail }) => 'calls' in detail)).toEqual([true, false, true]);
});

test.each([
  ['no deflated data', (report) => (report.functionNames = ['////'])],
  ['too few names', (report) => (report.functionNames = storedReport([measured('e', {})]).functionNames)],
])('with %s in its table, a profile keeps all but its detail', (_, damage) => {
  const report = storedReport([ONE]);
  damage(report);
  const onDamage = jest.fn();
  const { detail, ...rest } = report.profiles[0];
  expect(loadDetails(report, onDamage)).toEqual([rest]);
  expect(onDamage).toHaveBeenCalledTimes(1);
});

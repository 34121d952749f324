import fc from 'fast-check';
import { EventFlag } from '../../../tasks/perf/import/perf-events';
import { seriesOf } from '../../../tasks/perf/import/series';

const KINDS = {
  cycles: [0, 0],
  instructions: [0, 1],
  clock: [1, 0],
  faults: [1, 2],
  dummy: [1, 9],
  switch: [2, 300],
};

function event(name, flags = EventFlag.frequency) {
  const [type, config] = Object.entries(KINDS).find(([word]) => name.includes(word))?.[1] ?? [4, 1];
  return { name, type, config, flags, period: 1000, sampleType: 0 };
}

test.each([
  [['page-faults/period=50/u', 'cpu-clock:u'], 'cpu-clock time 1, page-faults count 1'],
  [['cpu_atom/cycles/P', 'cpu_core/cycles/P', 'dummy:u'], 'cycles cycles 2'],
  [['cpu_core/cycles:Pu/', 'cpu_atom/cycles:Pu/'], 'cycles cycles 2'],
  [
    ['cpu_core/instructions/', 'cpu_core/cycles/', 'cpu_atom/instructions/', 'cpu_atom/cycles/'],
    'cycles cycles 2, instructions count 2',
  ],
  [['armv8_cortex_a53/cycles/', 'armv8_cortex_a72/cycles/'], 'cycles cycles 2'],
  [['cycles:u', 'cycles:k'], 'cycles-u cycles 1, cycles-k cycles 1'],
  [['cpu-clock', 'cpu-clock'], 'cpu-clock.1 time 1, cpu-clock.2 time 1'],
  [['dummy:HG', 'sched:sched_switch'], 'sched-sched_switch count 1'],
  [['dummy:u'], 'dummy count 1'],
])('%j give %s', (names, expected) => {
  const series = seriesOf(names.map((name) => event(name)));
  expect(series.map(({ name, unit, events }) => `${name} ${unit} ${events.length}`).join(', ')).toBe(
    expected,
  );
});

test('cycles that are not sampled by the clock are counted', () => {
  expect(seriesOf([event('cycles', 0)])[0].unit).toBe('count');
});

test("any events' names give distinct and plain file names", () => {
  const name = fc.oneof(
    fc.string(),
    fc.constantFrom('cycles', 'Cycles', 'cycles.1', 'cpu_core/cycles/', '../x'),
  );
  const arePlain = fc.property(fc.array(name, { minLength: 1 }), (names) => {
    const given = seriesOf(names.map((each) => event(each))).map((series) => series.name);
    expect(new Set(given).size).toBe(given.length);
    for (const each of given) expect(each).toMatch(/^[a-z\d_-]+(\.\d+)?$/);
  });
  fc.assert(arePlain, { seed: 1 });
});

import { diskWarning } from '../../../tasks/perf/record/disk-space';
import { recordArgs } from '../../../tasks/perf/record/perf';
import { explainRefusal } from '../../../tasks/perf/record/refusal';
import { parseStackSize } from '../../../tasks/perf/record/settings';

test.each([8, 32768, 65528])('a stack size of %d is taken', (size) => {
  expect(parseStackSize(String(size))).toBe(size);
});

test.each([
  ['0', 32768],
  ['1001', 1008],
  ['65529', 65528],
  ['65536', 65528],
  ['-8', 32768],
  ['32k', 32768],
  ['8.0', 32768],
  ['', 32768],
])('a stack size of "%s" is refused in favour of %d', (text, nearest) => {
  expect(() => parseStackSize(text)).toThrow(`Try ${nearest}.`);
});

test('a disk is too small if one busy thread would fill it in two minutes', () => {
  const settings = { callGraph: 'dwarf', stackSize: 32768, frequency: 999 };
  expect(diskWarning('out', 1e9, settings)).toMatch(/1000 MB free.* 33 MB a second.* in 30 s/);
  expect(diskWarning('out', 5e9, settings)).toBeUndefined();
  expect(diskWarning('out', 1e9, { ...settings, frequency: 99 })).toBeUndefined();
});

test('a refusal is blamed on perf_event_paranoid only if that is too high', () => {
  expect(explainRefusal('No permission to enable cpu-clock:u event.', 3)).toMatch(/is 3, .* 2 or less/);
  expect(explainRefusal('No permission to enable cpu-clock:u event.', 2)).toContain('--cap-add PERFMON');
  expect(explainRefusal('failed to mmap with 12 (Cannot allocate memory)', 4)).toBeUndefined();
});

test.each([
  ['perf version 6.1.187', '5.12.0-generic', '--buildid-mmap'],
  ['perf version 5.10.1', '6.8.0', '--buildid-all'],
  ['perf version 6.1.187', '4.19.0', '--buildid-all'],
  ['perf', '6.8.0', '--buildid-all'],
])('%s on Linux %s gets %s', (perf, kernel, flag) => {
  const args = recordArgs({ callGraph: 'fp', frequency: 99 }, perf, kernel);
  expect(args.filter((arg) => arg.startsWith('--buildid'))).toEqual([flag]);
});

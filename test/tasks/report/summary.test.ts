import { SEVERITIES } from '../../../symbolicator';
import * as summary from '../../../tasks/report/summary';
import { profileOf, reportOf, SHARES, threadOf } from './reports';

const BATCH = [
  profileOf('good-b'),
  profileOf('note', ['js-frames-missing']),
  profileOf('broken', ['unwind-failed']),
  profileOf('good-a'),
  profileOf('partial', ['symbols-missing']),
  profileOf('bare', ['symbols-missing'], { status: 'unsymbolicated' }),
  profileOf('failed', ['unreadable']),
];

test('puts the worst first', () => {
  const names = summary.worstFirst(BATCH).map(({ input }) => input);
  expect(names).toEqual(['failed', 'bare', 'partial', 'broken', 'note', 'good-a', 'good-b']);
});

test('counts a profile once by its status, and once by its worst finding', () => {
  expect(summary.countProfiles(reportOf(BATCH))).toEqual({
    profiles: 7,
    symbolicated: 4,
    partial: 1,
    unsymbolicated: 1,
    failed: 1,
    skipped: 0,
    errors: 1,
    warnings: 3,
  });
  expect(summary.headline(reportOf(BATCH))).toBe('4 of 7 profiles need attention.');
});

test.each([
  ['unreadable', [0, 1, 1]],
  ['unwind-failed', [0, 0, 1]],
  ['js-frames-missing', [0, 0, 0]],
])('%s exits as --fail-on never, error and warning ask', (code, codes) => {
  const report = reportOf([profileOf('good'), profileOf('other', [code])]);
  expect(['never', 'error', 'warning'].map((failOn) => summary.exitCodeFor(report, failOn))).toEqual(codes);
});

test('the verdict names each fault of the worst severity, once', () => {
  const codes = ['symbols-missing', 'js-frames-missing', 'symbols-missing', 'unwind-failed'];
  const profile = profileOf('p', codes);
  profile.quality.shares = { ...SHARES, brokenStack: 0.6 };
  expect(summary.verdict(profile)).toBe(
    'Do not trust this profile: symbols are missing, and 60% of its stacks are broken. ' +
      'Each library’s self time can still be used.',
  );
});

test('every warning says what can still be used', () => {
  const warnings = Object.keys(SEVERITIES).filter((code) => SEVERITIES[code] === 'warning');
  for (const codes of [...warnings.map((code) => [code]), warnings]) {
    expect(summary.verdict(profileOf('p', codes))).toMatch(/^Do not trust.*\. .* can still be used/);
  }
});

test('the verdict of a good profile names a thread that is not', () => {
  const profile = profileOf('p');
  profile.quality.threads.push(threadOf('worker', { findings: profileOf('', ['unwind-failed']).findings }));
  expect(summary.verdict(profile)).toBe('Good to use as a whole, but do not trust the thread worker.');
});

test('asks to fix only the libraries that the verdict blames', () => {
  const library = (debugName, status) => ({ debugName, breakpadId: '0', status, share: 0.9, lookedIn: [] });
  const profile = profileOf('p', [], { libraries: [library('libc', 'missing'), library('app', 'mismatch')] });
  expect(summary.librariesToFix(profile)).toEqual([]);
  profile.quality.librariesToFix = [{ debugName: 'app', breakpadId: '0', unresolved: 0.8 }];
  expect(summary.librariesToFix(profile)).toEqual([library('app', 'mismatch')]);
});

test('never rounds a share to none or to all', () => {
  expect([0, 0.0001, 0.1234, 0.5, 0.9999, 1].map(summary.percent).join(' ')).toBe(
    '0% <0.1% 12.3% 50% >99.9% 100%',
  );
});

import { assess } from '../../../symbolicator/quality/assess';
import { Role, roleOf } from '../../../symbolicator/quality/library-roles';
import { isUnresolvedName } from '../../../symbolicator/quality/names';
import { addVerdict } from '../../../symbolicator/quality/info-panel';
import { assessWith, codes, FIREFOX, judge, MAIN, messageOf, modelOf } from './model';

const statuses = ({ libraries }) => Object.fromEntries(libraries.map((lib) => [lib.debugName, lib.status]));
const HALF_MISSING = [
  [60, `${MAIN} > app!work`],
  [40, `${MAIN} > libwork.so!0x10 > libwork.so!0x20`],
];

test.each([
  '0x1a2b',
  'fun_1a2b',
  '<unknown at 0x10>',
  '<unknown in libxul.so>',
  '<name omitted>',
  '<.plt ELF section in app>',
  'libc++.so+0x1a',
  '',
])('"%s" is unresolved', (name) => expect(isUnresolvedName(name)).toBe(true));

test.each(['main', 'fun_times', 'add', 'Vec<T>::push', '<T as Drop>::drop', 'Hex<0x10>', 'operator+(int)'])(
  '"%s" is a name',
  (name) => expect(isUnresolvedName(name)).toBe(false),
);

test.each([
  ['/usr/lib/x86_64-linux-gnu/libz.so.1', 'system'],
  ['/opt/conda/lib/libstdc++.so.6', 'system'],
  ['/System/Library/Frameworks/AppKit.framework/AppKit', 'system'],
  ['C:\\Windows\\System32\\user32.dll', 'system'],
  ['/apex/com.android.runtime/lib64/bionic/libc.so', 'libc'],
  ['/usr/lib/firefox-esr/libxul.so', 'program'],
  ['/usr/bin/gzip', 'program'],
  ['/build/libcache.so', 'program'],
])('%s has the role %s', (path, role) => {
  const name = path.split(/[\\/]/).at(-1);
  expect(roleOf({ name, debugName: name, path })).toBe(Role[role]);
});

test('a program with symbols needs none for the system code that only calls it', () => {
  const result = judge([[100, `${MAIN} > app!work`]]);
  expect(result).toMatchObject({ status: 'symbolicated', findings: [], quality: { librariesToFix: [] } });
  expect(statuses(result)).toEqual({ app: 'resolved', 'libc.so.6': 'missing' });
});

test('a library that carries much of the profile is named, with its id, the places and the wrong file', () => {
  const lookedIn = [
    { place: 'symbols.zip', status: 'missing' },
    { place: 'build', status: 'mismatch', detail: 'build/libwork.so has id ABC0' },
  ];
  const result = assessWith(modelOf([HALF_MISSING]), { 'libwork.so': { status: 'mismatch', lookedIn } });
  expect(result.status).toBe('partial');
  expect(messageOf(result, 'symbols-missing')).toMatch(
    /^40%.*libwork\.so \(id ID-OF-libwork\.so.*another build.*build\/libwork\.so has id ABC0.*symbols\.zip.*--symbols/,
  );
  expect(result.libraries.at(-1)).toEqual({
    debugName: 'libwork.so',
    breakpadId: 'ID-OF-libwork.so',
    status: 'mismatch',
    share: 0.4,
    lookedIn,
  });
  expect(result.quality.librariesToFix.map((lib) => lib.debugName)).toEqual(['libwork.so']);
});

test('a library counts when it fills the middle of stacks, and a launcher does not', () => {
  const many = (lib, name) => [1, 2, 3, 4, 5, 6].map((n) => `${lib}!${name}${n}`).join(' > ');
  expect(codes(judge([[50, `${MAIN} > ${many('libvm.so', '0x')} > app!work`]]))).toEqual(['symbols-missing']);
  expect(codes(judge([[50, `libc.so.6!0x1 > launcher!0x1 > ${many('app', 'f')}`]]))).toEqual([]);
});

test('a gap between the functions of good symbols counts only as an unresolved leaf', () => {
  const withGap = (count) =>
    judge([
      [100 - count, `${MAIN} > app!work`],
      [count, `${MAIN} > app!<unknown at 0x1>`],
    ]);
  expect(codes(withGap(50))).toEqual([]);
  expect(messageOf(withGap(51), 'symbols-missing')).toMatch(/^51%.* app .*does not cover/);
  const gaps = [1, 2, 3].map((n) => [10, `${MAIN} > libwork.so!<unknown at 0x${n}>`]);
  expect(codes(judge([[70, `${MAIN} > libwork.so!f`], ...gaps]))).toEqual(['symbols-missing']);
});

test('several small libraries add up', () => {
  const runs = [[60, MAIN], ...[...'abcd'].map((name) => [10, `${MAIN} > lib${name}x.so!0x1`])];
  expect(messageOf(judge(runs), 'symbols-missing')).toMatch(/^40%.*libax.*libbx.*libcx.*1 more/);
});

test.each([
  ['no CPU time', { cpu: 0 }],
  ['a moment of CPU time', { cpu: 40 }],
  ['no record of CPU time', { cpu: NaN }],
])('a thread asleep in libc with %s is no fault', (_, sample) => {
  const result = judge(
    [
      [995, `${MAIN} > libc.so.6!0x900`, sample],
      [5, `${MAIN} > libc.so.6!0x910`],
    ],
    FIREFOX,
  );
  expect(result.findings).toEqual([]);
  expect(result.quality.threads[0].findings).toEqual([]);
  expect(result.quality.shares.asleep).toBeGreaterThan(0.99);
});

test('a thread that runs in libc is a fault, and needs its debug package', () => {
  const result = judge([[100, `${MAIN} > libc.so.6!0x900`]]);
  expect(messageOf(result, 'symbols-missing')).toMatch(/libc\.so\.6.*debug package/);
});

test("sleepers hide neither a busy thread's missing library nor their own", () => {
  const sleeper = (stack) => [[5000, `${stack} > libc.so.6!0x900`, { cpu: 0 }]];
  const busy = [[200, `${MAIN} > libwork.so!0x1`]];
  expect(codes(assess(modelOf([sleeper(MAIN), busy]), new Map()))).toEqual(['symbols-missing']);
  expect(codes(judge(sleeper('libc.so.6!0x1 > libxul.so!0x1 > libxul.so!0x2')))).toEqual(['symbols-missing']);
});

test('JIT code is named by the JS function above it, and otherwise needs a perf map', () => {
  expect(codes(judge([[50, `${MAIN} > js:run > 0x7f001 > 0x7f002`]], FIREFOX))).toEqual([]);
  expect(messageOf(judge([[50, `${MAIN} > 0x7f001`]]), 'symbols-missing')).toMatch(/no library.*perf map/);
});

test('labels and JS are no symbols of a profile that has libraries', () => {
  const result = judge([[50, '(root) > js:run > libxul.so!0x1 > libxul.so!0x2']], FIREFOX);
  expect([result.status, codes(result)]).toEqual(['unsymbolicated', ['symbols-missing']]);
  expect(judge([[50, '(root) > js:run']], FIREFOX).status).toBe('symbolicated');
});

test('a stripped binary is exports-only, with or without an answer', () => {
  const profile = modelOf([[[50, 'libc.so.6!0x1 > app!exported > app!fun_1a2b']]]);
  for (const answers of [{}, { app: { status: 'exports-only' } }, { app: { status: 'missing' } }]) {
    const result = assessWith(profile, answers);
    expect([result.status, statuses(result).app]).toEqual(['partial', 'exports-only']);
    expect(messageOf(result, 'symbols-missing')).toMatch(/stripped/);
  }
});

test.each(['missing', 'mismatch', 'corrupt', 'unreachable', 'exports-only'])(
  'symbols from an earlier run outrank the answer %s',
  (status) => {
    const result = assessWith(modelOf([[[50, `${MAIN} > app!work@work.c`]]]), { app: { status } });
    expect([result.status, statuses(result).app, result.findings]).toEqual(['symbolicated', 'resolved', []]);
  },
);

describe('names without lines, and an answer from a stripped binary', () => {
  const answerWith = (...strings) => ({ app: { status: 'exports-only', symbols: { strings } } });
  const profileOf = () => modelOf([[[50, 'libc.so.6!0x1 > app!main > app!work']]]);

  test('are not trusted if they are its names, also by a later check', () => {
    const profile = profileOf();
    const result = assessWith(profile, answerWith('main', 'work'));
    expect([result.status, codes(result)]).toEqual(['partial', ['symbols-missing']]);
    addVerdict(profile, result);
    expect(assessWith(profile, {})).toEqual(result);
    expect(assessWith(profile, { app: { status: 'resolved' } }).findings).toEqual([]);
  });

  test('are trusted if an earlier run knew more', () => {
    expect(assessWith(profileOf(), answerWith('main', 'fun_1a')).status).toBe('symbolicated');
  });
});

test('a server failure is one error for all its libraries, beside the rest of the verdict', () => {
  const failure = { status: 'unreachable', serverFailure: 'connection refused' };
  const result = assessWith(modelOf([HALF_MISSING]), { 'libwork.so': failure, 'libc.so.6': failure });
  expect(codes(result)).toEqual(['server-failed', 'symbols-missing']);
  expect(messageOf(result, 'server-failed')).toMatch(/libc\.so\.6, libwork\.so: connection refused/);
  expect(messageOf(result, 'symbols-missing')).toMatch(
    /no answer from the symbol server\. Mend what server-failed/,
  );
});

test.each([
  ['JIT code', '0x7f001234', /perf map/],
  ['the kernel', '[kernel.kallsyms]!0x1234', /system code/],
])('a profile that is mostly in nameless %s is not good', (_, leaf, cause) => {
  const withShare = (count) =>
    judge([
      [100 - count, `${MAIN} > app!work`],
      [count, `${MAIN} > app!work > ${leaf}`],
    ]);
  expect(codes(withShare(45))).toEqual([]);
  expect(messageOf(withShare(55), 'symbols-missing')).toMatch(cause);
});

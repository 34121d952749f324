import fc from 'fast-check';
import { consoleLog } from '../../../../tasks/frontends/console-log';
import { parseShard, parseThresholds } from '../../../../tasks/frontends/flags';
import { printReport } from '../../../../tasks/frontends/print-report';

function capture(isTTY, columns) {
  const state = { text: '' };
  return Object.assign(state, {
    log: consoleLog({ isTTY, columns, write: (text) => (state.text += text) }, {}),
  });
}

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const failed = (input, message) => ({
  input,
  status: 'failed',
  libraries: [],
  findings: [{ code: 'unreadable', severity: 'error', message }],
});

test('a log gets plain lines of progress, ever more seldom, even while no profile ends', () => {
  const out = capture(false);
  out.log.progress(0, 5);
  jest.advanceTimersByTime(4999);
  expect(out.text).toBe('');
  out.log.progress(2, 5);
  jest.advanceTimersByTime(20_000);
  out.log.progress(5, 5);
  jest.advanceTimersByTime(600_000);
  expect(out.text).toBe('profsym: 2 of 5 profiles done, 5 s\nprofsym: 2 of 5 profiles done, 15 s\n');
});

test('a terminal gets a bar, which makes way for messages and is gone at the end', () => {
  const out = capture(true, 80);
  out.log.progress(1, 2);
  jest.advanceTimersByTime(300);
  out.log.info('hello');
  out.log.progress(2, 2);
  const bar = `[${'#'.repeat(15)}${'-'.repeat(15)}] 1 of 2 profiles done, 0 s`;
  expect(out.text.split('\r\x1b[K')).toEqual([bar, `profsym: hello\n${bar}`, '']);
});

test.each([10, 40])('the bar fits a terminal of %d columns', (columns) => {
  const out = capture(true, columns);
  out.log.progress(1, 2);
  jest.advanceTimersByTime(300);
  expect(out.text).toHaveLength(columns - 1);
});

test('what could not be opened is a warning, and a look-alike is named only if there is no profile', () => {
  const skipped = [
    { input: 'locked', reason: "it can't be opened: permission denied" },
    { input: 'trace.json', reason: 'it is a Chrome trace' },
  ];
  const [alone, beside] = [[], [failed('a', 'a is empty.')]].map((profiles) => {
    const out = capture(false);
    printReport({ report: { profiles, skipped } }, out.log);
    return out.text;
  });
  expect(alone).toContain('profsym: skipped trace.json: it is a Chrome trace.');
  expect(beside).toContain("warning: skipped locked: it can't be opened");
  expect(beside).not.toContain('trace.json');
});

test('no name from a profile acts as a log command, a test failure or a terminal escape', () => {
  const pieces = fc.constantFrom(
    '\n',
    '\r',
    ' ',
    ':',
    '::error::',
    '#',
    '##[error]',
    'TEST-',
    'UNEXPECTED-',
    '\x1b[2J',
    '\x9b',
    '\u202e',
    'a',
  );
  const hostile = fc.array(pieces).map((parts) => parts.join(''));
  const property = fc.property(hostile, hostile, (name, message) => {
    const out = capture(false);
    printReport({ report: { profiles: [failed(name, message)], skipped: [] } }, out.log);
    out.log.warn(message);
    expect(out.text).not.toMatch(/^\s*::|##\[|TEST-UNEXPECTED-|\u202e|[^\P{Cc}\n]/mu);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('a fault that strikes many profiles is told once', () => {
  const out = capture(false);
  const profiles = ['p1', 'p2', 'p3', 'p4', 'p5'].map((name) => failed(name, `${name} is empty.`));
  printReport({ report: { profiles, skipped: [] } }, out.log);
  expect(out.text).toMatch(
    /^profsym: error: unreadable: p1, p2, p3 and 2 more\n {2}p1 is empty\.\nprofsym: 5 failed\./,
  );
});

test('flags are parsed strictly', () => {
  expect(parseThresholds('no-symbol=50%, brokenStack=.2')).toEqual({ noSymbol: 0.5, brokenStack: 0.2 });
  for (const bad of ['', 'no-symbol', 'no-symbol=80', 'no-symbol=1.2.3', 'other=0.5']) {
    expect(() => parseThresholds(bad)).toThrow(/NAME=SHARE/);
  }
  expect(parseShard('2/4')).toEqual({ index: 2, count: 4 });
  for (const bad of ['0/4', '5/4', '2', '1/0', '-1/2', '1.5/2'])
    expect(() => parseShard(bad)).toThrow(/I\/N/);
});

import fc from 'fast-check';
import { consoleLog } from '../../../tasks/cli/console-log';
import { parseShard, parseThresholds } from '../../../tasks/cli/flags';
import { printReport } from '../../../tasks/cli/print-report';

function capture(isTTY) {
  const state = { text: '', time: 0 };
  const log = consoleLog({ isTTY, write: (text) => (state.text += text) }, {}, () => state.time);
  return Object.assign(state, { log });
}

const failed = (input, message) => ({
  input,
  status: 'failed',
  libraries: [],
  findings: [{ code: 'unreadable', severity: 'error', message }],
});

test('a log gets a plain line of progress now and then, and none for quick work', () => {
  const out = capture(false);
  for (const [done, time] of [0, 10, 6000, 6010, 12000, 20000].entries()) {
    out.time = time;
    out.log.progress(done, 5);
  }
  expect(out.text).toBe('profsym: 2 of 5 profiles done\nprofsym: 4 of 5 profiles done\n');
});

test('a terminal gets a bar, which makes way for messages and is gone at the end', () => {
  const out = capture(true);
  out.log.progress(0, 2);
  out.time = 1000;
  out.log.progress(1, 2);
  out.log.info('hello');
  out.log.progress(2, 2);
  const bar = `[${'#'.repeat(15)}${'-'.repeat(15)}] 1 of 2 profiles`;
  expect(out.text.split('\r\x1b[K')).toEqual([bar, `profsym: hello\n${bar}`, '']);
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

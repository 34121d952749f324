import fc from 'fast-check';
import { comparisonSummary } from '../../../../tasks/frontends/action/comparison-summary';

const change = (name, deltaMs, verdict = 'slower') => ({
  ...{ name, library: name, verdict, baseMs: 28, newMs: 28 + deltaMs, deltaMs },
  intervalMs: [deltaMs - 2, deltaMs + 2],
  callers: [{ path: [name] }],
  lines: [{ file: `git:github.com/o/r:src/${name}:c0ffee1`, line: 5 }],
  move: { how: 'renamed', other: name },
});
const comparison = (name, functions, verdict = 'slower') => ({
  name,
  verdict,
  summary: `${name} grew.`,
  functions,
});
const summaryOf = (comparisons, unpaired = [], bytes = 50_000) =>
  comparisonSummary({ comparisons, unpaired }, {}, bytes);

test('the first line has the verdict, and the function that lost most in any benchmark', () => {
  const summary = summaryOf([
    comparison('sort', [change('noise', 30, 'candidate'), change('swap', 4)]),
    comparison('lua', [change('luaS_hash', 18)]),
    comparison('json', [], 'unchanged'),
  ]);
  expect(summary.split('\n')[0]).toBe(
    '<h3>❌ profsym: slower (2 of 3 benchmarks). <code>luaS_hash</code> takes 18.0 ms more in <code>lua</code></h3>',
  );
  expect(summary).toMatch(
    /\+18\.0 ms \(\+16\.0 ms to \+20\.0 ms\).*<code>luaS_hash:5<\/code><br>called from/,
  );
});

test('no name mentions anyone, refers to anything, or adds markup', () => {
  const pieces = [
    '@owner',
    '#12',
    'GH-3',
    'o/r#4',
    ':tada:',
    'www.a.b',
    'https://a.b',
    'deadbeef0',
    ' ',
    '\n\n',
    '</code>',
    '`',
    '[a](b)',
    '<!--',
  ];
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...pieces) }), (name) => {
      const summary = summaryOf([comparison(name, [change(name, 5)])], [{ side: 'new', name }]);
      expect(summary).not.toMatch(/@|(?<!&)#|`|\[|<!--/);
      expect(summary.replace(/<code>[^<>\n]*<\/code>/g, '')).not.toMatch(
        /code>|&commat;|&num;|GH-|:tada|www|https|deadbeef/,
      );
      for (const block of summary.trim().split('\n\n')) expect(block).toMatch(/^<(h3|p|table)>/);
    }),
    { seed: 1 },
  );
});

test('too many benchmarks with the longest names still fit, and the rest are counted', () => {
  const name = '@'.repeat(5000);
  const summary = summaryOf(
    Array(300).fill(comparison(name, Array(50).fill(change(name, 5)))),
    Array(300).fill({ side: 'base', name }),
  );
  expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(50_000);
  expect(summary).toMatch(/^<h3>❌ profsym: slower[^]*\d+ more benchmarks did not fit/);
});

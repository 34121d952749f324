import fc from 'fast-check';
import { annotationsOf, withinLimits } from '../../../../tasks/frontends/action/annotations';
import { jobSummary, MAX_SUMMARY_BYTES } from '../../../../tasks/frontends/action/job-summary';

const library = (debugName) => ({ debugName, breakpadId: 'A0', status: 'missing', share: 0.5, lookedIn: [] });
const healthy = (input) => ({
  input,
  output: input,
  status: 'symbolicated',
  findings: [],
  libraries: [],
  quality: { samples: 10, threads: [], shares: { unresolvedLeaf: 0.25 }, librariesToFix: [] },
});
const lacking = (input, libraries = [library('libxul.so')], message = 'Add its symbols.') => ({
  ...healthy(input),
  status: 'partial',
  findings: [{ code: 'symbols-missing', severity: 'warning', message }],
  libraries,
  quality: { samples: 10, threads: [], shares: { unresolvedLeaf: 0.9 }, librariesToFix: libraries },
});
const reportOf = (profiles, more = {}) => ({ version: 1, toolchain: {}, profiles, skipped: [], ...more });
const rowsOf = (summary) => summary.split('\n').filter((line) => line.startsWith('<tr><td>'));
const times = (count, make) => Array.from({ length: count }, (_, index) => make(`p${index}.json`));

test('a row gives the verdict, the share resolved and the libraries to fix, worst first', () => {
  const [first, second] = rowsOf(jobSummary(reportOf([healthy('a.json'), lacking('b.json')])));
  expect(first).toMatch(/b\.json.*symbols are missing.*<td>10%<\/td>.*libxul\.so<\/code> missing, 50%/);
  expect(second).toMatch(/a\.json.*Good to use.*<td>75%<\/td><td><\/td>/);
});

test('a name links to the Profiler when the address of the results is known', () => {
  const summary = jobSummary(reportOf([healthy('a.json')], { artifactUrl: 'https://ci.example/1' }));
  expect(summary).toContain(
    '<a href="https://profiler.firefox.com/from-url/https%3A%2F%2Fci.example%2F1%2Fa.json/">',
  );
});

test('no name adds a tag, a line or any Markdown', () => {
  const pieces = [
    '</table>',
    '<img src=x>',
    '\n\n# ',
    '|',
    '`',
    '[a](b)',
    '**',
    '&lt;',
    '"',
    '\r',
    'Vec<T>',
    '\\',
  ];
  const skeleton = (name) => {
    const summary = jobSummary(
      reportOf([lacking(name, [library(name)], name)], { artifactUrl: 'https://a.example' }),
    );
    return summary.replace(/<code>[^<>\r\n|`[*\\]*<\/code>/g, '').replace(/href="[^"<>\s]*"/, '');
  };
  fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom(...pieces) }),
      (name) => skeleton(name) === skeleton('plain'),
    ),
    { seed: 1 },
  );
});

test.each([
  ['Vec<T>', 'do not trust the thread Vec&lt;T&gt;.<br>'],
  ['@owner', 'do not trust the thread <code>&commat;owner.</code>'],
])('a thread named %s stays text in a verdict', (name, expected) => {
  const profile = healthy('a.json');
  profile.quality.threads = [{ name, findings: lacking('a.json').findings }];
  expect(jobSummary(reportOf([profile]))).toContain(expected);
});

test('a batch too large for GitHub keeps its worst profiles, and says how many are left out', () => {
  const libraries = times(50, library);
  const profiles = [
    ...times(3000, healthy),
    ...times(1000, (name) => lacking(name, libraries, 'é'.repeat(5000))),
  ];
  const summary = jobSummary(reportOf(profiles));
  const rows = rowsOf(summary);
  expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(MAX_SUMMARY_BYTES);
  expect(Buffer.byteLength(summary)).toBeGreaterThan(MAX_SUMMARY_BYTES * 0.99);
  expect(rows.every((row) => row.includes('and 45 more'))).toBe(true);
  expect(summary).toContain(`${4000 - rows.length} more did not fit`);
});

test.each([
  [10, 'p9.json: Add its symbols.'],
  [11, '2 more warnings are in the log and the report.'],
])('%d warnings make ten annotations', (count, last) => {
  const annotations = withinLimits(annotationsOf(reportOf(times(count, lacking))));
  expect(annotations).toHaveLength(10);
  expect(annotations[9].message).toBe(last);
});

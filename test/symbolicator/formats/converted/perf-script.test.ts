import { parseFrame } from '../../../../symbolicator/formats/perf-script/syntax';
import { tempDir } from '../../../support/temp';
import { convert, faultsOf, sums, selfSums } from './results';
import { nativeProgram, runIn } from './writers';

const dir = nativeProgram();
const perf = (...args) => runIn(dir, 'perf', args, { DEBUGINFOD_URLS: '' });
const record = (file, ...flags) => perf('record', '-N', '-o', file, ...flags, './app');

/** perf's own count, or sum of periods, for each function of the first event whose name has `event`. */
function report(file, event, field) {
  const text = perf(
    'report',
    '-i',
    file,
    '--stdio',
    '--no-children',
    '-g',
    'none',
    '-t',
    '\t',
    '-F',
    `${field},sym`,
  );
  const section = text.split('# Samples:').find((part) => part.split('\n')[0].includes(event));
  const totals = {};
  for (const [, amount, name] of section.matchAll(/^\s*(\d+)\s*\t\[.\] (.*?)\s*$/gm))
    totals[name] = (totals[name] ?? 0) + Number(amount);
  return totals;
}

const OWN = ['shop::heavy', 'shop::light'];
const ownPart = (totals) => OWN.map((name) => totals[name]);
const sumOf = (totals) => Object.values(totals).reduce((sum, each) => sum + each, 0);

test("each usual set of fields gives perf report's counts, also as Windows saves it", async () => {
  record('dwarf.data', '-e', 'cpu-clock:u', '-F', '250', '--call-graph', 'dwarf');
  const script = (...flags) => perf('script', '-i', 'dwarf.data', '--no-inline', ...flags);
  const files = {
    'default.txt': script(),
    'pid.txt': script('-F', '+pid', '--header', '--ns'),
    'flamegraph.txt': script('-F', 'comm,pid,tid,time,event,ip,sym,dso'),
    'least.txt': script('-F', 'tid,time,ip,sym'),
    'untimed.txt': script('-F', 'comm,tid,event,ip,sym,dso'),
    'records.txt': script('--show-mmap-events', '--show-task-events'),
    'flat.txt': script('-G'),
    'windows.txt': `\uFEFF${script().replaceAll('\n', '\r\n')}`,
    'powershell.txt': Buffer.from(`\uFEFF${script()}`, 'utf16le'),
  };
  const results = await convert([tempDir({ ...files, 'inlines.txt': perf('script', '-i', 'dwarf.data') })]);
  const expected = report('dwarf.data', 'cpu-clock', 'sample');
  for (const name of Object.keys(files)) {
    const { profile } = results[name];
    const own = selfSums(profile, profile.threads[0]);
    expect([name, ownPart(own), sumOf(own)]).toEqual([name, ownPart(expected), sumOf(expected)]);
    expect([name, faultsOf(results[name])]).toEqual([name, name === 'flat.txt' ? ['unwind-failed'] : []]);
  }
  const inlines = results['inlines.txt'];
  expect(inlines.highlights.hottest[0]).toMatchObject({ name: 'shop::heavy', inlined: [{ name: 'stir' }] });
  expect([faultsOf(inlines), inlines.profile.meta.interval]).toEqual([[], 4]);
});

test('page faults are a track of their own, and no part of the time', async () => {
  record('two.data', '-e', 'page-faults:u', '-e', 'cpu-clock:u', '-F', '250', '-g');
  const { 'two.txt': result } = await convert([tempDir({ 'two.txt': perf('script', '-i', 'two.data') })]);
  const [time, faults] = result.profile.threads;
  expect([time.name, faults.name, faults.samples.threadCPUDelta]).toEqual([
    'app',
    'app (page-faults:u)',
    undefined,
  ]);
  expect(sumOf(sums(result.profile, faults))).toBe(sumOf(report('two.data', 'page-faults', 'period')));
  expect(result.quality.samples).toBe(sumOf(report('two.data', 'cpu-clock', 'sample')));
});

test('names that perf lacked are a warning, with advice that can help', async () => {
  const stripped = nativeProgram('-s');
  runIn(stripped, 'perf', ['record', '-N', '-e', 'cpu-clock:u', '-g', './app']);
  const { 's.txt': result } = await convert([tempDir({ 's.txt': runIn(stripped, 'perf', ['script']) })]);
  expect(result.findings.find(({ code }) => code === 'symbols-missing').message).toMatch(
    /Most are in app\..*perf\.data/,
  );
});

test.each([
  ['f(int)+0x1c (/opt/My App (x86)/a.so)', 'f(int)', '/opt/My App (x86)/a.so'],
  [
    'std::function<void (int)>::operator()(int) const',
    'std::function<void (int)>::operator()(int) const',
    undefined,
  ],
  ['JS:*work /app/a.js:1:14+0x20 (/tmp/perf-1.map)', 'JS:*work /app/a.js:1:14', '/tmp/perf-1.map'],
  ['[unknown] ([unknown])', undefined, '[unknown]'],
  ['work (/bin/app (deleted))', 'work', '/bin/app'],
])('the frame %s', (text, symbol, library) => {
  expect(parseFrame(`\t    4005d0 ${text}`)).toMatchObject({ symbol, library });
});

import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { describeOnLinux } from '../../support/platforms';
import { codesOf, filesIn, read, reportIn, runProfsym, unzip, zipOf } from '../../support/runs';
import { tempDir } from '../../support/temp';
import { CLOCK, compile, DWARF, messageOf, perfCounts, record, runOn, shareOf } from './programs';
import { profileIn } from './recording';
import { systemTool } from './system-tool';

const PROGRAM = `SPIN(compute)
__attribute__((noinline)) void touch(void) {
  for (int block = 0; block < 40; block++) {
    volatile char *p = malloc(1 << 18);
    for (int i = 0; i < 1 << 18; i += 4096) p[i] = 1;
  }
}
int main(void) { touch(); usleep(20000); compute(100); return 0; }`;
const TWO_EVENTS = ['-e', 'page-faults/period=20/u', '-e', 'cpu-clock/freq=999/u', '-g'];
const RESULTS = ['profile_perf.data.json.gz', 'profile_perf.data.page-faults.json.gz'];

const sum = (values) => values.reduce((a, b) => a + b, 0);

describeOnLinux('a capture', () => {
  let app, capture;
  beforeAll(() => {
    app = compile(PROGRAM);
    capture = record([...TWO_EVENTS, app]);
  });

  test('of two events gives each a result in its own unit, and a second run changes nothing', async () => {
    const dir = tempDir({ 'perf.data': readFileSync(capture) });
    const [time, faults] = await runOn(dir);
    expect([time, faults]).toMatchObject([
      {
        input: 'perf.data',
        event: 'cpu-clock',
        output: RESULTS[0],
        findings: [],
        highlights: { weighting: 'cpu' },
      },
      {
        input: 'perf.data',
        event: 'page-faults',
        output: RESULTS[1],
        findings: [],
        highlights: { weighting: 'samples' },
      },
    ]);
    expect(shareOf(time, 'compute')).toBeGreaterThan(0.8);
    expect(shareOf(faults, 'touch')).toBeGreaterThan(0.8);

    const { meta, threads } = profileIn(dir, RESULTS[1]);
    expect(meta.product).toMatch(/^page-faults of app/);
    expect(threads.filter(({ samples }) => samples.threadCPUDelta)).toEqual([]);
    expect(sum(threads.flatMap(({ samples }) => samples.weight))).toBe(
      perfCounts(capture)['page-faults'].total,
    );

    const before = RESULTS.map((name) => read(dir, name));
    expect((await runOn(dir)).map(({ event }) => event)).toEqual(['cpu-clock', 'page-faults']);
    expect(RESULTS.map((name) => read(dir, name))).toEqual(before);
  });

  test('of two events gives both from a pipe, a gzip and a zip', async () => {
    const bytes = readFileSync(capture);
    const dir = tempDir({
      'gzip/perf.data': gzipSync(bytes),
      'pipe/perf.data': systemTool('perf', ['record', '-o', '-', ...TWO_EVENTS, app], { encoding: 'buffer' }),
      'all.zip': await zipOf({ 'perf.data': bytes }),
    });
    const profiles = await runOn(dir);
    expect(profiles.map(({ status }) => status)).toEqual(Array(6).fill('symbolicated'));
    for (const form of ['gzip', 'pipe'])
      expect(filesIn(path.join(dir, form))).toEqual(['perf.data', ...RESULTS]);
    expect(Object.keys(await unzip(path.join(dir, 'all.zip'))).sort()).toEqual(['perf.data', ...RESULTS]);
  });

  test('gives no result for an event that never happened', async () => {
    const quiet = record(['-e', 'alignment-faults:u', ...CLOCK, '-g', app]);
    expect(await runOn(path.dirname(quiet))).toMatchObject([
      { event: 'cpu-clock', output: RESULTS[0], findings: [] },
    ]);
  });

  test("that doesn't describe its events, as simpleperf's, has them told by their attributes", async () => {
    const bytes = readFileSync(capture);
    // Bit 12 of the features goes, with its row in their table.
    const bits = bytes.readBigUInt64LE(72);
    const ones = (value) => value.toString(2).replaceAll('0', '').length;
    const table = bytes.readUInt32LE(40) + bytes.readUInt32LE(48);
    const row = table + 16 * ones(bits & 0xfffn);
    bytes.copyWithin(row, row + 16, table + 16 * ones(bits)).writeBigUInt64LE(bits & ~0x1000n, 72);
    expect((await runOn(tempDir({ 'perf.data': bytes }))).map(({ output }) => output)).toEqual(RESULTS);
  });

  test("is refused if an event's result would have the name of another capture's", async () => {
    const files = { 'perf.data': readFileSync(capture), 'perf.data.page-faults': readFileSync(capture) };
    for (const content of [files, { 'all.zip': await zipOf(files) }]) {
      const dir = tempDir(content);
      const { code, stderr } = await runProfsym(['run', dir]);
      expect([code, stderr]).toEqual([2, expect.stringContaining('would both end up as')]);
      expect(filesIn(dir)).toEqual(Object.keys(content));
    }
  });

  test("of a hybrid CPU's halves gives one result with the samples of both", async () => {
    // No test machine need be hybrid: two real events get the names that the halves would have.
    const names = ['a', 'b'].map((letter) => letter.repeat('cpu_core/cycles/'.length));
    const halves = record([
      ...names.flatMap((name) => ['-e', `cpu-clock/freq=999,name=${name}/u`]),
      '-g',
      app,
    ]);
    const expected = sum(Object.values(perfCounts(halves)).map(({ samples }) => samples));
    const text = readFileSync(halves, 'latin1');
    writeFileSync(
      halves,
      text.replaceAll(names[0], 'cpu_core/cycles/').replaceAll(names[1], 'cpu_atom/cycles/'),
      'latin1',
    );
    expect(await runOn(path.dirname(halves))).toMatchObject([
      { output: RESULTS[0], quality: { samples: expected } },
    ]);
  });

  test('keeps every sample that perf reads, whatever the flags', async () => {
    const flags = {
      'switch-events': [...CLOCK, ...DWARF, '--switch-events'],
      'per-thread': [...CLOCK, ...DWARF, '--per-thread'],
      'with-dummy': [...CLOCK, '-g', '-e', 'dummy:u'],
      'fixed-period': ['-e', 'cpu-clock:u', '-c', '1000000', '-g'],
      'more-fields': [...CLOCK, ...DWARF, '--sample-cpu', '-d', '-s', '-I', '-W'],
      'coarse-date': [...CLOCK, '-g', '-k', 'CLOCK_REALTIME'],
      'largest-dump': [...CLOCK, '--call-graph', 'dwarf,65528'],
      group: ['-e', '{cpu-clock,page-faults}:u', '-F', '999', '-g'],
      leader: ['-e', '{cpu-clock,page-faults}:Su', '-F', '999', ...DWARF],
    };
    const dir = tempDir();
    for (const [name, args] of Object.entries(flags)) record([...args, app], path.join(dir, name));
    const profiles = await runOn(dir);
    for (const name of Object.keys(flags)) {
      const own = profiles.filter(({ input }) => input === name);
      const counts = Object.entries(perfCounts(path.join(dir, name)));
      expect([
        name,
        Object.fromEntries(own.map(({ event = 'cpu-clock', quality }) => [event, quality.samples])),
      ]).toEqual([name, Object.fromEntries(counts.map(([event, { samples }]) => [event, samples]))]);
      // On a busy machine perf itself loses large samples.
      const codes = codesOf(own[0]).filter((code) => code !== 'samples-lost');
      expect([name, codes, shareOf(own[0], 'compute') > 0.8]).toEqual([name, [], true]);
    }
  });

  test("warns of the recorder's loss, and so does a check of its result alone", async () => {
    // A stack dump that is larger than half the buffer leaves no room for the next.
    const lossy = record(['-e', 'cpu-clock:u', '-F', '20000', '-m', '8', '--call-graph', 'dwarf,16384', app]);
    const [profile] = await runOn(path.dirname(lossy));
    expect(messageOf(profile, 'samples-lost')).toMatch(/^The recorder lost \d+ of \d+ samples/);

    const dir = tempDir();
    copyFileSync(path.join(path.dirname(lossy), RESULTS[0]), path.join(dir, RESULTS[0]));
    await runProfsym(['check', dir, '--report', path.join(dir, 'profsym-report.json')]);
    expect(messageOf(reportIn(dir).profiles[0], 'samples-lost')).toBe(messageOf(profile, 'samples-lost'));
  });

  test('warns if the importer drops samples', async () => {
    const other = record([...CLOCK, '-g', compile('SPIN(f) int main(void) { f(20); }')]);
    const samply = path.join(tempDir(), 'samply');
    // It imports a shorter capture in place of the one that it is given.
    const script = `#!/bin/sh\n[ "$1" = import ] && cp '${other}' "$2"\nexec '${process.env.PROFSYM_SAMPLY}' "$@"\n`;
    writeFileSync(samply, script, { mode: 0o755 });
    const dir = tempDir({ 'perf.data': readFileSync(capture) });
    await runProfsym(['run', dir, '--samply', samply]);
    const { samples } = perfCounts(capture)['cpu-clock'];
    expect(messageOf(reportIn(dir).profiles[0], 'samples-lost')).toContain(
      `has ${samples} samples, but samply imported only`,
    );
  });
});

import { copyFileSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { codesOf, filesIn, read, runProfsym, verdictsIn } from '../../../support/runs';
import { tempDir } from '../../../support/temp';
import { convert, faultsOf, selfSums, sums } from './results';
import { goProfiles, gperftoolsProfile, pprof, runIn } from './writers';

/** pprof's own flat amounts, by function. */
function top(dir, type, unit, ...files) {
  const text = pprof(
    dir,
    '-top',
    '-nodefraction=0',
    `-sample_index=${type}`,
    ...(unit ? [`-unit=${unit}`] : []),
    ...files,
  );
  const rows = [
    ...text.matchAll(
      /^ *([\d.]+)[a-zA-Z]* +[\d.]+% +[\d.]+% +\S+ +[\d.]+% +(.+?)( \((partial-)?inline\))?$/gm,
    ),
  ];
  return Object.fromEntries(
    rows.map(([, flat, name]) => [name, Number(flat)]).filter(([, flat]) => flat > 0),
  );
}

test("Go's profiles have pprof's own amounts, each in its unit", async () => {
  const dir = goProfiles();
  const results = await convert([dir], '--symbols', dir);
  const { 'cpu.pprof': cpu, 'heap.pprof': heap, 'block.pprof': block } = results;
  expect(selfSums(cpu.profile, cpu.profile.threads[0])).toEqual(top(dir, 'samples', '', 'cpu.pprof'));
  expect([cpu.status, faultsOf(cpu), cpu.highlights.weighting]).toEqual(['symbolicated', [], 'cpu']);
  expect(cpu.highlights.hottest.find(({ name }) => name === 'main.spin').file).toMatch(/main\.go$/);

  const tracks = Object.fromEntries(heap.profile.threads.map((thread) => [thread.name, thread]));
  expect(heap.profile.threads[0].name).toBe('inuse_space (bytes)');
  for (const [name, type, unit, weightType] of [
    ['inuse_space (bytes)', 'inuse_space', 'B', 'bytes'],
    ['alloc_space (bytes)', 'alloc_space', 'B', 'bytes'],
    ['alloc_objects', 'alloc_objects', '', 'samples'],
  ]) {
    expect(selfSums(heap.profile, tracks[name])).toEqual(top(dir, type, unit, 'heap.pprof'));
    expect(tracks[name].samples).toMatchObject({ weightType });
    expect(tracks[name].samples.threadCPUDelta).toBeUndefined();
  }
  expect([codesOf(heap), heap.quality.threads.length, heap.highlights.hottest[0].name]).toEqual([
    [],
    1,
    'main.hoard',
  ]);
  expect(heap.highlights.weighting).not.toBe('cpu');

  expect(block.profile.threads.map(({ name, samples }) => [name, samples.weightType])).toEqual([
    ['delay (ms)', 'tracing-ms'],
    ['contentions', 'samples'],
  ]);
  expect([codesOf(block), codesOf(results['goroutine.pprof']), codesOf(results['mutex.pprof'])]).toEqual([
    [],
    [],
    ['empty'],
  ]);
}, 600_000);

test.each([
  ['GNU ld', []],
  ['lld, whose offsets are no addresses', ['-fuse-ld=lld']],
  ['a fixed address', ['-no-pie']],
])(
  "gperftools' addresses get names and inlines from a binary or a debug file, with %s",
  async (_, flags) => {
    const dir = gperftoolsProfile(...flags);
    const [binary, debug] = [tempDir({ app: read(dir, 'app') }), tempDir()];
    runIn(dir, 'objcopy', ['--only-keep-debug', 'app', path.join(debug, 'app.debug')]);
    const total = Number(/of (\d+) total/.exec(pprof(dir, '-top', '-sample_index=samples', 'cpu.pb.gz'))[1]);
    runIn(dir, 'rm', ['app']);
    for (const symbols of [binary, debug]) {
      const { 'cpu.pb.gz': result } = await convert([path.join(dir, 'cpu.pb.gz')], '--symbols', symbols);
      const own = sums(result.profile, result.profile.threads[0], (names) =>
        names.findLast((name) => name !== 'stir'),
      );
      const shares = ['shop::heavy(int)', 'shop::light(long)'].map((name) => own[name] / total);
      expect([result.quality.samples, shares[0] > shares[1], shares[0] + shares[1] > 0.9]).toEqual([
        total,
        true,
        true,
      ]);
      expect(result.highlights.hottest[0]).toMatchObject({
        name: 'shop::heavy(int)',
        inlined: [{ name: 'stir' }],
      });
      expect([result.status, faultsOf(result)]).toEqual(['symbolicated', []]);
    }
  },
  600_000,
);

test('symbols that come later are added, are never lost, and nothing is doubled', async () => {
  const built = gperftoolsProfile('-fuse-ld=lld');
  const [dir, symbols] = [tempDir(), tempDir({ app: read(built, 'app') })];
  copyFileSync(path.join(built, 'cpu.pb.gz'), path.join(dir, 'cpu.pb.gz'));
  runIn(built, 'rm', ['app']);
  const result = () => readFileSync(path.join(dir, 'profile_cpu.pb.gz.json.gz'));

  await runProfsym(['run', dir]);
  expect(verdictsIn(dir)['cpu.pb.gz']).toMatch(/^unsymbolicated .*symbols-missing/);
  // Its offsets are not taken for addresses.
  const [alone] = Object.values(
    await convert([path.join(dir, 'profile_cpu.pb.gz.json.gz')], '--symbols', symbols),
  );
  expect(alone.status).toBe('unsymbolicated');

  await runProfsym(['run', dir, '--symbols', symbols]);
  const named = result();
  await runProfsym(['run', dir]);
  expect([result().equals(named), filesIn(dir).length]).toEqual([true, 2]);
  expect(verdictsIn(dir)['cpu.pb.gz']).toMatch(/^symbolicated/);
}, 600_000);

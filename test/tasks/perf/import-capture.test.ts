import { cpSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { llvm } from '../../support/binaries';
import { describeOnLinux } from '../../support/platforms';
import { filesIn, read, reportIn, runProfsym, unzip, verdictsIn, zipOf } from '../../support/runs';
import { tempDir } from '../../support/temp';
import {
  buildProgram,
  expectMostStacksToHold,
  HOT_STACK,
  profileIn,
  recordProgram,
  stacksOf,
} from './recording';
import { systemTool } from './system-tool';

async function run(capture, symbols = [], files = {}) {
  const dir = tempDir({ 'perf.data': capture, ...files });
  const ended = await runProfsym(['run', dir, ...symbols.flatMap((source) => ['--symbols', source])]);
  return { ...ended, dir, verdict: verdictsIn(dir)['perf.data'], report: reportIn(dir).profiles[0] };
}

/** Records a new build, and moves it away from where it was recorded. */
function recordAndMove(flags = [], options = {}) {
  const recordedAt = buildProgram(options);
  const capture = recordProgram(recordedAt, flags);
  const build = path.join(tempDir(), 'a build/bin');
  mkdirSync(path.dirname(build));
  renameSync(recordedAt, build);
  return { capture, recordedAt, build };
}

function objcopy(build, flag, suffix = '') {
  const dir = tempDir();
  for (const name of ['spin', 'libwork.so']) {
    llvm('llvm-objcopy', [flag, path.join(build, name), path.join(dir, name + suffix)]);
  }
  return dir;
}

describeOnLinux('with the binaries where they were recorded', () => {
  test.each(['lld', 'bfd'])('%s: a capture under any name gives a new profile, and stays', async (linker) => {
    const capture = recordProgram(buildProgram({ linker }));
    const dir = tempDir({ 'deep/run 1': capture });
    expect((await runProfsym(['run', dir])).code).toBe(0);
    expect(verdictsIn(dir)).toEqual({ 'deep/run 1': 'symbolicated' });
    expect(filesIn(dir)).toEqual(['deep/profile_run 1.json.gz', 'deep/run 1']);
    expect(read(dir, 'deep/run 1').equals(capture)).toBe(true);
    const profile = profileIn(dir, 'deep/profile_run 1.json.gz');
    expectMostStacksToHold(profile, HOT_STACK);
    expect(stacksOf(profile)).toContainEqual(expect.stringContaining(`${HOT_STACK} stir:1`));
  });

  test("where frame pointers fail, the finding blames them, and not the stack dump's size", async () => {
    const { report } = await run(recordProgram(buildProgram(), ['--call-graph', 'fp']));
    expect(report.findings).toMatchObject([
      { code: 'unwind-failed', message: expect.stringContaining('The recorder followed frame pointers') },
    ]);
  });

  test('a capture in a zip gets its profile beside it', async () => {
    const dir = tempDir({ 'all.zip': await zipOf({ 'a/perf.data': recordProgram(buildProgram()) }) });
    await runProfsym(['run', dir]);
    const entries = await unzip(path.join(dir, 'all.zip'));
    expect(Object.keys(entries).sort()).toEqual(['a/perf.data', 'a/profile_perf.data.json.gz']);
    expectMostStacksToHold(profileIn(tempDir(entries), 'a/profile_perf.data.json.gz'), HOT_STACK);
  });
});

describeOnLinux('captures in a form that samply does not read', () => {
  const samplesIn = (capture) =>
    systemTool('perf', ['script', '-G', '-F', 'tid', '-i', path.join(tempDir({ capture }), 'capture')])
      .trim()
      .split('\n').length;

  test.each([
    ['perf record -z', ['-z'], false, false],
    ['a pipe', [], true, false],
    ['a pipe with -z, then gzip', ['-z'], true, true],
    ['gzip', [], false, true],
  ])('%s gives every sample, and a cut-off one an error', async (_, flags, piped, gzip) => {
    const recorded = recordProgram(buildProgram(), flags, { piped });
    const capture = gzip ? gzipSync(recorded) : recorded;
    const { dir } = await run(capture, [], { cut: capture.subarray(0, -13) });
    expect(verdictsIn(dir)).toEqual({ 'perf.data': 'symbolicated', cut: 'failed unreadable' });
    expect(stacksOf(profileIn(dir))).toHaveLength(samplesIn(recorded));
    expectMostStacksToHold(profileIn(dir), HOT_STACK);
  });
});

describeOnLinux('with the binaries moved', () => {
  let moved;
  beforeAll(() => (moved = recordAndMove(['--buildid-all'])));

  test.each([
    ['a build tree', ({ build }) => [path.dirname(build)]],
    [
      'stripped binaries and debug files',
      ({ build }) => [objcopy(build, '--strip-all'), objcopy(build, '--only-keep-debug', '.debug')],
    ],
    [
      'a zip that has them under other names',
      async ({ build }) => {
        const zip = await zipOf({ a: read(build, 'spin'), 'b/c.so.1': read(build, 'libwork.so') });
        return [path.join(tempDir({ 'build.zip': zip }), 'build.zip')];
      },
    ],
  ])('%s gives whole stacks, and the profile keeps the recorded paths', async (_, sources) => {
    const { dir, verdict } = await run(moved.capture, await sources(moved));
    expect(verdict).toBe('symbolicated');
    expectMostStacksToHold(profileIn(dir), HOT_STACK);
    expect(profileIn(dir).libs).toContainEqual(
      expect.objectContaining({ name: 'libwork.so', path: path.join(moved.recordedAt, 'libwork.so') }),
    );
  });

  test.each(['.', 'binary_cache/data/local/tmp'])(
    'they are found in %s beside the capture',
    async (folder) => {
      const files = ['spin', 'libwork.so'].map((name) => [`${folder}/${name}`, read(moved.build, name)]);
      const { dir, verdict } = await run(moved.capture, [], Object.fromEntries(files));
      expect(verdict).toBe('symbolicated');
      expectMostStacksToHold(profileIn(dir), HOT_STACK);
    },
  );

  test('debug files alone name the right functions, and the finding asks for the binaries', async () => {
    const { dir, verdict, report } = await run(moved.capture, [
      objcopy(moved.build, '--only-keep-debug', '.debug'),
    ]);
    expect(verdict).toBe('symbolicated unwind-failed');
    expect(report.findings[0].message).toMatch(/of stacks .*libwork\.so.* could not be found/);
    expect(report.findings[0].message).not.toContain('Record again');
    expectMostStacksToHold(profileIn(dir), 'leaf:2');
  });

  test('a rebuild at the recorded path is a mismatch, and never hides the right build', async () => {
    cpSync(buildProgram({ seed: 37 }), moved.recordedAt, { recursive: true });
    try {
      const { report } = await run(moved.capture);
      expect(report.libraries[0]).toMatchObject({ debugName: 'libwork.so', status: 'mismatch' });
      expectMostStacksToHold(profileIn((await run(moved.capture, [moved.build])).dir), HOT_STACK);
    } finally {
      rmSync(moved.recordedAt, { recursive: true });
    }
  });

  test('a later run mends a poor profile, and never spoils a good one', async () => {
    const { dir, report } = await run(moved.capture);
    expect(report.findings.map(({ code }) => code)).toEqual(['unwind-failed', 'symbols-missing']);
    await runProfsym(['run', dir, '--symbols', moved.build]);
    expectMostStacksToHold(profileIn(dir), HOT_STACK);
    const good = readFileSync(path.join(dir, 'profile_perf.data.json.gz'));
    await runProfsym(['run', dir]);
    expect(read(dir, 'profile_perf.data.json.gz').equals(good)).toBe(true);
    expect(verdictsIn(dir)).toEqual({ 'perf.data': 'symbolicated' });
  });

  test("a later run never names code that an earlier one placed without lld's binary", async () => {
    const { capture, build } = recordAndMove(['--call-graph', 'fp']);
    const { dir } = await run(capture);
    await runProfsym(['run', dir, '--symbols', build]);
    expectMostStacksToHold(profileIn(dir), 'leaf:2');
  });

  test('without build ids, a moved binary is told by its inode', async () => {
    const { capture, build } = recordAndMove(['--no-buildid']);
    expectMostStacksToHold(profileIn((await run(capture, [build])).dir), HOT_STACK);
  });
});

describeOnLinux('bad captures', () => {
  test('each gets its own error and stays as it was, and the others go on', async () => {
    const build = buildProgram();
    const good = recordProgram(build);
    const changed = (at, length) => Buffer.from(good).fill(0, at, at + length);
    const bad = {
      'perf-empty.data': ['', 'is empty'],
      'in-header': [good.subarray(0, 50), 'cut off'],
      'in-records': [good.subarray(0, good.length >> 1), 'cut off'],
      'in-features': [good.subarray(0, -10), 'cut off'],
      unfinished: [changed(48, 8), 'never finished'],
      damaged: [changed(good.readUInt32LE(40), 8), 'damaged at byte'],
    };
    const dir = tempDir({
      good,
      ...Object.fromEntries(Object.entries(bad).map(([name, [bytes]]) => [name, bytes])),
    });
    expect((await runProfsym(['run', dir])).code).toBe(1);
    expect(verdictsIn(dir).good).toBe('symbolicated');
    for (const [name, [bytes, cause]] of Object.entries(bad)) {
      expect(reportIn(dir).profiles.find(({ input }) => input === name)).toMatchObject({
        status: 'failed',
        findings: [{ code: 'unreadable', message: expect.stringContaining(cause) }],
      });
      expect(read(dir, name).equals(Buffer.from(bytes))).toBe(true);
    }
    expect(filesIn(dir).filter((name) => name.startsWith('profile_'))).toEqual(['profile_good.json.gz']);
  });
});

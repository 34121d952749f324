// Which binary gives a capture's code its names and its unwind tables.
import { readFileSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { llvm } from '../../support/binaries';
import { describeOnLinux } from '../../support/platforms';
import { codesOf } from '../../support/runs';
import { tempDir } from '../../support/temp';
import { CLOCK, compile, DWARF, messageOf, record, runOn, shareOf, spinning } from './programs';
import { profileIn, stacksOf } from './recording';

const NO_ID = ['-Wl,--build-id=none'];
const runOne = async (capture, ...symbols) => (await runOn(path.dirname(capture), ...symbols))[0];
const copyOf = (file) =>
  path.join(tempDir({ [path.basename(file)]: readFileSync(file) }), path.basename(file));

describeOnLinux('without a build id', () => {
  test('a rebuild lends no name, to the capture or to a later copy of it', async () => {
    const app = compile(spinning('alpha'), NO_ID);
    const capture = record([...CLOCK, ...DWARF, app]);
    expect(shareOf(await runOne(copyOf(capture)), 'alpha')).toBeGreaterThan(0.8);
    compile(spinning('beta'), NO_ID, app);
    for (const each of [capture, copyOf(capture)]) {
      const profile = await runOne(each, path.dirname(app));
      expect(shareOf(profile, 'beta')).toBe(0);
      expect(messageOf(profile, 'symbols-missing')).toContain('-Wl,--build-id');
    }
  });

  test.each([['-g'], DWARF])("a copy is used if the capture's stacks fit it (%s)", async (...callGraph) => {
    const app = compile(spinning('alpha'), NO_ID);
    const capture = record([...CLOCK, ...callGraph, app]);
    const copy = copyOf(app);
    rmSync(app);
    const other = compile(
      'SPIN(beta) int main(int n, char **v) { if (n > 1) beta(atoi(v[1])); return n; }',
      NO_ID,
    );
    expect(codesOf(await runOne(capture, path.dirname(other)))).toContain('symbols-missing');
    expect(shareOf(await runOne(capture, path.dirname(other), path.dirname(copy)), 'alpha')).toBeGreaterThan(
      0.8,
    );
  });

  test('a look-up refuses a build that differs only after its first page of code', async () => {
    const late = (name, more) =>
      `void pad(void) { __asm__(".fill 5000,1,0x90"); } SPIN(${name}) int main(void) { ${name}(100); return ${more}; }`;
    const app = compile(late('alpha', 1), NO_ID);
    const other = compile(late('beta', 2), NO_ID);
    llvm('llvm-objcopy', ['--strip-all', app]);
    const profile = await runOne(record([...CLOCK, '-g', 'sh', '-c', `${app}; true`]), path.dirname(other));
    expect(shareOf(profile, 'beta')).toBe(0);
    expect(profile.libraries.find(({ debugName }) => debugName === 'app').lookedIn).toContainEqual(
      expect.objectContaining({ status: 'mismatch', detail: expect.stringContaining('other code') }),
    );
  });
});

describeOnLinux('two programs that ran from one path', () => {
  const inTurn = (flags, between) => {
    const symbols = tempDir();
    const [one, two] = ['alpha', 'beta'].map((name) =>
      compile(spinning(name, name === 'alpha' ? 600 : 200), [], path.join(symbols, name)),
    );
    const app = path.join(tempDir(), 'app');
    const script = `cp ${one} ${app}; ${app}; ${between} ${app}; cp ${two} ${app}; ${app}`;
    return runOne(record([...CLOCK, '-g', ...flags, 'sh', '-c', script]), symbols);
  };

  test.each([
    ['removed', 'rm'],
    ['written over', 'true'],
  ])("don't share names if the first was %s", async (_, between) => {
    const profile = await inTurn([], between);
    expect(shareOf(profile, 'beta')).toBeCloseTo(0.25, 1);
    expect(messageOf(profile, 'symbols-missing')).toMatch(/app was replaced .* --buildid-mmap/);
  });

  test('each have their own with --buildid-mmap', async () => {
    const profile = await inTurn(['--buildid-mmap'], 'rm');
    expect(shareOf(profile, 'alpha')).toBeCloseTo(0.75, 1);
    expect(shareOf(profile, 'beta')).toBeCloseTo(0.25, 1);
  });
});

describeOnLinux('a program', () => {
  test('keeps its libraries when its main thread exits first', async () => {
    const app = compile(`SPIN(late) void *work(void *p) { late(100); return p; }
      int main(void) { pthread_t t; pthread_create(&t, 0, work, 0); pthread_exit(0); }`);
    const profile = await runOne(record([...CLOCK, ...DWARF, app]));
    expect([profile.findings, shareOf(profile, 'late') > 0.8]).toEqual([[], true]);
  });

  test('is found by a build id that perf cuts', async () => {
    const app = compile(spinning('alpha'), [`-Wl,--build-id=0x${'a1b2c3d4'.repeat(8)}`]);
    const [capture, symbols] = [record([...CLOCK, ...DWARF, app]), tempDir()];
    renameSync(app, path.join(symbols, 'renamed'));
    const profile = await runOne(capture, symbols);
    expect([profile.findings, shareOf(profile, 'alpha') > 0.8]).toEqual([[], true]);
  });

  test('with only .debug_frame unwinds, also from its debug file; without that, the advice says so', async () => {
    const flags = ['-fomit-frame-pointer', '-fno-asynchronous-unwind-tables', '-fno-unwind-tables'];
    const app = compile(spinning('alpha'), flags);
    const [capture, symbols] = [record([...CLOCK, ...DWARF, app]), tempDir()];
    const expectWholeStacks = async (...sources) => {
      const copy = copyOf(capture);
      expect((await runOne(copy, ...sources)).findings).toEqual([]);
      expect(stacksOf(profileIn(path.dirname(copy)))).toContainEqual(
        expect.stringMatching(/_start.* main:\d+ alpha/),
      );
    };
    await expectWholeStacks();
    llvm('llvm-objcopy', [
      '--only-keep-debug',
      '--compress-debug-sections',
      app,
      path.join(symbols, 'app.debug'),
    ]);
    llvm('llvm-objcopy', ['--strip-debug', app]);
    await expectWholeStacks(symbols);
    expect(messageOf(await runOne(capture), 'unwind-failed')).toMatch(
      /no unwind tables in app\. Add the debug files/,
    );
  });
});

// Real runtimes, real perf and the real samply.
import { existsSync, readFileSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { unpack } from '../../../../tasks/report/pack';
import { describeOnLinux } from '../../../support/platforms';
import { codesOf, filesIn, reportIn, runProfsym, zipOf } from '../../../support/runs';
import { tempDir } from '../../../support/temp';
import { profileIn, stacksOf } from '../recording';
import { systemTool } from '../system-tool';

const PROGRAMS = {
  'app.js': `function churn() { let x = 1; for (let i = 0; i < 1e6; i++) x = (x * 31 + i) | 0; return x; }
    while (process.cpuUsage().user < 400e3) churn();
    console.log(process.pid, require('fs').readdirSync('.').join());`,
  'two loops.js': `const { root } = require('./root.js');
    function churn(x) {
      x = root(x) + root(x + 1);
      for (let i = 0; i < 1e4; i++) x = 7.5 / x + 1;
      x = x * 5 + 2.5;
      for (let i = 0; i < 1e4; i++) x = 3.5 / x + 2;
      for (let i = 0; i < 1e3; i++) x = root(x) * root(x + 3);
      return x;
    }
    while (process.cpuUsage().user < 800e3) churn(1.5);
    console.log(process.pid);`,
  'root.js': `${'\n'.repeat(100)}exports.root = (x) => Math.sqrt(Math.sqrt(x + 2));`,
  'app.py': `import os, time
def churn(): return [n * n for n in range(20000)]
def main():
    while time.process_time() < 0.3: churn()
main()
print(os.getpid())`,
  'App.java': `public class App {
    static int churn(int x) { for (int i = 0; i < 1000000; i++) x = x * 31 + (x >> 7); return x; }
    public static void main(String[] args) {
      int x = 1;
      for (int i = 0; i < 400; i++) x = churn(x + i);
      System.out.println(ProcessHandle.current().pid() + " " + x);
    }
  }`,
};

function shareOf(dir, pattern) {
  const stacks = stacksOf(profileIn(dir));
  return stacks.filter((stack) => pattern.test(stack)).length / stacks.length;
}
const messageIn = (dir) =>
  reportIn(dir)
    .profiles[0].findings.map(({ message }) => message)
    .join();

describeOnLinux('record', () => {
  test.each([
    ['app.js', ['sh', '-c', `"${process.execPath}" app.js`], /node::Start.* churn /],
    ['app.py', ['python3.12', 'app.py'], /Py_BytesMain.* py::main.* py::churn/],
    ['App.java', ['java', 'App'], /JavaMain.* int App.churn/],
  ])('names the functions of %s, and leaves nothing behind', async (name, command, stack) => {
    const [cwd, out] = [tempDir({ [name]: PROGRAMS[name] }), tempDir()];
    if (name === 'App.java') systemTool('javac', [name], { cwd });
    const before = filesIn(cwd);
    const { stdout, stderr } = await runProfsym(['record', '--out', out, '--', ...command], { cwd });
    expect(shareOf(out, stack)).toBeGreaterThan(0.4);
    expect(codesOf(reportIn(out).profiles[0])).not.toContain('unwind-failed');
    expect(stdout + stderr).not.toMatch(/v8\.log|Picked up/);
    expect([filesIn(cwd), filesIn(out)]).toEqual([before, ['profile_perf.data.json.gz']]);
    expect(existsSync(`/tmp/perf-${parseInt(stdout)}.map`)).toBe(false);
  });
});

describeOnLinux('diff', () => {
  test.each([
    ['app.js', process.execPath, '//'],
    ['app.py', 'python3.12', '#'],
  ])('knows a function of %s in another folder and line', async (name, program, comment) => {
    const [base, next, reports] = [tempDir(), tempDir(), tempDir()];
    for (const [out, above] of [
      [base, ''],
      [next, `${comment}\n`],
    ]) {
      const cwd = tempDir({ [name]: above + PROGRAMS[name] });
      await runProfsym(['record', '--out', out, '--', program, name], { cwd });
    }
    const report = path.join(reports, 'diff.json');
    await runProfsym(['diff', '--base', base, '--new', next, '--report', report]);
    const [, block] = /id="block-0">([^<]*)/.exec(readFileSync(path.join(reports, 'diff.html'), 'utf8'));
    const { flame } = JSON.parse(unpack(block).toString());
    const boxes = flame.filter((box) => box.name.includes('churn'));
    expect(boxes).toMatchObject([{ name: 'churn', library: name }]);
    expect(Math.min(boxes[0].baseMs, boxes[0].newMs)).toBeGreaterThan(30);
  });
});

/** Records Node as a user would by hand. */
function recordNode(flag, perfFlags, script = 'app.js') {
  const [cwd, dir] = [tempDir(PROGRAMS), tempDir()];
  const perf = ['record', '-N', '-e', 'cpu-clock:u', '-F', '499', '-g', '-o', path.join(dir, 'perf.data')];
  // Node 24 would inline `churn` into the script. `root` is small enough.
  const node = [process.execPath, flag, '--max-inlined-bytecode-size=100', script];
  const pid = parseInt(systemTool('perf', [...perf, ...perfFlags, ...node], { cwd }));
  async function run(...flags) {
    const out = tempDir();
    await runProfsym(['run', dir, '--out', out, ...flags]);
    return out;
  }
  return { cwd, dir, pid, run };
}

describeOnLinux('a perf map', () => {
  test('counts in /tmp only if this run wrote it, and elsewhere if it has the addresses', async () => {
    const { dir, pid, run } = recordNode('--perf-basic-prof', []);
    const [name, inTmp] = [`perf-${pid}.map`, `/tmp/perf-${pid}.map`];
    const map = readFileSync(inTmp, 'utf8');
    try {
      expect(shareOf(await run(), /churn/)).toBeGreaterThan(0.4);

      // Without address randomisation, another run with that id has the same addresses.
      writeFileSync(inTmp, `0 7fffffffffff stale\n${map.replaceAll('churn', 'stale')}`);
      utimesSync(inTmp, new Date(), new Date(Date.now() - 3600e3));
      const refused = await run();
      expect(JSON.stringify(profileIn(refused))).not.toContain('stale');
      expect(profileIn(refused).threads.map(({ pid }) => parseInt(pid))).toContain(pid);
      expect(messageIn(refused)).toContain(`${inTmp} is not used: it was written by another run`);
      expect(messageIn(refused)).not.toContain('--perf-basic-prof');

      const zip = path.join(tempDir(), 'symbols.zip');
      const foreign = map.replace(/^(0x)?[\da-f]+ /gm, '1000 ');
      writeFileSync(zip, await zipOf({ [`a/${name}`]: foreign, [`b/${name}`]: map }));
      expect(shareOf(await run('--symbols', zip), /churn/)).toBeGreaterThan(0.4);

      writeFileSync(path.join(dir, name), `\ufeff${map.replaceAll('\n', '\r\n')}`);
      expect(shareOf(await run(), /churn [^\r]*$/)).toBeGreaterThan(0.4);
    } finally {
      rmSync(inTmp);
    }
  });
});

describeOnLinux('a jitdump', () => {
  test('is found where it was written, and among the symbols, with its lines', async () => {
    const { cwd, pid, run } = recordNode('--perf-prof', ['-k', 'mono']);
    expect(shareOf(await run(), /churn \S+:1:\d+:1$/)).toBeGreaterThan(0.4);
    const [name, symbols] = [`jit-${pid}.dump`, tempDir()];
    renameSync(path.join(cwd, name), path.join(symbols, name));
    expect(shareOf(await run('--symbols', symbols), /churn \S+:1:\d+:1$/)).toBeGreaterThan(0.4);
    expect(messageIn(await run())).toMatch(/\.dump of \w+ was not found there.*Copy this run's file[^-]*$/);
  });

  test("gives a function one row, with its own file and lines, in spite of V8's records", async () => {
    const { cwd, run } = recordNode('--perf-prof', ['-k', 'mono'], 'two loops.js');
    const out = await run();
    for (const line of [4, 6]) {
      expect(shareOf(out, new RegExp(`churn [^:]+:2:\\d+:${line}$`))).toBeGreaterThan(0.2);
    }
    // Line 101 is the inlined function's, in another file. Baseline code has no true lines.
    expect(shareOf(out, /churn [^:]+:2:\d+:101\b|JS:\^churn [^:]+:2:\d+:\d/)).toBe(0);
    const rows = reportIn(out).profiles[0].highlights.hottest.filter(({ name }) => /\*'?churn/.test(name));
    expect(rows.map(({ file }) => file)).toEqual([path.join(cwd, 'two loops.js')]);
    const { sources, stringArray } = profileIn(out).shared;
    expect(sources.filename.map((name) => stringArray[name]).join()).toMatch(/^[ -~]+$/);
  });

  test('gives names when perf had another clock', async () => {
    expect(shareOf(await recordNode('--perf-prof', []).run(), /churn/)).toBeGreaterThan(0.4);
  });
});

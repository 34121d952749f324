import { chmodSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { describeOnLinux } from '../../support/platforms';
import {
  endsCleanly,
  filesIn,
  reportIn,
  runProfsym,
  startProfsym,
  until,
  verdictsIn,
} from '../../support/runs';
import { tempDir } from '../../support/temp';
import { buildProgram, expectMostStacksToHold, HOT_STACK, profileIn } from '../perf/recording';
import { systemTool } from '../perf/system-tool';

async function record(flags, command, options) {
  const out = path.join(tempDir(), 'new folder');
  return { out, ...(await runProfsym(['record', '--out', out, ...flags, '--', ...command], options)) };
}

/** Puts a script in perf's place. It has the real one as $PERF. */
function withPerf(script) {
  const real = systemTool('sh', ['-c', 'command -v perf']).trim();
  const dir = tempDir({ perf: `#!/bin/sh\nPERF=${real}\n[ "$1" = record ] || exec $PERF "$@"\n${script}\n` });
  chmodSync(path.join(dir, 'perf'), 0o755);
  return { env: { PATH: `${dir}:${process.env.PATH}` } };
}

describeOnLinux('record', () => {
  let spin;
  beforeAll(() => {
    systemTool('perf', ['--version']);
    spin = path.join(buildProgram(), 'spin');
  });

  test("gives whole stacks from a 32 KB dump, its settings, and the command's exit code", async () => {
    const { out, code } = await record(['--keep-captures'], [spin, '7']);
    expect(code).toBe(7);
    expect(filesIn(out)).toEqual(['perf.data', 'profile_perf.data.json.gz']);
    expect(systemTool('perf', ['evlist', '-v', '-i', path.join(out, 'perf.data')])).toContain(
      'sample_stack_user: 32768',
    );
    expect(statSync(path.join(out, 'perf.data')).mode & 0o077).toBe(0);
    expect(verdictsIn(out)).toEqual({ 'perf.data': 'symbolicated' });
    const profile = profileIn(out);
    expectMostStacksToHold(profile, HOT_STACK);
    expect(profile.meta.product).toBe('spin');
    const { capture } = reportIn(out).profiles[0];
    expect(capture).toMatchObject({ Command: 'spin', Unwinding: 'dwarf', 'Stack size': '32768 bytes' });
    const shown = profile.meta.extra.flatMap(({ entries }) =>
      entries.map(({ label, value }) => [label, value]),
    );
    expect(Object.fromEntries(shown)).toMatchObject(capture);
  });

  test('no file among the results holds the environment', async () => {
    const { out } = await record([], [spin], { env: { MYSECRET: 'hunter2-hunter2' } });
    expect(filesIn(out)).toEqual(['profile_perf.data.json.gz']);
    expect(statSync(path.join(out, 'profsym-report.json')).mode & 0o777).toBe(0o644 & ~process.umask());
    expect(JSON.stringify([profileIn(out), reportIn(out)])).not.toContain('hunter2');
  });

  test('--runs fills a folder for each run, and never mixes them with those of another recording', async () => {
    const { out, code } = await record(['--runs', '2', '--call-graph', 'fp'], [spin]);
    expect(code).toBe(0);
    expect(filesIn(out)).toEqual(['run-1/profile_perf.data.json.gz', 'run-2/profile_perf.data.json.gz']);
    expect(reportIn(out).profiles.map(({ capture }) => capture.Unwinding)).toEqual(['fp', 'fp']);
    expectMostStacksToHold(profileIn(path.join(out, 'run-2')), 'leaf:2');

    const again = (runs, ...args) =>
      runProfsym(['record', '--out', out, '--runs', runs, '--', spin, ...args]);
    expect(await again('1')).toMatchObject({ code: 2, stderr: expect.stringMatching(/run-2.*earlier/) });
    expect(await again('2', '3')).toMatchObject({ code: 3, stderr: expect.stringContaining('only 1 of 2') });
    expect(filesIn(out)).toEqual(['run-1/profile_perf.data.json.gz']);
  });

  test('a bad capture warns, and fails the run only if --fail-on asks', async () => {
    const { out, code, stderr } = await record(['--stack-size', '8'], [spin]);
    expect(code).toBe(0);
    expect(stderr).toContain('unwind-failed');
    expect(reportIn(out).profiles[0].capture['Stack size']).toBe('8 bytes');
    expect((await record(['--stack-size', '8', '--fail-on', 'warning'], [spin])).code).toBe(1);
  });

  test('the command gets its arguments, its input and its environment unchanged', async () => {
    const env = { PREFIX: "it's mine", 'log.level': '3', PATH: process.env.PATH };
    const script = 'console.log(JSON.stringify([process.argv[1], fs.readFileSync(0, "utf8"), process.env]))';
    const started = startProfsym(
      ['record', '--out', tempDir(), '--', process.execPath, '-e', script, 'a "$b" *'],
      {
        env,
      },
    );
    started.child.stdin.end('input');
    const [argument, input, seen] = JSON.parse((await endsCleanly(started)).stdout);
    expect([argument, input]).toEqual(['a "$b" *', 'input']);
    expect(seen).toMatchObject(env);
    expect(seen).not.toHaveProperty('PERF_BUILDID_DIR');
  });

  test('SIGTERM goes to the command, and what was recorded is still symbolicated', async () => {
    const out = tempDir();
    const command = ['sh', '-c', `${spin}; echo spun; exec sleep 100`];
    const started = startProfsym(['record', '--out', out, '--', ...command]);
    await until(() => started.output.stdout.includes('spun'));
    started.child.kill('SIGTERM');
    expect((await endsCleanly(started)).code).toBe(143);
    expectMostStacksToHold(profileIn(out), HOT_STACK);
  });

  test('when perf runs out of room, the command runs to its end and keeps its exit code', async () => {
    const full = withPerf('trap "" XFSZ; ulimit -f 200; exec $PERF "$@"');
    const command = ['sh', '-c', `${spin}; ${spin}; echo done; exit 5`];
    const { code, stdout, stderr } = await startProfsym(
      ['record', '--out', tempDir(), '--', ...command],
      full,
    ).ended;
    expect({ code, stdout }).toEqual({ code: 5, stdout: 'done\n' });
    expect(stderr).toContain('perf failed while the command ran');
  });

  test.each([
    ['is missing', () => path.join(tempDir(), 'absent')],
    ['fails', () => '/bin/false'],
  ])('when samply %s, the capture is kept in private, and the exit code too', async (_, samply) => {
    const out = tempDir();
    const { tmp, ended } = startProfsym(['record', '--no-build', '--out', out, '--', spin], {
      env: { PROFSYM_SAMPLY: samply() },
    });
    const { code, stderr } = await ended;
    const [kept, ...others] = readdirSync(tmp).map((name) => path.join(tmp, name));
    expect([code, filesIn(out), others]).toEqual([0, [], []]);
    expect(stderr).toContain(`is kept in ${kept}`);
    expect(statSync(kept).mode & 0o077).toBe(0);
    expect(readFileSync(path.join(kept, 'perf.data'), 'latin1')).toMatch(/^PERFILE2/);
  });

  test('a refusal by the kernel is explained', async () => {
    const refusing = withPerf('echo "perf_event_paranoid setting is 4:" >&2; exit 255');
    expect(await record([], [spin], refusing)).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/perf_event_paranoid is 4.*sysctl kernel.perf_event_paranoid=2/),
    });
  });

  test.each([
    [['--stack-size', '65536'], {}, 'Try 65528'],
    [['--symbols', '/no/such/folder'], {}, '/no/such/folder'],
    [[], { PATH: '' }, 'Install linux-perf'],
  ])('%j with %j stops before the command runs', async (flags, env, message) => {
    const mark = path.join(tempDir(), 'ran');
    const ended = await record(flags, ['/bin/sh', '-c', `: > ${mark}`], { env });
    expect(ended).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
    expect(existsSync(mark)).toBe(false);
  });

  test('a mistyped command is not recorded', async () => {
    expect(await record([], ['no-such-program'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("Can't run no-such-program"),
    });
  });
});

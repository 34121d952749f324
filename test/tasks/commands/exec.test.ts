import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { posixTest } from '../../support/platforms';
import {
  endsCleanly,
  hasSymbols,
  PROFILE,
  read,
  runProfsym,
  startProfsym,
  SYMBOLS,
  until,
  verdictsIn,
} from '../../support/runs';
import { tempDir } from '../../support/temp';

const source = path.join(tempDir({ 'p.json': PROFILE }), 'p.json');

/** A test that writes a profile into ./up, then does `next`. */
const harness = (next) => [
  ...['--', process.execPath, '-e'],
  `fs.mkdirSync('up', { recursive: true }); fs.copyFileSync(${JSON.stringify(source)}, 'up/new.json'); ${next}`,
];
const EXEC = ['exec', '--profiles', 'up', ...SYMBOLS];

test("streams pass through, only new profiles are taken, and the code is the test's", async () => {
  const cwd = tempDir({ 'up/old.json': PROFILE, 'up/new.json': PROFILE, 'up/profile_old-and-cut.json': '{' });
  const echo =
    "process.stdin.pipe(process.stdout); console.error(process.argv.slice(1).join('|')); process.exitCode = 7";
  const run = startProfsym([...EXEC, ...harness(echo), '--', '--gzip', 'a b', '$HOME'], { cwd });
  run.child.stdin.end('typed');
  const { code, stdout, stderr } = await endsCleanly(run);
  expect([code, stdout]).toEqual([7, 'typed']);
  expect(stderr).toMatch(/^--gzip\|a b\|\$HOME\n/);
  expect(verdictsIn(path.join(cwd, 'up'))).toEqual({ 'new.json': 'symbolicated' });
  expect(read(cwd, 'up/old.json').toString()).toBe(PROFILE);
});

test('a bad profile fails a passing test only if --fail-on asks', async () => {
  const test = harness("fs.writeFileSync('up/profile_bad.json', '{')");
  expect((await runProfsym([...EXEC, ...test], { cwd: tempDir() })).code).toBe(0);
  expect((await runProfsym([...EXEC, '--fail-on', 'error', ...test], { cwd: tempDir() })).code).toBe(1);
});

test("tools that can't be had are a warning, and leave the test's code alone", async () => {
  const { code, stderr } = await runProfsym([...EXEC, '--samply', 'absent', ...harness('')], {
    cwd: tempDir(),
  });
  expect(code).toBe(0);
  expect(stderr).toMatch(/warning: The profiles were not symbolicated\. .*absent/);
});

test('a test that writes nothing, not even the folder, passes', async () => {
  const cwd = tempDir();
  const { code } = await runProfsym(['exec', process.execPath, '-e', ''], { cwd, env: { UPLOAD_DIR: 'up' } });
  expect([code, verdictsIn(path.join(cwd, 'up'))]).toEqual([0, {}]);
});

test('a profile that the test never wrote does not become a folder', async () => {
  const cwd = tempDir();
  await runProfsym(['exec', '--profiles', 'p.json', '--', process.execPath, '-e', ''], { cwd });
  expect(readdirSync(cwd).sort()).toEqual(['profsym-report.html', 'profsym-report.json']);
});

test.each([
  [['exec', ...harness('')], /--profiles/],
  [[...EXEC, '--symbols', 'absent', ...harness('')], /absent/],
  [[...EXEC, '--', 'no-such-program-anywhere'], /Can't run no-such-program-anywhere/],
  [[...EXEC, '--', ''], /command to run is empty/],
  [EXEC, /missing required argument/],
])('wrong usage is found before the test runs (%#)', async (args, message) => {
  const cwd = tempDir();
  const { code, stderr } = await runProfsym(args, { cwd });
  expect(stderr).toMatch(message);
  expect([code, existsSync(path.join(cwd, 'up'))]).toEqual([2, false]);
});

posixTest("a killed test's profiles are symbolicated", async () => {
  const cwd = tempDir();
  const { code } = await runProfsym([...EXEC, ...harness("process.kill(process.pid, 'SIGKILL')")], { cwd });
  expect([code, hasSymbols(read(cwd, 'up/new.json'))]).toEqual([137, true]);
});

posixTest.each([
  ['SIGTERM', '', 143],
  ['SIGINT', "process.on('SIGINT', () => process.exit(9));", 9],
  ['SIGUSR1', "process.on('SIGUSR1', () => process.exit(8));", 8],
])('%s goes to the test, and the work after it still happens', async (signal, handler, expected) => {
  const cwd = tempDir();
  const run = startProfsym(
    [...EXEC, ...harness(`${handler} console.log('up'); setTimeout(() => {}, 60000)`)],
    { cwd },
  );
  await until(() => run.output.stdout);
  run.child.kill(signal);
  expect([(await endsCleanly(run)).code, hasSymbols(read(cwd, 'up/new.json'))]).toEqual([expected, true]);
});

posixTest('Ctrl-C reaches the test once, and a later SIGINT for profsym alone reaches it too', async () => {
  const script = `process.on('SIGINT', () => console.log('interrupted'));
    process.on('SIGUSR2', () => console.log('alive'));
    console.log('up');
    process.stdin.resume()`;
  const run = startProfsym([...EXEC, ...harness(script)], { cwd: tempDir(), detached: true });
  const hasSaid = (text) => until(() => run.output.stdout.endsWith(`${text}\n`));
  await hasSaid('up');
  process.kill(-run.child.pid, 'SIGINT');
  await hasSaid('interrupted');
  run.child.kill('SIGUSR2');
  await hasSaid('alive');
  run.child.kill('SIGINT');
  await hasSaid('interrupted');
  run.child.stdin.end();
  expect((await endsCleanly(run)).stdout).toBe('up\ninterrupted\nalive\ninterrupted\n');
});

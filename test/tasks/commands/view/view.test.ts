import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { buildLibrary, instructionAddresses, llvm } from '../../../support/binaries';
import { profsym } from '../../../support/cli';
import { serve } from '../../../support/loopback';
import { posixTest } from '../../../support/platforms';
import { zipOf } from '../../../support/runs';
import { tempDir } from '../../../support/temp';
import { launchChromium } from '../../report/chromium';
import { idOf, startView, writeProfileOf } from './support';

const mnemonics = ({ instructions, error }) => error ?? instructions.map(([, text]) => text.split(' ')[0]);

let built;
let profile;
beforeAll(() => (profile = writeProfileOf((built = buildLibrary()))));

test.each(['elf-x64', 'mach-o-arm64', 'pe-x64'])(
  'shows the instructions and the source of a %s library whose build is gone',
  async (target) => {
    const build = buildLibrary(target);
    const source = readFileSync(path.join(build.dir, 'work.c'), 'utf8');
    const [job, downloaded] = [tempDir({ 'in/deep/.keep': '' }), tempDir()];
    writeProfileOf(build, path.join(job, 'in/deep/profile.json'));
    const symbols = ['--symbols', build.stripped, '--symbols', build.debug];
    await profsym(['run', 'in', '--out', 'out', '--gzip', '--keep-binaries', ...symbols], { cwd: job });
    cpSync(path.join(job, 'out'), downloaded, { recursive: true });
    for (const dir of [job, build.dir]) rmSync(dir, { recursive: true });

    const checkout = tempDir({ 'work.c': source });
    const view = await startView([path.join(downloaded, 'deep/profile.json.gz')], { cwd: checkout });
    const code = mnemonics(await view.assemblyOf('work'));
    expect(code).toEqual(expect.arrayContaining([target.endsWith('arm64') ? 'bl' : 'call', 'ret']));
    expect(await view.sourceOf('stir')).toMatchObject({ source });
  },
);

test('gives each instruction where llvm-objdump finds it', async () => {
  const out = tempDir();
  await profsym(['run', profile, '--out', out, '--symbols', built.unstripped]);
  const view = await startView([path.join(out, 'profile.json'), '--symbols', built.stripped]);
  const { startAddress, instructions } = await view.assemblyOf('hidden');
  const listing = llvm('llvm-objdump', ['--disassemble-symbols=hidden', built.unstripped]);
  const addresses = Array.from(listing.matchAll(/^ +([\da-f]+):/gm), ([, hex]) => parseInt(hex, 16));
  expect(instructions.map(([offset]) => Number(startAddress) + offset)).toEqual(addresses);
});

const firstInstruction = (view) =>
  view.post('/asm/v1', {
    debugName: built.debugName,
    debugId: idOf(built),
    startAddress: `0x${instructionAddresses(built)[0].toString(16)}`,
    size: '0x1',
  });

test("finds a binary at the profile's own path, but never another build's", async () => {
  const here = await startView([writeProfileOf(built, undefined, { path: built.stripped })]);
  expect((await firstInstruction(here)).instructions).toHaveLength(1);

  const other = buildLibrary('elf-x64', { seed: 77 }).stripped;
  const rebuilt = await startView([writeProfileOf(built, undefined, { path: other }), '--symbols', other]);
  expect((await firstInstruction(rebuilt)).error).toMatch(/^No binary of libwork.so .* --keep-binaries/);
});

test('symbolicates a raw profile for the Profiler, with requests that overlap', async () => {
  const view = await startView([profile, '--symbols', built.unstripped]);
  const memoryMap = [
    ['[vdso]', ''],
    [built.debugName, idOf(built)],
  ];
  const stacks = [[[1, instructionAddresses(built)[0]]]];
  const [{ results }, assembly] = await Promise.all([
    view.post('/symbolicate/v5', { jobs: [{ memoryMap, stacks }] }),
    firstInstruction(view),
  ]);
  expect(results[0].stacks[0][0].function).toBe('work');
  expect(assembly.instructions).toHaveLength(1);
});

test("answers a page of another origin in Chromium, and nobody who lacks the URL's token", async () => {
  const view = await startView([profile], { cwd: built.dir });
  expect(view.url.origin).toBe('https://profiler.firefox.com');
  const { origin } = new URL(view.server);
  expect(origin).toMatch(/^http:\/\/127\.0\.0\.1:/);
  for (const route of ['/', '/profile.json', `/${'0'.repeat(40)}/profile.json`]) {
    const response = await fetch(origin + route);
    expect([response.status, await response.text()]).toEqual([404, '']);
    expect(response.headers.has('access-control-allow-origin')).toBe(false);
  }
  expect((await fetch(`${view.server}/work.c`)).status).toBe(404);

  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.goto(await serve((_, response) => response.end('stands in for the Profiler')));
    const answers = await page.evaluate(
      async ([profileUrl, server]) => {
        const post = {
          method: 'POST',
          headers: { 'Content-Type': 'application/json' },
          body: '{"file":"work.c"}',
        };
        return [
          await (await fetch(profileUrl)).json(),
          await (await fetch(`${server}/source/v1`, post)).json(),
        ];
      },
      [view.profileUrl, view.server],
    );
    expect(answers).toMatchObject([
      { meta: { version: 36 } },
      { source: expect.stringContaining('void stir') },
    ]);
  } finally {
    await browser.close();
  }
});

test('serves no source from outside the root, although the binary names it', async () => {
  const out = tempDir();
  await profsym(['run', profile, '--out', out, '--keep-binaries', '--symbols', built.unstripped]);
  const view = await startView([path.join(out, 'profile.json'), '--source-root', tempDir()], {
    cwd: built.dir,
  });
  expect(await view.sourceOf('stir')).toEqual({
    error: expect.stringContaining('is not a source file below'),
  });
  expect((await view.post('/asm/v1', { name: 5 })).error).toContain('malformed');
});

test('takes no source from the home folder unless it is named', async () => {
  const view = await startView([profile], {
    cwd: built.dir,
    env: { HOME: built.dir, USERPROFILE: built.dir },
  });
  expect((await view.post('/source/v1', { file: 'work.c' })).error).toContain('--source-root');
});

test('takes a profile out of a zip, or lets the Profiler list them', async () => {
  const file = path.join(tempDir(), 'profiles.zip');
  const text = readFileSync(profile);
  writeFileSync(file, await zipOf({ 'cold/p.json.gz': gzipSync(text), 'warm/p.json': text }));

  const one = await startView([file, '--entry', 'cold/p.json.gz']);
  expect(await (await fetch(one.profileUrl)).text()).toBe(readFileSync(profile, 'utf8'));
  const all = await fetch((await startView([file])).profileUrl);
  expect(all.headers.get('content-type')).toBe('application/zip');
  expect(Buffer.from(await all.arrayBuffer()).equals(readFileSync(file))).toBe(true);
  await expect(startView([file, '--entry', 'p'])).rejects.toThrow(
    'no entry p, but cold/p.json.gz, warm/p.json',
  );
});

test('finds the kept binaries inside the zip of a whole artifact', async () => {
  const zip = await zipOf({
    'p.json': readFileSync(profile),
    [`profsym-binaries/libwork.so/${idOf(built)}/libwork.so`]: readFileSync(built.stripped),
  });
  const view = await startView(['results.zip', '--entry', 'p.json'], {
    cwd: tempDir({ 'results.zip': zip }),
  });
  expect((await firstInstruction(view)).instructions).toHaveLength(1);
});

test('warns of a file that is no profile of ours, and lets the Profiler try', async () => {
  const view = await startView(['other.json'], { cwd: tempDir({ 'other.json': '{"theme": "dark"}' }) });
  expect((await view.stop()).stderr).toContain('The Profiler may not be able to open other.json');
});

posixTest('opens the URL with $BROWSER, and leaves nothing behind after Ctrl+C (Unix)', async () => {
  const [dir, temp] = [
    tempDir({ browser: '#!/bin/sh\necho "$1" > "$0.tmp" && mv "$0.tmp" "$0.url"' }),
    tempDir(),
  ];
  const browser = path.join(dir, 'browser');
  chmodSync(browser, 0o755);
  const view = await startView([profile], { open: true, env: { BROWSER: browser, TMPDIR: temp } });
  while (!existsSync(`${browser}.url`)) await sleep(20);
  expect(readFileSync(`${browser}.url`, 'utf8')).toBe(view.output.stdout);

  expect(readdirSync(temp)).toHaveLength(1);
  expect((await view.stop()).code).toBe(0);
  expect(readdirSync(temp)).toEqual([]);
});

test.each([
  [['absent.json'], "Can't view absent.json: it does not exist"],
  [['.'], "Can't view .: it is not a file"],
  [['text.json'], "text.json can't be read"],
  [['perf.data'], '`profsym run` turns into a profile'],
  [['p.json', '--source-root', 'absent'], 'The source root absent is not a folder'],
  [['p.json', '--symbols', 'absent'], "Can't use the symbols at absent"],
])('refuses %j', async (args, message) => {
  const cwd = tempDir({
    'text.json': 'hello',
    'perf.data': 'PERFILE2 and more',
    'p.json': readFileSync(profile),
  });
  const { code, stdout, stderr } = await profsym(['view', '--no-open', ...args], { cwd });
  expect([code, stdout]).toEqual([2, '']);
  expect(stderr).toContain(message);
});

// What the tests of whole runs share: a real profile, and a run that is checked for what it leaves behind.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { ZipFile } from 'yazl';
import { listZip, readZipEntry } from '../../tasks/archives/zip';
import { CLI, ROOT, startNode } from './cli';
import { serve } from './loopback';
import { tempDir } from './temp';

export const SYMBOLS = ['--symbols', path.join(ROOT, 'example/symbols')];

export const isGzip = (bytes) => bytes[0] === 0x1f;
export const textOf = (bytes) => (isGzip(bytes) ? gunzipSync(bytes) : bytes).toString();
export const hasSymbols = (bytes) =>
  JSON.parse(textOf(bytes)).shared?.stringArray.includes('is_prime') ?? false;

/** The example, with a libc that no machine has, so that results are the same everywhere. */
export const PROFILE = (() => {
  const profile = JSON.parse(
    textOf(readFileSync(path.join(ROOT, 'example/profiles/profile_primes.json.gz'))),
  );
  Object.assign(profile.libs[1], { breakpadId: `${'1'.repeat(32)}0`, codeId: null });
  return JSON.stringify(profile);
})();

export function withMeta(members) {
  const profile = JSON.parse(PROFILE);
  return JSON.stringify({ ...profile, meta: { ...profile.meta, ...members } });
}

/** The example, with one sample at each address of this library. */
export function profileAt(library, addresses) {
  const profile = JSON.parse(PROFILE);
  const thread = profile.threads.find(({ samples }) => samples.length > 0);
  const rows = addresses.map((_, row) => row);
  const table = (old, columns) => ({
    ...Object.fromEntries(
      Object.entries(old).map(([name, column]) => [
        name,
        Array.isArray(column) ? rows.map(() => column[0]) : column,
      ]),
    ),
    ...columns,
    length: rows.length,
  });
  const names = addresses.map((address) => thread.stringArray.push(`0x${address.toString(16)}`) - 1);
  thread.funcTable = table(thread.funcTable, { name: names, resource: rows.map(() => 0) });
  thread.frameTable = table(thread.frameTable, { address: addresses, func: rows });
  thread.stackTable = table(thread.stackTable, { frame: rows, prefix: rows.map(() => null) });
  thread.samples = table(thread.samples, { stack: rows });
  thread.resourceTable.lib.fill(0);
  const libs = [{ name: library.debugName, path: '', debugPath: '', codeId: null, arch: null, ...library }];
  return JSON.stringify({ ...profile, libs, threads: [thread] });
}

export const read = (...parts) => readFileSync(path.join(...parts));
export const reportIn = (dir, name = 'profsym-report.json') => JSON.parse(read(dir, name));
export const codesOf = ({ findings }) => findings.map(({ code }) => code);

/** Each profile's status and finding codes, by its name. */
export const verdictsIn = (dir, name) =>
  Object.fromEntries(
    reportIn(dir, name).profiles.map((p) => [
      p.entry ? `${p.input}:${p.entry}` : p.input,
      [p.status, ...codesOf(p)].join(' '),
    ]),
  );

/** The files below `dir`, but for the report. */
export const filesIn = (dir) =>
  readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.startsWith('profsym-report'))
    .map((entry) => path.relative(dir, path.join(entry.parentPath, entry.name)).replaceAll(path.sep, '/'))
    .sort();

export function zipOf(files, options = {}) {
  const zip = new ZipFile();
  for (const [name, content] of Object.entries(files)) zip.addBuffer(Buffer.from(content), name, options);
  zip.end();
  return buffer(zip.outputStream);
}

export async function unzip(file) {
  const entries = (await listZip(file)).filter(({ refusal }) => !refusal);
  return Object.fromEntries(
    await Promise.all(entries.map(async (e) => [e.name, await buffer(readZipEntry(e))])),
  );
}

/** The command lines that name something in `dir`. */
export function processesUsing(dir) {
  if (process.platform === 'win32') return [];
  const lines = existsSync('/proc/self/cmdline')
    ? readdirSync('/proc').filter(Number).map(commandLine)
    : execFileSync('ps', ['-axww', '-o', 'command='], { encoding: 'utf8' }).split('\n');
  return lines.filter((line) => line.includes(dir));
}

function commandLine(pid) {
  try {
    return readFileSync(`/proc/${pid}/cmdline`, 'utf8');
  } catch {
    return '';
  }
}

/** Starts profsym with a temporary folder of its own, `tmp`. */
export function startProfsym(args, { tmp = tempDir(), env, ...options } = {}) {
  // On a busy machine, `heldSymbols` may hold a download for long.
  const defaults = { TMPDIR: tmp, TEMP: tmp, PROFSYM_DOWNLOAD_TIMEOUT: '600' };
  return { tmp, ...startNode(CLI, args, { env: { ...defaults, ...env }, ...options }) };
}

/** Waits for its end, and fails if a temporary file or a process is left, or is named to the user. */
export async function endsCleanly({ tmp, ended }) {
  const result = await ended;
  expect(readdirSync(tmp)).toEqual([]);
  expect(processesUsing(tmp)).toEqual([]);
  expect(result.stderr).not.toMatch(/^\s+at |profsym-tmp/m);
  return result;
}

export const runProfsym = (args, options) => endsCleanly(startProfsym(args, options));

export async function until(condition) {
  for (let tries = 0; !condition(); tries++) {
    if (tries > 6000) throw new Error(`never happened: ${condition}`);
    await sleep(10);
  }
}

/** A symbol server that holds a run in mid-batch, its profiles read and samply up, until `release`. */
export async function heldSymbols() {
  const [asked, released] = [latch(), latch()];
  const url = await serve(async (request, response) => {
    asked.open();
    await released.opened;
    const file = path.join(SYMBOLS[1], request.url);
    response.writeHead(existsSync(file) ? 200 : 404).end(existsSync(file) ? readFileSync(file) : '');
  });
  return { flags: ['--symbols', url], asked: asked.opened, release: released.open };
}

function latch() {
  let open;
  return { opened: new Promise((resolve) => (open = resolve)), open };
}

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { readSymbolFile } from '../../../tasks/binaries';
import { checkSymbolSources, statusOfMiss } from '../../../tasks/symbols';
import { buildLibrary, instructionAddresses, llvmFrames } from '../../support/binaries';
import { testEnv } from '../../support/cli';
import { tempDir } from '../../support/temp';
import { startService } from '../samply/support';
import { host, LIB, openFinder } from './support';

/** Before 0.193, debuginfod listens on every address, and has no option against it. */
const ON_LOOPBACK = `#include <arpa/inet.h>
#include <sys/syscall.h>
#include <unistd.h>
int bind(int fd, const struct sockaddr *to, socklen_t size) {
  if (to->sa_family == AF_INET) inet_pton(AF_INET, "127.0.0.1", &((struct sockaddr_in *)to)->sin_addr);
  if (to->sa_family == AF_INET6) inet_pton(AF_INET6, "::ffff:127.0.0.1", &((struct sockaddr_in6 *)to)->sin6_addr);
  return syscall(SYS_bind, fd, to, size);
}`;

const [plain, shared, sibling] = [31, 37, 41].map((seed) =>
  buildLibrary('elf-x64', { seed, compileFlags: ['-gdwarf-4'] }),
);
const queryOf = ({ debug }, at = '/opt/app/libwork.so') => {
  const [{ breakpadId, codeId }] = readSymbolFile(debug).builds;
  return { breakpadId, codeId, debugName: 'libwork.so', name: 'libwork.so', path: at };
};
const SYSTEM_PATH = '/usr/lib/x86_64-linux-gnu/libwork.so';

let server, realUrl;
beforeAll(async () => {
  const [served, cwd] = [tempDir(), tempDir({ 'bind.c': ON_LOOPBACK })];
  for (const [name, file] of Object.entries({
    a: plain.debug,
    b: plain.stripped,
    c: shared.unstripped,
    d: sibling.unstripped,
  })) {
    copyFileSync(file, path.join(served, name));
  }
  execFileSync('dwz', ['-m', 'common', '-M', '/usr/lib/debug/.dwz/work.debug', 'c', 'd'], { cwd: served });
  execFileSync('gcc', ['-shared', '-fPIC', '-o', 'bind.so', 'bind.c'], { cwd });
  const free = createServer().listen(0, '127.0.0.1');
  await once(free, 'listening');
  const { port } = free.address();
  await once(free.close(), 'close');

  const env = { PATH: process.env.PATH, HOME: cwd, LD_PRELOAD: path.join(cwd, 'bind.so') };
  server = spawn('debuginfod', ['-F', '-p', port, '-d', 'db', '-c1', served], { cwd, env, stdio: 'ignore' });
  await once(server, 'spawn');
  realUrl = `http://127.0.0.1:${port}`;
  for (
    let metrics = '';
    !/^scanned_files_total.* 5$/m.test(metrics) || /^thread_busy.*scan.* 1$/m.test(metrics);
    await sleep(50)
  ) {
    expect(server.exitCode).toBeNull();
    metrics = await fetch(`${realUrl}/metrics`).then((reply) => reply.text(), String);
  }
});
afterAll(() => server.kill('SIGKILL'));

/** The real server, behind a redirect that notes what is asked. */
async function watched() {
  const { url, requests } = await host({
    '*': (response) => response.writeHead(302, { location: realUrl + response.req.url }).end(),
  });
  return { url, asked: () => requests.map((request) => request.url) };
}

test('no test inherits DEBUGINFOD_URLS', () => expect(testEnv()).not.toHaveProperty('DEBUGINFOD_URLS'));

test('a named server gives debug files and executables, and each only when it is needed', async () => {
  const { url, asked } = await watched();
  await checkSymbolSources([`debuginfod:${url}/`]);
  const [finder, query] = [openFinder([`debuginfod:${url}/`]), queryOf(plain)];
  expect(readFileSync((await finder.find(query)).files[0].path)).toEqual(readFileSync(plain.debug));
  expect(asked()).toEqual([`/buildid/${query.codeId}/debuginfo`]);
  expect(readFileSync(await finder.findBinary(query))).toEqual(readFileSync(plain.stripped));
  expect(asked()).toHaveLength(2);
});

test.each(['named', 'from the environment'])('a server %s gives the dwz file too', async (how) => {
  const { url, asked } = await watched();
  const env = { DEBUGINFOD_URLS: ` file:///x  ${(await host({})).url} ${url} ` };
  const service = await (how === 'named' ? startService([`debuginfod:${url}`]) : startService([], { env }));
  const addresses = instructionAddresses(shared);
  const { status, frames } = await service.ask(queryOf(shared, SYSTEM_PATH), addresses);
  expect([status, frames, asked().length]).toEqual(['resolved', llvmFrames(shared, addresses), 2]);
});

test.each([
  '/opt/app/libwork.so',
  '/usr/local/lib/libwork.so',
  '/usr/lib/../../home/me/libwork.so',
  '/library/libwork.so',
  '/usr/bin/app',
  '/usr/lib/app/libwork.so',
  '',
])('DEBUGINFOD_URLS never hears of a library at %j', async (at) => {
  const { url, asked } = await watched();
  const finder = openFinder([], { DEBUGINFOD_URLS: url });
  await Promise.all([finder.find(queryOf(plain, at)), finder.findBinary(queryOf(plain, at))]);
  expect(asked()).toEqual([]);
});

test("nor of a private library's dwz file, though its path is the system's", async () => {
  const { url, asked } = await watched();
  const query = queryOf(shared);
  const own = Buffer.from(await (await fetch(`${realUrl}/buildid/${query.codeId}/debuginfo`)).arrayBuffer());
  const service = await startService([tempDir({ own })], { env: { DEBUGINFOD_URLS: url } });
  expect([(await service.ask(query, instructionAddresses(shared))).status, asked()]).toEqual([
    'incomplete',
    [],
  ]);
});

test('a library that the server lacks is missing, and one without a build id is not asked for', async () => {
  const { url, asked } = await watched();
  const finder = openFinder([`debuginfod:${url}`]);
  expect((await finder.find(LIB)).lookedIn[0].detail).toContain('no ELF build id');
  expect(asked()).toEqual([]);
  const { lookedIn } = await finder.find({ breakpadId: `${'2'.repeat(32)}0`, codeId: '2'.repeat(40) });
  expect([statusOfMiss(lookedIn), finder.context.warnings]).toEqual(['missing', []]);
});

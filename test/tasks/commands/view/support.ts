import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { readSymbolFile } from '../../../../tasks/binaries';
import { instructionAddresses } from '../../../support/binaries';
import { CLI, startNode } from '../../../support/cli';
import { framesOf, geckoProfile, geckoThread, library } from '../../../support/profiles';
import { tempDir } from '../../../support/temp';

export const idOf = (built) => readSymbolFile(built.stripped).builds[0].breakpadId;

/** Writes a profile with one sample at each instruction of a library from `buildLibrary`. */
export function writeProfileOf(built, file = path.join(tempDir(), 'profile.json'), more = {}) {
  const start = 0x1000_0000;
  const mapping = { debugName: built.debugName, start, end: start * 2, offset: 0, ...more };
  const samples = Array.from(instructionAddresses(built), (address) => [
    `0x${(start + address).toString(16)}`,
  ]);
  const libs = [library(built.name, idOf(built), mapping)];
  writeFileSync(file, JSON.stringify(geckoProfile({ libs, threads: [geckoThread({ samples })] })));
  return file;
}

const running = [];
afterEach(() => Promise.all(running.splice(0).map((stop) => stop())));

/** Starts `profsym view`, and takes its URL apart as the Profiler does. It never opens the Profiler. */
export async function startView(args, { open = false, ...options } = {}) {
  const { child, output, ended } = startNode(CLI, ['view', ...args, ...(open ? [] : ['--no-open'])], {
    cwd: tempDir(),
    ...options,
  });
  const stop = () => (child.kill('SIGINT'), ended);
  running.push(stop);
  await new Promise((resolve, reject) => {
    child.stdout.on('data', () => output.stdout.endsWith('\n') && resolve());
    ended.then(({ stderr }) => reject(new Error(stderr)));
  });
  const url = new URL(output.stdout);
  const profileUrl = decodeURIComponent(url.pathname.split('/')[2]);
  const server = url.searchParams.get('symbolServer');
  const post = async (endpoint, body) =>
    (await fetch(server + endpoint, { method: 'POST', body: JSON.stringify(body) })).json();

  /** The first frame of the served profile whose function's name starts so, and its library. */
  async function findFrame(name) {
    const profile = await (await fetch(profileUrl)).json();
    const frame = profile.threads
      .flatMap(({ samples }) => samples.stack.flatMap((stack) => framesOf(profile, stack)))
      .find((each) => each.name.startsWith(name));
    return { ...frame, lib: profile.libs.find(({ debugName }) => debugName === frame.lib) };
  }

  async function assemblyOf(name) {
    const { lib, symbol } = await findFrame(name);
    const [, start, size] = symbol;
    return post('/asm/v1', {
      ...{ debugName: lib.debugName, debugId: lib.breakpadId, name: lib.name, codeId: lib.codeId },
      ...{ startAddress: `0x${start.toString(16)}`, size: `0x${(size ?? 1).toString(16)}` },
      continueUntilFunctionEnd: size === null,
    });
  }

  async function sourceOf(name) {
    const { lib, address, file } = await findFrame(name);
    const moduleOffset = `0x${address.toString(16)}`;
    return post('/source/v1', { debugName: lib.debugName, debugId: lib.breakpadId, moduleOffset, file });
  }

  return { url, profileUrl, server, output, stop, post, assemblyOf, sourceOf };
}

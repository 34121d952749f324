import { chmodSync, existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { joinSymbols } from '../../../symbolicator/symbols/builder';
import { askAbout } from '../../../symbolicator/symbols/client';
import { startSymbolService } from '../../../tasks/samply';
import { embeddedBackend } from '../../../tasks/samply/embedded/backend';
import { nativeBackend } from '../../../tasks/samply/native/backend';
import { llvm } from '../../support/binaries';
import { ROOT } from '../../support/cli';
import { tempDir } from '../../support/temp';
import { fileWith, testContext } from '../symbols/support';

const services = [];
afterEach(() => Promise.all(services.splice(0).map((service) => service.close())));

export const MODULE = path.join(ROOT, 'prebuilt/samply-wasm/samply.wasm');

/** The backend that jest.config.mjs runs this test file for. */
export const ENGINE =
  process.env.TEST_BACKEND === 'native' ? nativeBackend(process.env.PROFSYM_SAMPLY) : embeddedBackend(MODULE);

/** `ask` adds `frames`: for each address, "function file:line" from the outermost frame inward. */
export async function startService(
  sources,
  { samply, backend = samply ? nativeBackend(samply) : ENGINE, forLargeFiles, env, ...parts } = {},
) {
  const symbolicator = { askAbout, joinSymbols, ...parts };
  const [context, temp] = [testContext(env), tempDir()];
  const service = startSymbolService(
    { sources, backend, forLargeFiles, symbolicator, tempDir: temp },
    context,
  );
  services.push(service);
  const ask = async (library, addresses = [0x1000]) => {
    const answer = await service.lookUp({
      library: { debugName: '', name: '', path: '', debugPath: '', codeId: null, arch: null, ...library },
      addresses: Uint32Array.from(addresses),
    });
    return { ...answer, frames: answer.symbols && framesOf(answer.symbols) };
  };
  return { ...service, ask, context, temp };
}

export function framesOf({ strings, firstFrame, name, file, line }) {
  const frames = Array.from(name, (_, i) =>
    file[i] < 0 ? strings[name[i]] : `${strings[name[i]]} ${path.basename(strings[file[i]])}:${line[i]}`,
  );
  return Array.from(firstFrame.subarray(1), (end, i) => frames.slice(firstFrame[i], end));
}

export function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

export function script(source) {
  const file = path.join(tempDir({ samply: `#!${process.execPath}\n${source}` }), 'samply');
  chmodSync(file, 0o755);
  return file;
}

/**
 * The real samply behind a proxy. `decide` is given as text, sees each job's `name`, `id` and
 * `addresses`, the number of the `start` and the `count` of requests since, and may answer
 * 'die', 'hang', 'garbage' or 'error'.
 */
export function faultySamply(decide) {
  const log = path.join(tempDir(), 'starts');
  const samply = script(`
    const fs = require('fs');
    const real = require('child_process').spawn(${JSON.stringify(process.env.PROFSYM_SAMPLY)}, process.argv.slice(2));
    fs.appendFileSync(${JSON.stringify(log)}, JSON.stringify({ pids: [process.pid, real.pid], env: process.env }) + '\\n');
    const start = fs.readFileSync(${JSON.stringify(log)}, 'utf8').split('\\n').length - 1;
    let count = 0;
    const end = () => real.on('exit', () => process.exit(3)).kill('SIGKILL');
    process.on('SIGTERM', end);
    // A request in flight fails when samply is killed. To crash then would leave samply unreaped.
    process.on('unhandledRejection', end);
    real.stdout.once('data', (line) => {
      const url = decodeURIComponent(String(line).trim().split('symbolServer=')[1]);
      const proxy = require('http').createServer(async (request, response) => {
        const body = await require('stream/consumers').text(request);
        count++;
        const fault = JSON.parse(body).jobs
          .map(({ memoryMap: [[name, id]], stacks }) => (${decide})({ name, id, addresses: stacks.flat().map((each) => each[1]), start, count }))
          .find(Boolean);
        if (fault === 'die') end();
        if (fault === 'garbage') response.end('{"results":[{"stacks":');
        if (fault === 'error') response.end('{"error":"no"}');
        if (!fault) response.end(await (await fetch(url + request.url, { method: 'POST', body })).text());
      });
      proxy.listen(0, '127.0.0.1', () => console.log('?symbolServer=http%3A//127.0.0.1%3A' + proxy.address().port));
    });`);
  const starts = () =>
    existsSync(log)
      ? readFileSync(log, 'utf8')
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line))
      : [];
  return { samply, starts, survivors: () => starts().flatMap(({ pids }) => pids.filter(isAlive)) };
}

/** A copy of an ELF whose compressed .debug_info says that it unpacks to 3 GB. */
export function withHugeSection(file) {
  const [, offset] = /\.debug_info +PROGBITS +\w+ (\w+)/.exec(llvm('llvm-readelf', ['-SW', file]));
  const bytes = readFileSync(file);
  bytes.writeBigUInt64LE(3_000_000_000n, parseInt(offset, 16) + 8);
  return fileWith(path.basename(file), bytes);
}

import { readFileSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { Header } from 'tar';
import { ZipFile } from 'yazl';
import { readSymbolFile } from '../../../tasks/binaries';
import { openSymbolSources } from '../../../tasks/symbols';
import { serve } from '../../support/loopback';
import { tempDir } from '../../support/temp';

export const ID = '0123456789ABCDEF0123456789ABCDEF0';
export const OTHER_ID = 'FEDCBA9876543210FEDCBA98765432100';
export const LIB = { debugName: 'libx.so', name: 'libx.so', breakpadId: ID, path: '', debugPath: '' };
export const SYM_PATH = `libx.so/${ID}/libx.so.sym`;

export const idOf = (file) => readSymbolFile(file).builds[0].breakpadId;
export const numberedId = (n) => `${String(n + 1).padStart(32, 'A')}0`;

/** A Breakpad file in which function `i` covers 16 bytes from 0x1000 + 16 * i, and lies at line `i + 1`. */
export function symText({ id = ID, name = 'libx.so', functions = ['first', 'second'] } = {}) {
  const records = functions.map((each, i) => {
    const address = (0x1000 + 16 * i).toString(16);
    return `FUNC ${address} 10 0 ${each}\n${address} 10 ${i + 1} 0\n`;
  });
  return `MODULE Linux x86_64 ${id} ${name}\nFILE 0 x.c\n${records.join('')}`;
}

export function testContext(env = {}) {
  const warnings = [];
  const controller = new AbortController();
  const log = { info() {}, warn: (message) => warnings.push(message) };
  return {
    env: { PATH: process.env.PATH, PROFSYM_HOME: tempDir(), ...env },
    log,
    signal: controller.signal,
    warnings,
    controller,
  };
}

const finders = [];
afterEach(() => Promise.all(finders.splice(0).map((finder) => finder.close())));

export function openFinder(sources, env = {}) {
  const [context, temp] = [testContext(env), tempDir()];
  const finder = openSymbolSources(sources, temp, context);
  finders.push(finder);
  return { ...finder, context, temp };
}

/** Serves `routes` by path: a body, a status, or a handler. Anything else is 404. */
export async function host(routes) {
  const requests = [];
  const url = await serve((request, response) => {
    requests.push(request);
    const route = routes[request.url.split('?')[0]] ?? routes['*'] ?? 404;
    if (typeof route === 'function') route(response, requests.length);
    else if (typeof route === 'number') response.writeHead(route).end();
    else response.end(route);
  });
  return { url, requests };
}

export const fileWith = (name, content) => path.join(tempDir({ [name]: content }), name);

export const filesBelow = (dir) =>
  readdirSync(dir, { recursive: true })
    .map((name) => path.join(dir, name))
    .filter((file) => statSync(file).isFile());

export const textOf = (file) => readFileSync(file, 'utf8');

export function zipBytes(files, options = {}) {
  const zip = new ZipFile();
  for (const [name, content] of Object.entries(files)) zip.addBuffer(Buffer.from(content), name, options);
  zip.end();
  return buffer(zip.outputStream);
}

/** A content of `{ linkTo }` makes a symbolic link. */
export function tarBytes(files) {
  const blocks = Object.entries(files).flatMap(([name, content]) => {
    const body = Buffer.from(content.linkTo ? '' : content);
    const type = content.linkTo ? 'SymbolicLink' : 'File';
    const header = new Header({ path: name, type, size: body.length, mode: 0o644, linkpath: content.linkTo });
    header.encode();
    return [header.block, body, Buffer.alloc(-body.length & 511)];
  });
  return Buffer.concat([...blocks, Buffer.alloc(1024)]);
}

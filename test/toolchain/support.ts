import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pack } from '../../toolchain/archive/pack';
import { digestFiles, sha256, treeDigest } from '../../toolchain/digest';
import { archivePlatform, entryFile } from '../../toolchain/platform';
import { CLI, ROOT, startNode, testEnv } from '../support/cli';
import { serve } from '../support/loopback';
import { tempDir } from '../support/temp';

export const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));
export const ownPins = () => readJson(path.join(ROOT, 'pins.json'));

/** The project's own tools, but for the makers' releases, whose host no test may ask. */
export function ownTools() {
  const { tools } = ownPins();
  for (const pin of Object.values(tools)) delete pin.upstream;
  return tools;
}

/** A user with a pins file and an empty store of their own. */
export function user(tools = ownTools(), { env = {}, cli = CLI, dir = tempDir() } = {}) {
  const [pins, home] = [path.join(dir, 'pins.json'), path.join(dir, 'the store')];
  writeFileSync(pins, JSON.stringify({ version: 1, tools }, null, 2));
  const start = (args, more = {}) =>
    startNode(cli, [...args, '--pins', pins], { cwd: dir, env: { PROFSYM_HOME: home, ...env, ...more } });
  const slots = path.join(home, 'tools');
  return {
    dir,
    pins,
    home,
    start,
    run: (...args) => start(args).ended,
    /** Runs a command that must succeed, and gives what it printed. */
    async ok(...args) {
      const result = await start(args).ended;
      if (result.code !== 0) throw new Error(`${args.join(' ')} gave ${result.code}:\n${result.stderr}`);
      return result.stdout.trim();
    },
    tools: () => readJson(pins).tools,
    edit(change) {
      const all = readJson(pins);
      change(all.tools);
      writeFileSync(pins, JSON.stringify(all, null, 2));
    },
    stored: () => (existsSync(slots) ? readdirSync(slots) : []),
  };
}

export function fakeHost(env = {}) {
  const said = [];
  const log = { info: (text) => said.push(text), warn: (text) => said.push(`warning: ${text}`) };
  return {
    env: testEnv({ PROFSYM_HOME: tempDir(), ...env }),
    log,
    signal: new AbortController().signal,
    said,
  };
}

export const GADGET = entryFile('gadget');

/** A made-up tool, `gadget`, in an archive on a loopback server. `respond` may misbehave. */
export async function publishedGadget({ respond, version = '1.0.0', files = {}, bytes } = {}) {
  const all = { [GADGET]: `gadget ${version}`, 'docs/README': 'read me', ...files };
  const dir = path.join(
    tempDir(Object.fromEntries(Object.entries(all).map(([name, text]) => [`gadget/${name}`, text]))),
    'gadget',
  );
  await pack(dir, `${dir}.tar.gz`, GADGET);
  bytes ??= readFileSync(`${dir}.tar.gz`);
  const gadget = { dir, bytes, requests: 0, respond };
  const url = await serve((request, response) => {
    gadget.requests++;
    if (gadget.respond) gadget.respond(response, gadget, request);
    else response.end(bytes);
  });
  const tree = treeDigest(await digestFiles(dir));
  const archive = { size: bytes.length, sha256: sha256(bytes), tree, locations: [`${url}/gadget.tar.gz`] };
  const source = { kind: 'crate', crate: 'gadget', sha256: sha256('never built') };
  const pin = { version, source, entry: 'gadget', archives: { [archivePlatform('gadget')]: archive } };
  return Object.assign(gadget, { url, archive, pin, pins: { version: 1, tools: { gadget: pin } } });
}

/** Serves the files of a folder. */
export const serveFolder = (dir) =>
  serve((request, response) => {
    const file = path.join(dir, decodeURIComponent(request.url));
    if (existsSync(file)) response.end(readFileSync(file));
    else response.writeHead(404).end();
  });

export async function until(condition) {
  while (!condition()) await sleep(5);
}

export function needs(program, howToInstall) {
  try {
    execFileSync(program, ['--version'], { stdio: 'ignore' });
  } catch {
    throw new Error(`These tests need ${program}: ${howToInstall}.`);
  }
}

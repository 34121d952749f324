import { type ChildProcess, spawn } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Library } from '../../symbolicator';
import type { Context } from '../context';
import { errorText } from '../system/errors';
import { recordChild } from '../system/work-dir';
import { linkFile, stageFolders } from './stage';

export interface SamplyOptions {
  samply: string;
  /** A private folder, for samply's stub, its cache and the staged symbol files. A restart may reuse it. */
  dir: string;
  /** Libraries that samply is to know by their own names. `path` serves /asm/v1, and `symbolFile` the rest. */
  libraries?: (Partial<Library> & { symbolFile?: string })[];
  timeoutMs?: number;
}

export interface Samply {
  /** The base of /symbolicate/v5, /asm/v1 and /source/v1. It holds a secret token. */
  url: string;
  /** How it ended, such as "was ended by SIGKILL". */
  ended: Promise<string>;
  stop(): Promise<void>;
}

/** All else is dropped, since proxies, debuginfod and symbol paths would change samply's answers. */
const INHERITED = /^(PATH|PATHEXT|SYSTEMROOT|WINDIR|COMSPEC|LD_LIBRARY_PATH)$/i;
const START_TIMEOUT_MS = 30_000;
const GRACE_MS = 1000;

/** Resolves once samply listens on loopback. It is stopped when `context.signal` aborts, and on exit. */
export async function startSamply(options: SamplyOptions, context: Context): Promise<Samply> {
  const { samply, dir, timeoutMs = START_TIMEOUT_MS } = options;
  const { signal } = context;
  signal.throwIfAborted();
  const child = spawn(samply, prepareArguments(options), {
    env: cleanEnvironment(dir, context.env),
    stdio: ['ignore', 'pipe', 'pipe'],
    windowsHide: true,
  });
  recordChild(dir, child);
  const { ended, stop } = watch(child, signal);

  let timer: NodeJS.Timeout | undefined;
  const outcome = await Promise.race([
    announcedUrl(child).then((url) => ({ url })),
    ended,
    new Promise<string>((resolve) => {
      timer = setTimeout(resolve, timeoutMs, `was not ready after ${timeoutMs / 1000} s`);
    }),
  ]);
  clearTimeout(timer);
  if (typeof outcome !== 'string') return { ...outcome, ended, stop };
  await stop();
  signal.throwIfAborted();
  throw new Error(`samply (${samply}) did not start: it ${outcome}`);
}

function prepareArguments({ dir, libraries = [] }: SamplyOptions): string[] {
  const { breakpad, flat } = stageFolders(path.resolve(dir));
  const libs = libraries.map(({ symbolFile, ...library }, i) => {
    if (!symbolFile) return library;
    // samply tries a debugPath that ends in .pdb before any other file, and tells its format by content.
    const debugPath = path.join(flat, `.known-${i}.pdb`);
    linkFile(symbolFile, debugPath);
    return { ...library, debugPath };
  });
  const stub = path.resolve(dir, 'stub.json');
  writeFileSync(stub, JSON.stringify({ libs }));
  // samply can't report a port that the system chose. It tries 100 from this one, all below the system's range.
  const port = 20_000 + Math.floor(Math.random() * 12_000);
  const address = ['--address', '127.0.0.1', '--port', `${port}+`];
  return ['load', stub, '--no-open', ...address, '--breakpad-symbol-dir', breakpad, '--symbol-dir', flat];
}

/** An environment in which samply keeps its cache below `dir`, and asks no other server. */
export function cleanEnvironment(dir: string, env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const home = path.resolve(dir, 'home');
  const [local, roaming] = ['Local', 'Roaming'].map((name) => path.join(home, 'AppData', name));
  for (const folder of [local, roaming]) mkdirSync(folder, { recursive: true });
  return {
    ...Object.fromEntries(Object.entries(env).filter(([name]) => INHERITED.test(name))),
    HOME: home,
    XDG_CACHE_HOME: path.join(home, 'cache'),
    ...(process.platform === 'win32' && { USERPROFILE: home, LOCALAPPDATA: local, APPDATA: roaming }),
  };
}

function announcedUrl(child: ChildProcess): Promise<string> {
  return new Promise((resolve) => {
    let text = '';
    child.stdout?.setEncoding('utf8').on('data', (chunk: string) => {
      text = (text + chunk).slice(-4096);
      const query = /(symbolServer=\S+)\r?\n/.exec(text)?.[1];
      if (query) resolve(new URLSearchParams(query).get('symbolServer')!);
    });
  });
}

function watch(child: ChildProcess, signal: AbortSignal): Pick<Samply, 'ended' | 'stop'> {
  let said = '';
  child.stderr?.setEncoding('utf8').on('data', (chunk: string) => (said = (said + chunk).slice(-1000)));
  const lastWords = (): string[] =>
    said
      .split(/\r?\n/)
      .filter((line) => !/^\s*$|^\s+at |^Local server|^Press Ctrl|^note: run with/.test(line))
      .slice(-2);

  const kill = (): void => void child.kill('SIGKILL');
  const stop = async (): Promise<void> => {
    // SIGTERM first, so that a script that wraps samply can end it.
    child.kill();
    const timer = setTimeout(kill, GRACE_MS);
    await ended;
    clearTimeout(timer);
  };
  const onAbort = (): void => void stop();
  process.on('exit', kill);
  signal.addEventListener('abort', onAbort);

  const ended = new Promise<string>((resolve) => {
    child.on('error', (error) => resolve(`can't be run: ${errorText(error)}`));
    child.on('close', (code, by) => {
      resolve([by ? `was ended by ${by}` : `exited with code ${code}`, ...lastWords()].join(': '));
    });
    // Its own children may hold the pipes open, which would put off 'close'.
    child.on('exit', () => setTimeout(() => child.stdio.forEach((pipe) => pipe?.destroy()), 100).unref());
  }).finally(() => {
    process.off('exit', kill);
    signal.removeEventListener('abort', onAbort);
  });
  return { ended, stop };
}

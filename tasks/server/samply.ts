import { spawn } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import type { Library } from '../../symbolicator';
import type { Context } from '../context';
import { recordChild } from '../system/work-dir';
import { type Watched, announcedUrl, watch } from './samply-process';
import { linkFile, stageFolders } from './stage';

export interface SamplyOptions {
  samply: string;
  /** A private folder, for samply's stub, its cache and the staged symbol files. A restart may reuse it. */
  dir: string;
  /** Libraries that samply is to know by their own names. `path` serves /asm/v1, and `symbolFile` the rest. */
  libraries?: (Partial<Library> & { symbolFile?: string })[];
  timeoutMs?: number;
}

export interface Samply extends Watched {
  /** The base of /symbolicate/v5, /asm/v1 and /source/v1. It holds a secret token. */
  url: string;
}

/** All else is dropped, since proxies, debuginfod and symbol paths would change samply's answers. */
const INHERITED = /^(PATH|PATHEXT|SYSTEMROOT|WINDIR|COMSPEC|LD_LIBRARY_PATH)$/i;
const START_TIMEOUT_MS = 30_000;

export const PARALLEL_REQUESTS = Math.min(4, availableParallelism()) + 1;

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
  const cache = path.join(home, process.platform === 'darwin' ? 'Library/Caches' : 'cache');
  // samply would make a database here to expire old files, and flush it to disk six times before its first
  // answer. It goes on without one if a folder is in the way.
  const database = path.join(cache, 'samply/symbols.db');
  const folders = process.platform === 'win32' ? [local, roaming, database] : [database];
  for (const folder of folders) mkdirSync(folder, { recursive: true });
  return {
    ...Object.fromEntries(Object.entries(env).filter(([name]) => INHERITED.test(name))),
    HOME: home,
    XDG_CACHE_HOME: cache,
    // A request blocks its thread, and a small one must not time out behind a large one.
    TOKIO_WORKER_THREADS: String(PARALLEL_REQUESTS + 1),
    // By default, glibc hands each reply's memory back and faults it in again: a quarter of samply's time.
    GLIBC_TUNABLES: 'glibc.malloc.top_pad=16777216:glibc.malloc.mxfast=0',
    ...(process.platform === 'win32' && { USERPROFILE: home, LOCALAPPDATA: local, APPDATA: roaming }),
  };
}

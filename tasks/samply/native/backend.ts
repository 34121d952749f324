import { spawn } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { type Context, recordChild } from '../../../base';
import type { Backend, RunningBackend, StartOptions } from '../backend';
import { samplyCacheDir, stageFolders } from '../stage';
import { post } from './post';
import { announcedUrl, watch } from './process';

/** All else is dropped, since proxies, debuginfod and symbol paths would change samply's answers. */
const INHERITED = /^(PATH|PATHEXT|SYSTEMROOT|WINDIR|COMSPEC|LD_LIBRARY_PATH)$/i;

const PARALLEL_REQUESTS = Math.min(4, availableParallelism()) + 1;

export function nativeBackend(samply: string, isPublic = false): Backend {
  return {
    tool: 'samply',
    parallel: PARALLEL_REQUESTS,
    isPublic,
    start: (options, context) => startServer(samply, isPublic, options, context),
  };
}

/** It listens on loopback, under a URL that holds a secret token. */
async function startServer(
  samply: string,
  isPublic: boolean,
  options: StartOptions,
  context: Context,
): Promise<RunningBackend> {
  const { dir, timeoutMs } = options;
  const { signal } = context;
  signal.throwIfAborted();
  const { flat, store } = stageFolders(path.resolve(dir));
  // Through --symbol-dir, whoever has the token can have any file read as source. A symbol store's files name none.
  const child = spawn(samply, [...prepareArguments(options), ...(isPublic ? [] : ['--symbol-dir', flat])], {
    env: { ...cleanEnvironment(dir, context.env), ...(isPublic && { _NT_SYMBOL_PATH: `srv*${store}` }) },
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
  if (typeof outcome !== 'string') {
    return { query: (endpoint, json, deadline) => post(outcome.url + endpoint, json, deadline), ended, stop };
  }
  await stop();
  signal.throwIfAborted();
  throw new Error(`samply (${samply}) did not start: it ${outcome}`);
}

function prepareArguments({ dir, libraries }: StartOptions): string[] {
  const { breakpad } = stageFolders(path.resolve(dir));
  const stub = path.resolve(dir, 'stub.json');
  writeFileSync(stub, JSON.stringify({ libs: libraries }));
  // samply can't report a port that the system chose. It tries 100 from this one, all below the system's range.
  const port = 20_000 + Math.floor(Math.random() * 12_000);
  const address = ['--address', '127.0.0.1', '--port', `${port}+`];
  return ['load', stub, '--no-open', ...address, '--breakpad-symbol-dir', breakpad];
}

/** An environment in which samply keeps its cache below `dir`, and asks no other server. */
export function cleanEnvironment(dir: string, env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const home = path.resolve(dir, 'home');
  const [local, roaming] = ['Local', 'Roaming'].map((name) => path.join(home, 'AppData', name));
  const cache = samplyCacheDir(dir);
  // samply would make a database here to expire old files, and flush it to disk six times before its first
  // answer. It goes on without one if a folder is in the way.
  const database = path.join(cache, 'symbols.db');
  const folders = process.platform === 'win32' ? [local, roaming, database] : [database];
  for (const folder of folders) mkdirSync(folder, { recursive: true });
  return {
    ...Object.fromEntries(Object.entries(env).filter(([name]) => INHERITED.test(name))),
    HOME: home,
    XDG_CACHE_HOME: path.dirname(cache),
    // A request blocks its thread, and a small one must not time out behind a large one.
    TOKIO_WORKER_THREADS: String(PARALLEL_REQUESTS + 1),
    // By default, glibc hands each reply's memory back and faults it in again: a quarter of samply's time.
    GLIBC_TUNABLES: 'glibc.malloc.top_pad=16777216:glibc.malloc.mxfast=0',
    ...(process.platform === 'win32' && { USERPROFILE: home, LOCALAPPDATA: local, APPDATA: roaming }),
  };
}

import { setMaxListeners } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { type Context, isDiskFull } from '../../base';
import { Cache } from './cache';
import { WriteError } from './errors';

const SLICE_MS = 10;

/** What the sources of one search share: a private folder, the cache, and a way to end their work. */
export class Workspace {
  /** The ids asked for so far. A pass over a tar keeps their files as it meets them. */
  readonly requestedIds = new Set<string>();
  readonly context: Context;
  readonly cache: Cache;
  private readonly closing = new AbortController();
  private readonly dir: string;
  private readonly running = new Set<Promise<unknown>>();
  private readonly waiting: (() => void)[] = [];
  private count = 0;
  private sliceEnd = 0;

  constructor(tempDir: string, context: Context) {
    this.dir = mkdtempSync(path.join(tempDir, 'symbols-'));
    this.context = { ...context, signal: AbortSignal.any([context.signal, this.closing.signal]) };
    this.cache = new Cache(context);
    setMaxListeners(0, this.context.signal);
  }

  /** Files are numbered, so that no name from an archive or a profile ever makes a path. */
  newFile(): string {
    return path.join(this.dir, String(this.count++));
  }

  /** Has `work` write a new file, and gives its path. */
  async write(work: (file: string) => Promise<unknown>): Promise<string> {
    const file = this.newFile();
    await work(file).catch(this.rethrow);
    return file;
  }

  /** Throws `error`, as a WriteError if it is one. Sources are only read, so any write was to this folder. */
  readonly rethrow = (error: unknown): never => {
    const { syscall = '', path: file } = error as NodeJS.ErrnoException;
    const isOurs = isDiskFull(error) || syscall.startsWith('write') || file?.startsWith(this.dir);
    throw isOurs ? new WriteError(error) : error;
  };

  /** Files are listed and opened synchronously, which is several times faster. A long loop calls this. */
  async yieldToEventLoop(): Promise<void> {
    if (performance.now() < this.sliceEnd) return;
    await setImmediate();
    this.context.signal.throwIfAborted();
    this.sliceEnd = performance.now() + SLICE_MS;
  }

  /** Makes `close` wait for `work`. */
  track<T>(work: Promise<T>): Promise<T> {
    this.running.add(work);
    return work.finally(() => {
      this.running.delete(work);
      this.wakeIfAllWait();
    });
  }

  /** For tracked work. It resolves once all the other has ended, or waits too. */
  waitForOtherSearches(): Promise<void> {
    return new Promise((resolve) => {
      this.waiting.push(resolve);
      this.wakeIfAllWait();
    });
  }

  private wakeIfAllWait(): void {
    if (this.waiting.length >= this.running.size) this.waiting.splice(0).forEach((wake) => wake());
  }

  async close(): Promise<void> {
    this.closing.abort();
    await Promise.allSettled(this.running);
    await this.cache.close();
    rmSync(this.dir, { recursive: true, force: true, maxRetries: 5 });
  }
}

import { setMaxListeners } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Context } from '../../base';

const SLICE_MS = 10;

/** What the sources of one search share: a private folder, and a way to end their work. */
export class Workspace {
  /** The ids asked for so far. A pass over a tar keeps their files as it meets them. */
  readonly requestedIds = new Set<string>();
  readonly context: Context;
  private readonly closing = new AbortController();
  private readonly dir: string;
  private readonly running = new Set<Promise<unknown>>();
  private count = 0;
  private sliceEnd = 0;

  constructor(tempDir: string, context: Context) {
    this.dir = mkdtempSync(path.join(tempDir, 'symbols-'));
    this.context = { ...context, signal: AbortSignal.any([context.signal, this.closing.signal]) };
    setMaxListeners(0, this.context.signal);
  }

  /** Files are numbered, so that no name from an archive or a profile ever makes a path. */
  newFile(): string {
    return path.join(this.dir, String(this.count++));
  }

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
    return work.finally(() => this.running.delete(work));
  }

  async close(): Promise<void> {
    this.closing.abort();
    await Promise.allSettled(this.running);
    rmSync(this.dir, { recursive: true, force: true, maxRetries: 5 });
  }
}

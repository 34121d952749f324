import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { createGunzip } from 'node:zlib';
import { discard } from '../atomic-file';
import { asDownloadError, DownloadError } from './download-error';
import { startWatchdog } from './watchdog';

export interface DownloadOptions {
  /** For the proxy variables and PROFSYM_DOWNLOAD_TIMEOUT. */
  env: NodeJS.ProcessEnv;
  signal: AbortSignal;
  /** A longer body is refused as soon as it is announced or seen. */
  maxBytes?: number;
  /** The size of a file that is itself gzip. Some servers call that a Content-Encoding, which must not be undone. */
  gzipSize?: number;
  /** How long the server may be silent. Default: PROFSYM_DOWNLOAD_TIMEOUT seconds, else 20 s. */
  timeoutMs?: number;
  attempts?: number;
}

export interface Downloaded {
  size: number;
  sha256: string;
}

/**
 * Saves an http(s) or file URL as `file`, whose folder must exist. It tries again only after a fault that can
 * pass. It throws a DownloadError, or the disk's own error, and then leaves no file.
 */
export async function download(url: string, file: string, options: DownloadOptions): Promise<Downloaded> {
  const { attempts = 3, signal } = options;
  for (let attempt = 1; ; attempt++) {
    try {
      return await downloadOnce(url, file, options);
    } catch (error) {
      await discard(file);
      signal.throwIfAborted();
      if (!(error instanceof DownloadError) || !error.transient || attempt >= attempts) throw error;
      await sleep(error.retryAfterMs ?? 250 * 3 ** (attempt - 1), undefined, { signal });
    }
  }
}

async function downloadOnce(url: string, file: string, options: DownloadOptions): Promise<Downloaded> {
  const { env, maxBytes = Infinity } = options;
  const timeoutMs = options.timeoutMs ?? (Number(env.PROFSYM_DOWNLOAD_TIMEOUT) * 1000 || 20_000);
  const watchdog = startWatchdog(url, timeoutMs);
  const signal = AbortSignal.any([options.signal, watchdog.signal]);
  const hash = createHash('sha256');
  let size = 0;
  const tooLong = (): Error => new DownloadError(url, `it sends more than the ${maxBytes} bytes expected`);
  async function* watch(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      watchdog.received(chunk.length);
      yield chunk;
    }
  }
  async function* measure(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      size += chunk.length;
      if (size > maxBytes) throw tooLong();
      hash.update(chunk);
      yield chunk;
    }
  }
  try {
    // undici takes a while to load, and most runs download nothing.
    const { body, header } = url.startsWith('file:')
      ? { body: createReadStream(new URL(url)), header: () => undefined }
      : await (await import('./request')).get(url, env, signal);
    const length = Number(header('content-length'));
    const isEncoded = header('content-encoding') === 'gzip' && length !== options.gzipSize;
    if (!isEncoded && length > maxBytes) {
      body.destroy();
      throw tooLong();
    }
    const output = createWriteStream(file);
    if (isEncoded) await pipeline(body, watch, createGunzip(), measure, output, { signal });
    else await pipeline(body, watch, measure, output, { signal });
    return { size, sha256: hash.digest('hex') };
  } catch (error) {
    throw watchdog.signal.reason ?? asDownloadError(url, file, error);
  } finally {
    watchdog.stop();
  }
}

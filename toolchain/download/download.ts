import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { createGunzip } from 'node:zlib';
import { remove } from '../files';
import { DownloadError, describeFailure, refusal, withoutSecrets } from './failure';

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
  contentType?: string;
}

const MAX_REDIRECTS = 10;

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
      await remove(file);
      signal.throwIfAborted();
      if (!(error instanceof DownloadError) || !error.transient || attempt >= attempts) throw error;
      await sleep(error.retryAfterMs ?? 250 * 3 ** (attempt - 1), undefined, { signal });
    }
  }
}

async function downloadOnce(url: string, file: string, options: DownloadOptions): Promise<Downloaded> {
  const { env, maxBytes = Infinity } = options;
  const timeoutMs = options.timeoutMs ?? (Number(env.PROFSYM_DOWNLOAD_TIMEOUT) * 1000 || 20_000);
  const silence = new AbortController();
  const timer = setTimeout(() => silence.abort(), timeoutMs);
  const signal = AbortSignal.any([options.signal, silence.signal]);
  const hash = createHash('sha256');
  let size = 0;
  const tooLong = (): Error => new DownloadError(url, `it sends more than the ${maxBytes} bytes expected`);
  async function* measure(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      timer.refresh();
      size += chunk.length;
      if (size > maxBytes) throw tooLong();
      hash.update(chunk);
      yield chunk;
    }
  }
  try {
    const response = url.startsWith('file:') ? undefined : await follow(url, env, signal);
    const { 'content-encoding': encoding, 'content-length': length } = response?.headers ?? {};
    const isEncoded = encoding === 'gzip' && Number(length) !== options.gzipSize;
    if (!isEncoded && Number(length) > maxBytes) {
      response?.socket.destroy();
      throw tooLong();
    }
    const body: Readable = response ?? createReadStream(new URL(url));
    const output = createWriteStream(file);
    if (isEncoded) await pipeline(body, createGunzip(), measure, output, { signal });
    else await pipeline(body, measure, output, { signal });
    return { size, sha256: hash.digest('hex'), contentType: response?.headers['content-type'] };
  } catch (error) {
    if (!silence.signal.aborted) throw describeFailure(url, file, error);
    throw new DownloadError(url, `timed out: no data for ${timeoutMs / 1000} s`, { transient: true });
  } finally {
    clearTimeout(timer);
  }
}

async function follow(start: string, env: NodeJS.ProcessEnv, signal: AbortSignal): Promise<IncomingMessage> {
  // Loading TLS takes a while, and most runs download nothing.
  const { get } = await import('./request');
  let url = new URL(start);
  for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
    const response = await get(url, { env, signal });
    const { statusCode = 0, headers } = response;
    if (statusCode === 200) return response;
    response.socket.destroy();
    if (![301, 302, 303, 307, 308].includes(statusCode) || !headers.location) throw refusal(start, response);
    const next = new URL(headers.location, url);
    if (next.protocol !== 'https:' && next.protocol !== url.protocol) {
      throw new DownloadError(start, `it redirects to ${withoutSecrets(next.href)}, which is less safe`);
    }
    url = next;
  }
  throw new DownloadError(start, `it redirects more than ${MAX_REDIRECTS} times`);
}

// Why a download failed, and whether another try can help.
import type { IncomingMessage } from 'node:http';
import { codeOf, isOutOfSpace, messageOf, ToolchainError } from '../error';

const PASSING_FAULTS = ['ECONNRESET', 'ECONNREFUSED', 'EPIPE', 'ETIMEDOUT', 'EAI_AGAIN', 'Z_BUF_ERROR'];
const MAX_RETRY_AFTER_MS = 30_000;

export class DownloadError extends ToolchainError {
  /** The HTTP status, if the server refused. */
  readonly status?: number;
  readonly transient?: boolean;
  readonly retryAfterMs?: number;

  constructor(
    url: string,
    readonly reason: string,
    details: Pick<DownloadError, 'status' | 'transient' | 'retryAfterMs'> = {},
  ) {
    super(`${withoutSecrets(url)}: ${reason}`);
    Object.assign(this, details);
  }
}

/** A URL fit for a log: signed URLs carry their token in the query. */
export const withoutSecrets = (url: string): string => url.replace(/\/\/[^/]*@/, '//').replace(/[?#].*/s, '');

export function refusal(url: string, response: IncomingMessage): DownloadError {
  const { statusCode: status = 0, statusMessage, headers } = response;
  const seconds = Number(headers['retry-after']);
  return new DownloadError(url, `HTTP ${status} ${statusMessage}`.trim(), {
    status,
    transient: status >= 500 || status === 408 || status === 429,
    retryAfterMs: seconds >= 0 ? Math.min(seconds * 1000, MAX_RETRY_AFTER_MS) : undefined,
  });
}

/** A fault of our own disk stays what it is, since no mirror and no retry can mend it. */
export function describeFailure(url: string, file: string, error: unknown): unknown {
  const code = codeOf(error);
  const ownDisk = isOutOfSpace(error) || (error as NodeJS.ErrnoException).path === file;
  if (ownDisk || error instanceof DownloadError) return error;
  const reason = code === 'ECONNRESET' ? 'the connection was cut off' : (error as Error).message || code;
  return new DownloadError(url, reason || messageOf(error), { transient: PASSING_FAULTS.includes(code) });
}

// Why a download failed, and whether another try can help.
import { errorCode, isDiskFull } from '../errors';
import { withoutSecrets } from './without-secrets';

const CUT_OFF = /^(ECONNRESET|UND_ERR_(SOCKET|PRX_CONN|RES_CONTENT_LENGTH_MISMATCH))$/;
const TRANSIENT = /^(ECONNREFUSED|EPIPE|ETIMEDOUT|EAI_AGAIN|Z_BUF_ERROR)$/;
const MAX_RETRY_AFTER_MS = 30_000;

export class DownloadError extends Error {
  override readonly name = 'DownloadError';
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

export function httpError(url: string, status: number, statusText = '', retryAfter?: string): DownloadError {
  const seconds = Number(retryAfter);
  return new DownloadError(url, `HTTP ${status} ${statusText}`.trim(), {
    status,
    transient: status >= 500 || status === 408 || status === 429,
    retryAfterMs: seconds >= 0 ? Math.min(seconds * 1000, MAX_RETRY_AFTER_MS) : undefined,
  });
}

/** A fault of our own disk stays what it is, since no mirror and no retry can mend it. */
export function asDownloadError(url: string, file: string, error: unknown): unknown {
  const { path, message } = error as NodeJS.ErrnoException;
  const code = errorCode(error);
  const isOurs = isDiskFull(error) || /^(EIO|EROFS)$/.test(code) || path === file;
  if (isOurs || error instanceof DownloadError) return error;
  // undici gives no code to a chunked body that ends early.
  if (CUT_OFF.test(code) || /Invalid EOF state/.test(message)) {
    return new DownloadError(url, 'the connection was cut off', { transient: true });
  }
  return new DownloadError(url, message || code || String(error), { transient: TRANSIENT.test(code) });
}

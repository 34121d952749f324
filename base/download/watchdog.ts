import { DownloadError } from './download-error';

/** A modem that eight downloads share is faster. */
const MIN_BYTES_PER_SECOND = 500;
/** The speed is averaged over several timeouts, so that a pause which those allow can't fail it. */
const TIMEOUTS_PER_AVERAGE = 3;

export interface Watchdog {
  /** Aborted with a DownloadError. */
  signal: AbortSignal;
  received(bytes: number): void;
  stop(): void;
}

/** Gives up on a server that is silent for `timeoutMs`, or that only trickles. */
export function startWatchdog(url: string, timeoutMs: number): Watchdog {
  const controller = new AbortController();
  const silence = setTimeout(() => {
    const reason = `timed out: no data for ${timeoutMs / 1000} s`;
    controller.abort(new DownloadError(url, reason, { transient: true }));
  }, timeoutMs);

  const periodMs = Math.min(TIMEOUTS_PER_AVERAGE * timeoutMs, 2 ** 31 - 1);
  let count = 0;
  const speed = setInterval(() => {
    if (count < (MIN_BYTES_PER_SECOND * periodMs) / 1000) {
      const reason = `too slow: less than ${MIN_BYTES_PER_SECOND} bytes a second for ${periodMs / 1000} s`;
      controller.abort(new DownloadError(url, reason));
    }
    count = 0;
  }, periodMs);

  return {
    signal: controller.signal,
    received(bytes) {
      count += bytes;
      silence.refresh();
    },
    stop() {
      clearTimeout(silence);
      clearInterval(speed);
    },
  };
}

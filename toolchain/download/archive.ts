import { readFile } from 'node:fs/promises';
import { type Context, download, DownloadError, removeAll, withoutSecrets } from '../../base';
import { FailedCheck, ToolchainError } from '../error';
import type { Upstream } from '../pins/schema';
import { locationUrl } from './task-artifact';

/** A wrong file is read this far past the pinned size, so that its digest can be shown. */
const SLACK_BYTES = 64 << 20;

/** Where no size is pinned. */
const MAX_BYTES = 1 << 30;

type Archive = Upstream & { size?: number };

/** Leaves the pinned bytes in `file`, or nothing. */
export async function downloadFrom(
  location: string,
  pin: Archive,
  file: string,
  context: Context,
): Promise<void> {
  const url = locationUrl(location, context.env);
  const maxBytes = pin.size === undefined ? MAX_BYTES : pin.size + SLACK_BYTES;
  const options = { ...context, maxBytes, gzipSize: pin.size };
  const { size, sha256 } = await download(url, file, options).catch((error: unknown) => {
    throw error instanceof DownloadError ? new ToolchainError(error.message, { cause: error }) : error;
  });
  if (size === (pin.size ?? size) && sha256 === pin.sha256) return;
  const isPage = /^\s*</.test((await readFile(file)).toString('utf8', 0, 100));
  await removeAll(file);
  throw new FailedCheck(
    `${withoutSecrets(url)}: ${isPage ? 'an HTML page came, not' : 'checksum mismatch: this is not'} the pinned archive\n` +
      `    expected SHA-256 ${pin.sha256}${pin.size === undefined ? '' : ` (${pin.size} bytes)`}\n` +
      `    received SHA-256 ${sha256} (${size} bytes)`,
  );
}

/** Tries each location in turn. */
export async function downloadArchive(
  title: string,
  pin: Archive,
  file: string,
  context: Context,
): Promise<void> {
  const failures: ToolchainError[] = [];
  for (const location of pin.locations) {
    try {
      await downloadFrom(location, pin, file, context);
      for (const failure of failures) context.log.warn(`A mirror was used, because of ${failure.message}`);
      return;
    } catch (error) {
      if (!(error instanceof ToolchainError)) throw error;
      failures.push(error);
    }
  }
  const Kind = failures.some((failure) => failure instanceof FailedCheck) ? FailedCheck : ToolchainError;
  throw new Kind(
    `Can't fetch ${title}, so nothing was installed:\n${failures.map(({ message }) => `  ${message}\n`).join('')}` +
      'Check the network and the proxy variables, or give the pin a location that serves its archive.',
  );
}

import { opendirSync } from 'node:fs';
import { errorText, UsageError } from '../../base';
import { withoutSecrets } from '../../toolchain';
import { listZip } from '../archives/zip';
import { kindOf, NO_ARCHIVE } from './sources/local';
import { isUrl, withoutFileScheme } from './sources/url';

/** Throws a UsageError for a source that can't work at all. It does not touch the network. */
export async function checkSymbolSources(sources: string[]): Promise<void> {
  for (const source of sources.map(withoutFileScheme)) {
    if (isUrl(source)) checkUrl(source);
    else await checkPath(source);
  }
}

function checkUrl(source: string): void {
  if (!URL.canParse(source)) {
    // It can't be told where its credentials end, so none of it is shown.
    throw new UsageError('A --symbols URL is malformed. Percent-encode any special character in it.');
  }
  if (!/^https?:/i.test(source)) {
    throw new UsageError(
      `Can't fetch symbols from ${withoutSecrets(source)}. Give a path, or an http or https URL.`,
    );
  }
}

async function checkPath(source: string): Promise<void> {
  try {
    const kind = kindOf(source);
    if (!kind) throw new Error(NO_ARCHIVE);
    if (kind === 'zip') await listZip(source);
    if (kind === 'folder') opendirSync(source).closeSync();
  } catch (error) {
    throw new UsageError(
      `Can't use the symbols at ${source}: ${errorText(error)}. ` +
        'Give --symbols a folder, a whole zip or tar, a binary or symbol file, or a URL.',
    );
  }
}

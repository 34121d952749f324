import { errorText, UsageError } from '../../../base';
import { isRemote, parseLocation, placeOf, urlOf } from '../location';
import { findKind, requireKind } from './kinds';

/** Throws a UsageError for a source that can't work at all. It does not touch the network. */
export async function checkSymbolSources(sources: string[]): Promise<void> {
  for (const location of sources.map(parseLocation)) {
    if (isRemote(location)) checkUrl(location);
    try {
      await requireKind(location).check?.(location);
    } catch (error) {
      throw new UsageError(
        `Can't use the symbols at ${placeOf(location)}: ${errorText(error)}. ` +
          'Give --symbols a folder, a whole zip, tar, .deb or .rpm, a binary or symbol file, or an http or https URL.',
      );
    }
  }
}

function checkUrl(location: string): void {
  const url = urlOf(location);
  if (!URL.canParse(url)) {
    // It can't be told where its credentials end, so none of it is shown.
    throw new UsageError('A --symbols URL is malformed. Percent-encode any special character in it.');
  }
  if (!/^https?:/i.test(url) || !findKind(location)) {
    throw new UsageError(
      `Can't fetch symbols from ${placeOf(location)}. Give a path, or an http or https URL, which may follow debuginfod: or symstore:.`,
    );
  }
}

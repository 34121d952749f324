import { Semaphore } from 'async-mutex';
import { download, DownloadError, errorText } from '../../../base';
import { MAX_UNPACKED_BYTES } from '../../archives/limits';
import { type Entry, entryOnDisk } from '../entry';
import { causeOf, SourceError } from '../errors';
import { placeOf } from '../location';
import type { Workspace } from '../workspace';
import type { IdentifiedLibrary, SymbolIndex } from './source';

const PARALLEL_DOWNLOADS = 8;

/** `pathsOf` gives the segments of each path below `base` that may hold a library's file. Each is fetched once. */
export function symbolServer(
  base: string,
  pathsOf: (library: IdentifiedLibrary) => string[][],
  workspace: Workspace,
): SymbolIndex {
  const { log, signal } = workspace.context;
  const downloads = new Semaphore(PARALLEL_DOWNLOADS);
  const fetched = new Map<string, Promise<Entry[]>>();
  // Each library would wait out every retry on a dead server. One that has answered may fail more often.
  let failuresLeft = 2;
  let lastFailure: unknown;

  async function fetchEntry(segments: string[]): Promise<Entry[]> {
    if (failuresLeft <= 0) throw lastFailure;
    const url = new URL(base);
    url.pathname = [url.pathname.replace(/\/+$/, ''), ...segments.map(encodeURIComponent)].join('/');
    try {
      const file = await fetchFile(url.href, workspace);
      failuresLeft = PARALLEL_DOWNLOADS;
      return [entryOnDisk(segments.join('/'), file, workspace)];
    } catch (error) {
      failuresLeft = error instanceof HttpError ? PARALLEL_DOWNLOADS : failuresLeft - 1;
      if (error instanceof HttpError && [404, 410].includes(error.httpStatus)) return [];
      if (!lastFailure && !signal.aborted) {
        log.warn(`Can't fetch symbols from ${placeOf(base)}: ${errorText(error)}.`);
      }
      throw (lastFailure = error);
    }
  }

  function fetchOnce(segments: string[]): Promise<Entry[]> {
    const key = segments.join('/');
    const entries = fetched.get(key) ?? downloads.runExclusive(() => fetchEntry(segments));
    fetched.set(key, entries);
    return entries;
  }

  return {
    search: async (library) => ({ entries: (await Promise.all(pathsOf(library).map(fetchOnce))).flat() }),
  };
}

/** The server is there, and said no. */
export class HttpError extends SourceError {
  constructor(
    readonly httpStatus: number,
    cause: string,
  ) {
    super('unreachable', cause);
  }
}

export async function fetchFile(url: string, workspace: Workspace): Promise<string> {
  const file = workspace.newFile();
  try {
    await download(url, file, { ...workspace.context, maxBytes: MAX_UNPACKED_BYTES });
    return file;
  } catch (error) {
    if (!(error instanceof DownloadError)) throw new SourceError('unreachable', causeOf(error));
    throw error.status
      ? new HttpError(error.status, error.reason)
      : new SourceError('unreachable', error.reason);
  }
}

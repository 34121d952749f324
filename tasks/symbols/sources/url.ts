import { fileURLToPath } from 'node:url';
import { errorText, once } from '../../../base';
import { download, DownloadError, withoutSecrets } from '../../../toolchain';
import { MAX_UNPACKED_BYTES } from '../../archives/limits';
import { entryOnDisk } from '../entry';
import { isArchiveName } from '../names';
import type { Scratch } from '../scratch';
import { Turns } from '../turns';
import { catalogSource, kindOf } from './local';
import { causeOf, type Leads, type Source, Unusable, type Wanted } from './source';

const PARALLEL_DOWNLOADS = 8;

export function isUrl(source: string): boolean {
  return /^[a-z][a-z\d+.-]+:\/\//i.test(source);
}

export function withoutFileScheme(source: string): string {
  try {
    return fileURLToPath(source);
  } catch {
    return source;
  }
}

/** An archive or a Breakpad symbol server. Where the URL doesn't tell which, what it serves does. */
export function urlSource(url: string, scratch: Scratch): Source {
  const place = withoutSecrets(url);
  const { pathname } = new URL(url);
  if (isArchiveName(pathname)) return catalogSource(place, () => fetchFile(url, scratch), scratch);
  if (pathname.endsWith('/')) return symbolServer(url, scratch);

  const actual = once(async (): Promise<Source> => {
    try {
      const file = await fetchFile(url, scratch);
      if (kindOf(file)) return catalogSource(place, async () => file, scratch);
    } catch (error) {
      if (!(error instanceof Refused)) return catalogSource(place, () => Promise.reject(error), scratch);
    }
    return symbolServer(url, scratch);
  });
  return {
    place,
    search: async (library) => (await actual()).search(library),
    named: async (name) => (await actual()).named?.(name) ?? [],
    filesNamed: async (name) => (await actual()).filesNamed?.(name) ?? [],
  };
}

function symbolServer(base: string, scratch: Scratch): Source {
  const place = withoutSecrets(base);
  const turns = new Turns(PARALLEL_DOWNLOADS);
  const fetched = new Map<string, Promise<Leads>>();
  // Each library would wait out every retry on a dead server. One that has answered gets more chances.
  let chances = 2;
  let lastFailure: unknown;
  let warned = false;

  async function fetchSym(parts: string[]): Promise<Leads> {
    if (chances <= 0) throw lastFailure;
    const url = new URL(base);
    url.pathname = [url.pathname.replace(/\/+$/, ''), ...parts.map(encodeURIComponent)].join('/');
    try {
      const file = await fetchFile(url.href, scratch);
      chances = PARALLEL_DOWNLOADS;
      return { entries: [entryOnDisk(parts.join('/'), file, scratch)] };
    } catch (error) {
      chances = error instanceof Refused ? PARALLEL_DOWNLOADS : chances - 1;
      if (error instanceof Refused && [404, 410].includes(error.httpStatus)) return { entries: [] };
      if (!warned && !scratch.context.signal.aborted) {
        scratch.context.log.warn(`Can't fetch symbols from ${place}: ${errorText(error)}.`);
      }
      warned = true;
      throw (lastFailure = error);
    }
  }

  async function search({ debugName, id }: Wanted): Promise<Leads> {
    // Such a name would reach beyond the server's folder, or is no file's: [vdso], //anon.
    if (/^\.*$|^\[|[/\\]|\p{Cs}/u.test(debugName)) return { entries: [] };
    const parts = [debugName, id, `${debugName.replace(/\.pdb$/i, '')}.sym`];
    const key = parts.join('/');
    const leads = fetched.get(key) ?? turns.shared(() => fetchSym(parts));
    fetched.set(key, leads);
    return leads;
  }
  return { place, search };
}

/** The server is there, and said no. */
class Refused extends Unusable {
  constructor(
    readonly httpStatus: number,
    cause: string,
  ) {
    super('unreachable', cause);
  }
}

async function fetchFile(url: string, scratch: Scratch): Promise<string> {
  const file = scratch.newFile();
  try {
    await download(url, file, { ...scratch.context, maxBytes: MAX_UNPACKED_BYTES });
    return file;
  } catch (error) {
    if (!(error instanceof DownloadError)) throw new Unusable('unreachable', causeOf(error));
    throw error.status ? new Refused(error.status, error.reason) : new Unusable('unreachable', error.reason);
  }
}

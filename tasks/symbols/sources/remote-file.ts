// An archive or a single file at a URL. Tomorrow the URL may serve another build's, so a cached copy is
// taken at its word only for the ids that it holds.
import { errorText, once } from '../../../base';
import type { Key } from '../cache';
import type { Entry } from '../entry';
import { rethrowWriteError, statusOfError } from '../errors';
import { cacheNameOf } from '../location';
import { isArchiveName, isSystemPath } from '../names';
import type { Workspace } from '../workspace';
import { fetchFile, HttpError } from './fetch';
import { findKind, requireKind } from './kinds';
import { serverKey } from './server';
import type { IdentifiedLibrary, SymbolIndex } from './source';

interface Copy {
  file: string;
  index: SymbolIndex;
}

/** Undefined if the URL names a server. Where the URL doesn't tell which, what it serves does. */
export async function openRemoteFile(url: string, workspace: Workspace): Promise<SymbolIndex | undefined> {
  const { cache } = workspace;
  const { pathname } = new URL(url);
  const mayBeServer = !isArchiveName(pathname);
  if (mayBeServer && (pathname.endsWith('/') || (await cache.get(serverKey(url))))) return undefined;

  const key = ['download', cacheNameOf(url)];
  const open = async (file: string): Promise<Copy> => ({
    file,
    index: await requireKind(file).open(file, workspace),
  });
  const fetch = once(() => fetchFile(url, workspace));
  const fresh = once(async () => {
    const copy = await open(await fetch());
    if (!copy.index.problem) cache.put(key, copy.file);
    return copy;
  });

  const cached = await cache.get(key);
  if (!cached && mayBeServer) {
    const file = await fetch().catch((error: unknown) => {
      if (!(error instanceof HttpError)) throw error;
    });
    if (!file || !findKind(file)) return undefined;
  }
  return renewing(cached ? await open(cached) : await fresh(), fresh, workspace);
}

/** Searches `first`, and downloads again for what that lacks. */
function renewing(first: Copy, fresh: () => Promise<Copy>, { cache, context }: Workspace): SymbolIndex {
  let newest = first;
  const renew = once(async () => {
    try {
      return (newest = await fresh());
    } catch (error) {
      rethrowWriteError(error);
      if (!context.signal.aborted) {
        context.log.warn(`Can't download symbols again for what the cached copy lacks: ${errorText(error)}.`);
      }
      throw error;
    }
  });
  // Nearly every run misses some system library, which must not cost a download each time.
  const missKey = async ({ file }: Copy, { id }: IdentifiedLibrary): Promise<Key> => [
    'lacks',
    id,
    ...(await cache.keyOfContent(file)),
  ];

  return {
    problem: first.index.problem,
    async search(library, wanted) {
      const found = await first.index.search(library, wanted);
      if (!cache.isOn || first.index.problem) return found;
      if ((await hasSymbols(found.entries, library)) || (await hasSymbols(await found.renamed?.(), library)))
        return found;
      const isSystem = isSystemPath(library.path) || /^\[|^linux-vdso/.test(library.name);
      if (isSystem && (await cache.get(await missKey(first, library)))) return found;
      try {
        const copy = await renew();
        if (isSystem) cache.mark(await missKey(copy, library));
        return copy === first ? found : await copy.index.search(library, wanted);
      } catch (error) {
        return { ...found, problem: { status: statusOfError(error), detail: errorText(error) } };
      }
    },
    // No id vouches for these.
    named: async (name) => (await renew()).index.named?.(name) ?? [],
    async filesNamed(name) {
      const lists = [...new Set([first, newest])].map(
        async ({ index }) => (await index.filesNamed?.(name)) ?? [],
      );
      const files = (await Promise.all(lists)).flat();
      return files.length > 0 ? files : ((await renew()).index.filesNamed?.(name) ?? []);
    },
  };
}

async function hasSymbols(entries: Entry[] = [], { id }: IdentifiedLibrary): Promise<boolean> {
  for (const entry of entries) {
    const { failure, info } = await entry.inspect();
    if (!failure && info?.builds.some((build) => build.breakpadId === id && build.richness !== 'exports'))
      return true;
  }
  return false;
}

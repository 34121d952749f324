import { once } from '../../../base';
import { causeOf, SourceError, statusOfError } from '../errors';
import { isRemote, placeOf, urlOf } from '../location';
import { isArchiveName } from '../names';
import type { Workspace } from '../workspace';
import { findKind, requireKind } from './kinds';
import { fetchFile, HttpError } from './server';
import type { Source } from './source';

/** Nothing is read or fetched before the first search. */
export function openSource(location: string, workspace: Workspace): Source {
  const { log, signal } = workspace.context;
  const place = placeOf(location);
  const index = once(async () => {
    try {
      const target = (await downloadIfFile(location, workspace)) ?? location;
      const opened = await requireKind(target).open(target, workspace);
      if (opened.problem && opened.problem.status !== 'missing' && !signal.aborted) {
        log.warn(`Symbols in ${place}: ${opened.problem.detail}.`);
      }
      return opened;
    } catch (error) {
      if (!signal.aborted) log.warn(`Can't use the symbols at ${place}: ${causeOf(error)}.`);
      throw error instanceof SourceError ? error : new SourceError(statusOfError(error), causeOf(error));
    }
  });
  return {
    place,
    search: async (library) => (await index()).search(library),
    named: async (name) => (await index()).named?.(name) ?? [],
    filesNamed: async (name) => (await index()).filesNamed?.(name) ?? [],
  };
}

/** A bare URL names a file or a server. Where the URL doesn't tell which, what it serves does. */
async function downloadIfFile(location: string, workspace: Workspace): Promise<string | undefined> {
  if (!isRemote(location) || urlOf(location) !== location) return undefined;
  const { pathname } = new URL(location);
  if (isArchiveName(pathname)) return fetchFile(location, workspace);
  if (pathname.endsWith('/')) return undefined;
  try {
    const file = await fetchFile(location, workspace);
    return findKind(file) && file;
  } catch (error) {
    if (error instanceof HttpError) return undefined;
    throw error;
  }
}

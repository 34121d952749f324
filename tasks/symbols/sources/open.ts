import { errorText, once } from '../../../base';
import { SourceError, statusOfError } from '../errors';
import { isRemote, placeOf, urlOf } from '../location';
import type { Workspace } from '../workspace';
import { requireKind } from './kinds';
import { openRemoteFile } from './remote-file';
import type { Source } from './source';

/** Nothing is read or fetched before the first search. */
export function openSource(location: string, workspace: Workspace): Source {
  const { log, signal } = workspace.context;
  const place = placeOf(location);
  const isBareUrl = isRemote(location) && urlOf(location) === location;
  const index = once(async () => {
    try {
      const remote = isBareUrl ? await openRemoteFile(location, workspace) : undefined;
      const opened = remote ?? (await requireKind(location).open(location, workspace));
      if (opened.problem && opened.problem.status !== 'missing' && !signal.aborted) {
        log.warn(`Symbols in ${place}: ${opened.problem.detail}.`);
      }
      return opened;
    } catch (error) {
      const status = statusOfError(error);
      if (!signal.aborted) log.warn(`Can't use the symbols at ${place}: ${errorText(error)}.`);
      throw new SourceError(status, errorText(error));
    }
  });
  return {
    place,
    search: async (library, wanted) => (await index()).search(library, wanted),
    named: async (name) => (await index()).named?.(name) ?? [],
    filesNamed: async (name) => (await index()).filesNamed?.(name) ?? [],
  };
}

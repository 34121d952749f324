import { idFromGuid } from '../../binaries';
import { placeOf, urlOf } from '../location';
import type { Workspace } from '../workspace';
import { type Layout, symbolServer } from './server';
import type { IdentifiedLibrary, Source, SourceKind, SymbolIndex } from './source';

export const debuginfod: SourceKind = {
  matches: (location) => /^debuginfod:https?:\/\//i.test(location),
  open: async (location, workspace) => openServer(urlOf(location), workspace),
};

/**
 * Some distributions set DEBUGINFOD_URLS for every user. So those servers hear only of the system's libraries,
 * and get one attempt, as a machine may have no way to them.
 */
export function systemServers(workspace: Workspace): Source[] {
  const urls = new Set(workspace.context.env.DEBUGINFOD_URLS?.split(/\s+/));
  return [...urls]
    .filter((url) => /^https?:\/\//i.test(url) && URL.canParse(url))
    .map((url) => ({
      ...openServer(url, workspace, 1),
      place: placeOf(`debuginfod:${url}`),
      covers: (library) => library.isPublic && buildIdOf(library) !== undefined,
    }));
}

function openServer(url: string, workspace: Workspace, attempts?: number): SymbolIndex {
  const server = symbolServer(url, layout, workspace, attempts);
  const problem = { status: 'missing', detail: 'the profile gives this library no ELF build id' } as const;
  return {
    search: async (library, wanted) =>
      buildIdOf(library) ? server.search(library, wanted) : { entries: [], problem },
  };
}

const layout: Layout = (library, wanted) =>
  (wanted === 'binary' ? ['executable'] : ['debuginfo', 'executable']).map((file) => [
    `buildid/${buildIdOf(library)}/${file}`,
  ]);

/** A Breakpad id holds only its first 16 bytes. The code id of a PE or Mach-O file is no build id. */
function buildIdOf({ id, codeId }: IdentifiedLibrary): string | undefined {
  if (!codeId || !/^([\da-f]{2}){4,64}$/i.test(codeId)) return undefined;
  return idFromGuid(Buffer.from(codeId, 'hex'), true) === id ? codeId.toLowerCase() : undefined;
}

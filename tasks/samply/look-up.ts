import { type Context, errorText, listSome, oncePerKey } from '../../base';
import type { Library, LibraryAnswer, LibraryRequest, LookUp, Place, Symbols } from '../../symbolicator';
import { normalizeId } from '../binaries';
import { statusOfMiss, type SymbolFile, type SymbolFinder, WriteError } from '../symbols';
import { libraryNamed } from './client';
import type { Clients } from './clients';
import { Companions } from './companions';
import type { Indexes } from './indexes';
import type { Stage } from './stage';
import { RequestFailed, SamplyUnavailable } from './supervisor';

export interface LookUpParts {
  finder: SymbolFinder;
  clients: Clients;
  stage: Stage;
  indexes: Indexes;
  /** Rejects if no samply can be had. */
  ready(): Promise<unknown>;
}

/** Asks samply about the richest file of each library, and about the next if samply can't use that one. */
export function createLookUp(
  { finder, clients, stage, indexes, ready }: LookUpParts,
  { log, signal }: Context,
): LookUp {
  const givenUp = new Map<string, RequestFailed>();
  const introduced = new Map<string, Promise<void>>();
  const companionsOf = new Map<string, Promise<Companions>>();

  /** Asks again as long as there is something new to offer for what samply lacks. */
  async function askAbout(
    [file, ...others]: SymbolFile[],
    { library, addresses }: LibraryRequest,
  ): Promise<LibraryAnswer> {
    const alias = stage.add(file);
    await indexes.restore(file, alias);
    const companions = await oncePerKey(companionsOf, `${alias}/${file.breakpadId}`, async () => {
      const made = new Companions(file, library, finder, stage);
      await made.offerKnown(others);
      return made;
    });
    const request = { library: libraryNamed(alias, file.breakpadId), addresses };
    for (;;) {
      const { changes } = companions;
      const answer = await clients.with(file, async (client) => ({
        ...(await client.ask(request, file)),
        answeredBy: client.tool,
      }));
      if (!answer.missingFiles?.length) return answer;
      if (companions.changes === changes) await companions.offerNext(answer.missingFiles);
      if (companions.changes === changes) return answer;
    }
  }

  /** macOS keeps its own libraries in one shared cache, which samply searches by a library's path. */
  async function askDyldCache(
    { library, addresses }: LibraryRequest,
    id: string,
  ): Promise<Symbols | undefined> {
    const known = { ...libraryNamed('system-library', id), path: library.path, arch: library.arch || null };
    await oncePerKey(introduced, id, () => clients.first.introduce(known));
    return (await clients.first.ask({ library: known, addresses })).symbols;
  }

  async function answer(request: LibraryRequest, tried: Place[]): Promise<LibraryAnswer> {
    const { library, addresses } = request;
    const id = normalizeId(library.breakpadId) ?? '';
    const { files, lookedIn } = await finder.find(library, addresses.at(-1));
    tried.splice(0, Infinity, ...lookedIn);
    await ready();
    if (givenUp.has(id)) throw givenUp.get(id);

    if (files.length > 0) {
      const [file, ...poorer] = files;
      const { symbols, missingFiles = [], answeredBy, lookedIn: own } = await askAbout(files, request);
      if (!symbols) {
        finder.reject(file, `samply can't read it: ${complaintIn(own.at(0)?.detail)}`);
        return answer(request, tried);
      }
      if (missingFiles.length > 0) {
        const paths = [...new Set(missingFiles.map(({ path }) => path))].sort();
        file.place.status = 'incomplete';
        file.place.detail += ` needs ${listSome(paths, 3)}`;
      }
      for (const { place } of poorer) place.detail += ' (not used)';
      return { status: file.place.status, lookedIn, symbols, answeredBy };
    }
    if (id && isInDyldCache(library)) {
      const symbols = await askDyldCache(request, id);
      lookedIn.push({ place: 'the dyld shared cache', status: symbols ? 'resolved' : 'missing' });
      if (symbols) return { status: 'resolved', lookedIn, symbols, answeredBy: clients.first.tool };
    }
    return { status: statusOfMiss(lookedIn), lookedIn };
  }

  return async (request) => {
    const tried: Place[] = [];
    try {
      return await answer(request, tried);
    } catch (error) {
      signal.throwIfAborted();
      const { debugName, breakpadId } = request.library;
      const id = normalizeId(breakpadId) ?? '';
      if (error instanceof RequestFailed && !givenUp.has(id)) {
        givenUp.set(id, error);
        log.warn(
          `Gave up on ${debugName} after restarting samply and splitting the request: ${error.message}.`,
        );
      }
      if (error instanceof WriteError) {
        const lookedIn: Place[] = [{ place: 'the temporary folder', status: 'unreachable' }];
        return { status: 'unreachable', lookedIn, serverFailure: error.message, serverAdvice: error.advice };
      }
      const serverFailure =
        error instanceof RequestFailed || error instanceof SamplyUnavailable
          ? error.message
          : `its symbols can't be handed to samply: ${errorText(error)}`;
      const lookedIn: Place[] = [...tried, { place: 'samply', status: 'unreachable' }];
      return { status: 'unreachable', lookedIn, serverFailure };
    }
  };
}

/** samply also lists each place in the stage where the file was not. */
function complaintIn(detail = ''): string {
  const lines = detail.split('\n').filter((line) => !/^All candidate paths|^open_file helper/.test(line));
  return lines.join('; ') || 'it gave no cause';
}

function isInDyldCache({ path }: Library): boolean {
  return process.platform === 'darwin' && /^\/(usr|System)\//.test(path);
}

import type { Library, LibraryAnswer, LibraryRequest, LookUp, Place, Symbols } from '../../symbolicator';
import type { Context } from '../context';
import { type SymbolFile, type SymbolFinder, normalizeId, statusOfMiss } from '../symbols';
import { errorText } from '../system/errors';
import { type PersistentAsker, libraryNamed } from './persistent-asker';
import { Broken, Fault } from './supervisor';

export interface LookUpParts {
  finder: SymbolFinder;
  asker: PersistentAsker;
  stage(file: SymbolFile): string;
  /** Rejects if no samply can be had. */
  ready(): Promise<unknown>;
}

/** Asks samply about the richest file of each library, and about the next if samply can't use that one. */
export function createLookUp({ finder, asker, stage, ready }: LookUpParts, { log, signal }: Context): LookUp {
  const givenUp = new Map<string, Fault>();
  const introduced = new Map<string, Promise<void>>();

  /** The file's symbols, or why it has none. */
  async function askAbout(file: SymbolFile, addresses: Uint32Array): Promise<Symbols | string> {
    const library = libraryNamed(stage(file), file.breakpadId);
    const { symbols, lookedIn } = await asker.ask({ library, addresses }, file);
    return symbols ?? `samply can't read it: ${complaintIn(lookedIn[0]?.detail)}`;
  }

  /** macOS keeps its own libraries in one shared cache, which samply searches by a library's path. */
  async function askDyldCache(
    { library, addresses }: LibraryRequest,
    id: string,
  ): Promise<Symbols | undefined> {
    const known = { ...libraryNamed('system-library', id), path: library.path, arch: library.arch || null };
    if (!introduced.has(id)) introduced.set(id, asker.introduce(known));
    await introduced.get(id);
    return (await asker.ask({ library: known, addresses })).symbols;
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
      const symbols = await askAbout(file, addresses);
      if (typeof symbols === 'string') {
        finder.reject(file, symbols);
        return answer(request, tried);
      }
      for (const { place } of poorer) place.detail += ' (not used)';
      return { status: file.place.status, lookedIn, symbols };
    }
    if (id && isInDyldCache(library)) {
      const symbols = await askDyldCache(request, id);
      lookedIn.push({ place: 'the dyld shared cache', status: symbols ? 'resolved' : 'missing' });
      if (symbols) return { status: 'resolved', lookedIn, symbols };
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
      if (error instanceof Fault && !givenUp.has(id)) {
        givenUp.set(id, error);
        log.warn(
          `Gave up on ${debugName} after restarting samply and splitting the request: ${error.message}.`,
        );
      }
      const serverFailure =
        error instanceof Fault || error instanceof Broken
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

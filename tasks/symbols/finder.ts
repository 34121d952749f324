import type { Library, LibraryStatus, Place } from '../../symbolicator';
import type { Context } from '../context';
import { normalizeId } from './ids';
import { baseName, isSymFileName } from './names';
import { isFull, richestFirst } from './richness';
import { Scratch } from './scratch';
import { type Found, type Search, type SymbolFile, searchSource } from './search-source';
import { catalogSource } from './sources/local';
import type { Source, Wanted } from './sources/source';
import { thisMachine } from './sources/this-machine';
import { isUrl, urlSource, withoutFileScheme } from './sources/url';

/** Only the id is needed. The names explain a miss, and the paths are tried on this machine. */
export type LibraryQuery = Pick<Library, 'breakpadId'> & Partial<Library>;

export interface SymbolFinder {
  /** The files that have the library's id, richest first, and every place tried. The address shows a cut. */
  find(library: LibraryQuery, highestAddress?: number): Promise<Found>;
  /** The path of an executable or shared library that has the id. It lasts until `close`. */
  findBinary(library: LibraryQuery): Promise<string | undefined>;
  /** For a library whose id is unknown: a binary of this name for each build that the sources hold. */
  binariesNamed(name: string): Promise<string[]>;
  /** From now on `find` reports this file as corrupt, and looks further. */
  reject(file: SymbolFile, cause: string): void;
  close(): Promise<void>;
}

const NO_ID: Place = { place: 'the profile', status: 'missing', detail: 'it gives this library no valid id' };

/** Nothing is read or fetched before the first search. */
export function openSymbolSources(sources: string[], tempDir: string, context: Context): SymbolFinder {
  const scratch = new Scratch(tempDir, context);
  const unique = [...new Set(sources.map(withoutFileScheme))];
  const rounds: Source[][] = [
    unique.filter((each) => !isUrl(each)).map((file) => catalogSource(file, async () => file, scratch)),
    ...unique.filter(isUrl).map((url) => [urlSource(url, scratch)]),
    [thisMachine(scratch)],
  ];
  const rejected = new Map<string, string>();

  /** Goes from round to round until a file is good enough, so that no server is asked needlessly. */
  async function search(query: LibraryQuery, goal: Omit<Search, 'library' | 'rejected'>): Promise<Found> {
    const library = wanted(query);
    if (!library) return { files: [], lookedIn: [NO_ID] };
    scratch.wanted.add(library.id);
    const results: Found[] = [];
    for (const round of rounds) {
      scratch.context.signal.throwIfAborted();
      results.push(
        ...(await Promise.all(round.map((each) => searchSource(each, { ...goal, library, rejected })))),
      );
      if (results.some(({ files }) => files.some(goal.isEnough))) break;
    }
    scratch.context.signal.throwIfAborted();
    return {
      files: results.flatMap(({ files }) => files).sort(richestFirst),
      lookedIn: results.flatMap(({ lookedIn }) => lookedIn),
    };
  }

  return {
    find: (library, highestAddress) => scratch.track(search(library, { isEnough: isFull, highestAddress })),
    async findBinary(library) {
      const hasCode = (file: SymbolFile): boolean => file.hasCode;
      const { files } = await scratch.track(
        search(library, { isEnough: hasCode, skip: (entry) => isSymFileName(entry.name) }),
      );
      return files.find(hasCode)?.path;
    },
    binariesNamed: (name) => scratch.track(binariesNamed(name, rounds.flat())),
    reject: (file, cause) => rejected.set(file.path, cause),
    close: () => scratch.close(),
  };
}

async function binariesNamed(name: string, sources: Source[]): Promise<string[]> {
  const byId = new Map<string, string>();
  for (const source of sources) {
    for (const entry of (await source.named?.(name).catch(() => [])) ?? []) {
      const inspection = baseName(entry.name) === name ? await entry.inspect() : undefined;
      if (!inspection || inspection.failure !== undefined) continue;
      const build = inspection.info.builds.find(({ hasCode }) => hasCode);
      if (build && !byId.has(build.breakpadId)) byId.set(build.breakpadId, inspection.path);
    }
  }
  return [...byId.values()];
}

/** The status of a library that has no usable file: the one that tells most about what to fix. */
export function statusOfMiss(lookedIn: Place[]): LibraryStatus {
  const telling: LibraryStatus[] = ['corrupt', 'unreachable', 'mismatch'];
  return telling.find((status) => lookedIn.some((place) => place.status === status)) ?? 'missing';
}

function wanted(query: LibraryQuery): Wanted | undefined {
  const {
    breakpadId,
    debugName = '',
    name = '',
    path = '',
    debugPath = '',
    codeId = null,
    arch = null,
  } = query;
  const id = normalizeId(breakpadId);
  return id ? { id, breakpadId, debugName, name, path, debugPath, codeId, arch } : undefined;
}

import type { Library, LibraryStatus, Place } from '../../symbolicator';
import type { Context } from '../context';
import type { Richness } from './formats/types';
import { normalizeId } from './ids';
import { baseName, isSymFileName } from './names';
import { Scratch } from './scratch';
import { type Found, type Search, type SymbolFile, searchSource } from './search-source';
import { catalogSource } from './sources/local';
import type { Source, Wanted } from './sources/source';
import { thisMachine } from './sources/this-machine';
import { isUrl, urlSource } from './sources/url';

/** Only the id is needed. The names explain a miss, and the paths are tried on this machine. */
export type LibraryQuery = Pick<Library, 'breakpadId'> & Partial<Library>;

export interface SymbolFinder {
  /** The files that have the library's id, richest first, and every place tried. */
  find(library: LibraryQuery): Promise<Found>;
  /** The path of an executable or shared library that has the id. It lasts until `close`. */
  findBinary(library: LibraryQuery): Promise<string | undefined>;
  /** For a library whose id is unknown: a binary of this name for each build that the sources hold. */
  binariesNamed(name: string): Promise<string[]>;
  /** From now on `find` reports this file as corrupt, and looks further. */
  reject(file: SymbolFile, cause: string): void;
  close(): Promise<void>;
}

const RICHNESS: Richness[] = ['exports', 'names', 'lines'];
const NO_ID: Place = { place: 'the profile', status: 'missing', detail: 'it gives this library no valid id' };

/** Nothing is read or fetched before the first search. */
export function openSymbolSources(sources: string[], tempDir: string, context: Context): SymbolFinder {
  const scratch = new Scratch(tempDir, context);
  const unique = [...new Set(sources)];
  const rounds: Source[][] = [
    unique.filter((each) => !isUrl(each)).map((file) => catalogSource(file, async () => file, scratch)),
    ...unique.filter(isUrl).map((url) => [urlSource(url, scratch)]),
    [thisMachine(scratch)],
  ];
  const rejected = new Map<string, string>();

  /** Goes from round to round until a file is good enough, so that no server is asked needlessly. */
  async function search(
    query: LibraryQuery,
    isEnough: (file: SymbolFile) => boolean,
    skip?: Search['skip'],
  ): Promise<Found> {
    const library = wanted(query);
    if (!library) return { files: [], lookedIn: [NO_ID] };
    scratch.wanted.add(library.id);
    const results: Found[] = [];
    for (const round of rounds) {
      scratch.context.signal.throwIfAborted();
      results.push(
        ...(await Promise.all(round.map((each) => searchSource(each, { library, rejected, skip })))),
      );
      if (results.some(({ files }) => files.some(isEnough))) break;
    }
    scratch.context.signal.throwIfAborted();
    return {
      files: results.flatMap(({ files }) => files).sort(richestFirst),
      lookedIn: results.flatMap(({ lookedIn }) => lookedIn),
    };
  }

  return {
    find: (library) =>
      scratch.track(search(library, (file) => file.richness === 'lines' && !file.endsMidLine)),
    async findBinary(library) {
      const hasCode = (file: SymbolFile): boolean => file.hasCode;
      const { files } = await scratch.track(search(library, hasCode, (entry) => isSymFileName(entry.name)));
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

/** A .sym is made from the native file, so it never holds more, and one cut at a line's end looks whole. */
function richestFirst(a: SymbolFile, b: SymbolFile): number {
  const merits = (file: SymbolFile): number[] => [
    RICHNESS.indexOf(file.richness),
    Number(!file.endsMidLine),
    Number(file.format !== 'breakpad'),
    file.size,
  ];
  const ofA = merits(a);
  return (
    merits(b)
      .map((merit, i) => merit - ofA[i])
      .find(Boolean) ?? 0
  );
}

import { statSync } from 'node:fs';
import path from 'node:path';
import { type Context, oncePerKey } from '../../base';
import type { Library, LibraryStatus, MissingFile, Place } from '../../symbolicator';
import { idFromGuid, normalizeId } from '../binaries';
import type { Cache } from './cache';
import { filesLike, findByDebugLink, findPackage, unpackNamed } from './companions';
import { rethrowWriteError } from './errors';
import { baseName, isDistributionPath, isSymFileName } from './names';
import { isFull, richestFirst } from './richness';
import { Workspace } from './workspace';
import { type Found, type Search, searchSource, type SymbolFile } from './search-source';
import { isRemote, parseLocation } from './location';
import { systemServers } from './sources/debuginfod';
import { openSource } from './sources/open';
import type { Source, IdentifiedLibrary } from './sources/source';
import { thisMachine } from './sources/this-machine';

/** Only the id is needed. The names explain a miss, and the paths are tried on this machine. */
export type LibraryQuery = Pick<Library, 'breakpadId'> & Partial<Library> & { isPublic?: boolean };

/** A search rejects with a WriteError if the temporary folder takes no more. */
export interface SymbolFinder {
  cache: Cache;
  /** The files that have the library's id, richest first, and every place tried. The address shows a cut. */
  find(library: LibraryQuery, highestAddress?: number): Promise<Found>;
  /** The path of an executable or shared library that has the id. It lasts until `close`. */
  findBinary(library: LibraryQuery, options?: { download: boolean }): Promise<string | undefined>;
  /** The paths of the files that may be the one that `file` lacks, likeliest first. */
  findCompanions(file: SymbolFile, missing: MissingFile): AsyncIterator<string>;
  /** The path of the .dwp that is likeliest to belong to `file`. */
  findPackage(file: SymbolFile, library: Library): Promise<string | undefined>;
  /** For a library whose id is unknown: a binary of this name for each build that the sources hold. */
  binariesNamed(name: string): Promise<string[]>;
  /** The paths of the files of this name in the sources. Nothing says that one is the right one. */
  filesNamed(name: string): Promise<string[]>;
  /** From now on `find` reports this file as corrupt, and looks further. */
  reject(file: SymbolFile, cause: string): void;
  close(): Promise<void>;
}

type Goal = Omit<Search, 'library' | 'rejected'>;

const NO_ID: Place = { place: 'the profile', status: 'missing', detail: 'it gives this library no valid id' };

/** Nothing is read or fetched before the first search. */
export function openSymbolSources(sources: string[], tempDir: string, context: Context): SymbolFinder {
  const workspace = new Workspace(tempDir, context);
  const locations = [...new Set(sources.map(parseLocation))];
  const open = (location: string): Source => openSource(location, workspace);
  const local = locations.filter((each) => !isRemote(each)).map(open);
  const machine = [thisMachine(workspace)];
  const named = locations.filter(isRemote).map((url) => [open(url)]);
  const allTiers = [local, ...named, machine, ...systemServers(workspace).map((server) => [server])];
  const allSources = allTiers.flat();
  const linked = new Map<string, Promise<string | undefined>>();
  const rejected = new Map<string, string>();

  /** Goes from tier to tier until a file is good enough, so that no server is asked needlessly. */
  async function search(query: LibraryQuery, goal: Goal, tiers = allTiers): Promise<Found> {
    const library = identify(query);
    if (!library) return { files: [], lookedIn: [NO_ID] };
    workspace.requestedIds.add(library.id);
    const results: Found[] = [];
    for (const tier of tiers) {
      workspace.context.signal.throwIfAborted();
      const sources = tier.filter((source) => source.covers?.(library) ?? true);
      results.push(
        ...(await Promise.all(sources.map((each) => searchSource(each, { ...goal, library, rejected })))),
      );
      if (results.some(({ files }) => files.some(goal.isEnough))) break;
    }
    workspace.context.signal.throwIfAborted();
    return {
      files: results.flatMap(({ files }) => files).sort(richestFirst),
      lookedIn: results.flatMap(({ lookedIn }) => lookedIn),
    };
  }

  async function find(library: LibraryQuery, highestAddress?: number): Promise<Found> {
    const found = await search(library, { wanted: 'symbols', isEnough: isFull, highestAddress });
    const [best] = found.files;
    if (best?.debugLinkChecksum === undefined || best.codeId || isFull(best)) return found;
    const debugFile = await oncePerKey(linked, best.path, () => findByDebugLink(best, allSources));
    if (!debugFile || rejected.has(debugFile)) return found;
    const name = baseName(best.debugLink!);
    const place: Place = { place: `the debug link of ${best.name}`, status: 'resolved', detail: name };
    const { size } = statSync(debugFile);
    const file: SymbolFile = {
      ...best,
      path: debugFile,
      name,
      size,
      place,
      richness: 'lines',
      hasCode: false,
    };
    return { files: [file, ...found.files], lookedIn: [...found.lookedIn, place] };
  }

  async function* findCompanions(
    file: SymbolFile,
    { path: recorded, buildId }: MissingFile,
  ): AsyncGenerator<string> {
    if (buildId) {
      const breakpadId = idFromGuid(Buffer.from(buildId, 'hex'), true);
      const at = path.resolve(path.dirname(file.path), recorded);
      const query = { breakpadId, codeId: buildId, path: at, isPublic: file.isPublic };
      const { files } = await workspace.track(search(query, { wanted: 'symbols', isEnough: () => true }));
      yield* files.map((each) => each.path);
    }
    yield* filesLike(recorded, file, allSources);
  }

  return {
    cache: workspace.cache,
    find: (library, highestAddress) => workspace.track(find(library, highestAddress)),
    findCompanions,
    findPackage: (file, { debugName }) => workspace.track(findPackage(file, debugName, allSources)),
    async findBinary(library, { download } = { download: true }) {
      const hasCode = (file: SymbolFile): boolean => file.hasCode;
      const goal: Goal = { wanted: 'binary', isEnough: hasCode, skip: ({ name }) => isSymFileName(name) };
      const { files } = await workspace.track(search(library, goal, download ? allTiers : [local, machine]));
      return files.find(hasCode)?.path;
    },
    filesNamed: (name) => workspace.track(unpackNamed(name, allSources)),
    binariesNamed: (name) => workspace.track(binariesNamed(name, allSources)),
    reject(file, cause) {
      rejected.set(file.path, cause);
      workspace.cache.forget(file.path);
    },
    close: () => workspace.close(),
  };
}

async function binariesNamed(name: string, sources: Source[]): Promise<string[]> {
  const byId = new Map<string, string>();
  for (const source of sources) {
    for (const entry of (await source.named?.(name).catch(rethrowWriteError)) ?? []) {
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

function identify(query: LibraryQuery): IdentifiedLibrary | undefined {
  const {
    breakpadId,
    debugName = '',
    name = '',
    path = '',
    debugPath = '',
    codeId = null,
    arch = null,
    isPublic = isDistributionPath(path),
  } = query;
  const id = normalizeId(breakpadId);
  return id ? { id, breakpadId, debugName, name, path, debugPath, codeId, arch, isPublic } : undefined;
}

import { statSync } from 'node:fs';
import type { Library } from '../../../symbolicator';
import { normalizeId, readSymbolFile } from '../../binaries';
import type { StagedFile } from '../../samply';
import { libraryNamed } from '../../samply/client';
import type { SymbolFinder } from '../../symbols';

export interface KnownLibrary {
  library: Library;
  binary?: StagedFile;
}

/** Tells which library the Profiler means by a name and an id, and where its code is. */
export type FindLibrary = (
  asked: Pick<Library, 'debugName' | 'breakpadId'> & Partial<Library>,
) => Promise<KnownLibrary>;

/** `describedLibraries` are as the profile has them, with their paths. That is slow, so it is a last resort. */
export function libraryFinder(
  finder: SymbolFinder,
  describedLibraries: () => Promise<Library[]>,
): FindLibrary {
  const known = new Map<string, Promise<KnownLibrary>>();

  async function find(asked: Library): Promise<KnownLibrary> {
    const breakpadId = normalizeId(asked.breakpadId);
    if (!breakpadId) return { library: asked };
    let library = asked;
    let path = await finder.findBinary(library);
    if (!path) {
      library =
        (await describedLibraries()).find((each) => normalizeId(each.breakpadId) === breakpadId) ?? asked;
      path = await finder.findBinary(library);
    }
    if (!path) return { library };
    const { format } = readSymbolFile(path)!;
    return { library, binary: { path, name: library.name, breakpadId, format, size: statSync(path).size } };
  }

  return (asked) => {
    const key = `${asked.debugName}/${asked.breakpadId}`;
    if (!known.has(key))
      known.set(key, find({ ...libraryNamed(asked.debugName, asked.breakpadId), ...asked }));
    return known.get(key)!;
  };
}

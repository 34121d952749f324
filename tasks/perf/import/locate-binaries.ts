import { statSync } from 'node:fs';
import path from 'node:path';
import { type Build, buildIdsDiffer, idFromGuid, readSymbolFile } from '../../binaries';
import type { LibraryQuery, SymbolFinder } from '../../symbols';
import type { MappedFile, PerfData } from './perf-data';
import { placeByBinary, placeByDebugFile, placeBySymFile, type Placement, segmentOf } from './place-code';

export interface Located extends Placement {
  file: MappedFile;
  name: string;
  /** Where the binary is now. */
  binary?: string;
  /** The capture has no id to prove that `binary` is the right build. */
  byNameAlone?: boolean;
}

/** Looks for each file that the capture maps: where it was, beside the capture, and among the symbols. */
export function locateBinaries(capture: string, data: PerfData, symbols: SymbolFinder): Promise<Located[]> {
  return Promise.all(
    data.files
      .filter((file) => !file.hasNames)
      .map(async (file) => {
        const name = path.posix.basename(file.path);
        const nearby = [file.path, path.join(path.dirname(capture), name)];
        const found = file.buildId
          ? await locateById(file, file.buildId, name, nearby, symbols)
          : await locateByName(file, name, nearby, statSync(capture).mtimeMs, symbols);
        const segments = found.binary && buildAt(found.binary)?.codeSegments;
        return {
          file,
          name,
          corrected: [],
          ...found,
          ...(segments && placeByBinary(file.mappings, segments)),
        };
      }),
  );
}

async function locateById(
  { mappings }: MappedFile,
  codeId: string,
  name: string,
  nearby: string[],
  symbols: SymbolFinder,
): Promise<Partial<Located>> {
  const library: LibraryQuery = {
    breakpadId: idFromGuid(Buffer.from(codeId, 'hex'), true),
    codeId,
    name,
    debugName: name,
  };
  const isSame = (build?: Build): boolean =>
    build?.breakpadId === library.breakpadId && !buildIdsDiffer(build.codeId, codeId);
  const binary = nearby.find((place) => isSame(buildAt(place))) ?? (await symbols.findBinary(library));
  if (binary) return { binary };
  const { files } = await symbols.find(library);
  const segments = files.find((file) => file.codeSegments)?.codeSegments;
  if (segments) return placeByDebugFile(mappings, segments);
  const symFile = files.find(({ format }) => format === 'breakpad');
  return symFile ? placeBySymFile(mappings, symFile.path) : {};
}

/** With no id to go by, a file must have the name, code of the size that was mapped, and no rival. */
async function locateByName(
  { inode, mappings }: MappedFile,
  name: string,
  [recorded, beside]: string[],
  capturedMs: number,
  symbols: SymbolFinder,
): Promise<Partial<Located>> {
  const stats = buildAt(recorded) && statSync(recorded);
  if (stats && stats.ino === inode && stats.mtimeMs <= capturedMs) return { binary: recorded };

  for (const places of [await symbols.binariesNamed(name), [beside], [recorded]]) {
    const fitting = places.filter((place) => {
      const segments = buildAt(place)?.codeSegments ?? [];
      return mappings.some((mapping) => segmentOf(mapping, segments));
    });
    if (fitting.length === 1) return { binary: fitting[0], byNameAlone: true };
  }
  return {};
}

function buildAt(file: string): Build | undefined {
  try {
    const info = readSymbolFile(file);
    return info?.corruption ? undefined : info?.builds.find(({ hasCode }) => hasCode);
  } catch {
    return undefined;
  }
}

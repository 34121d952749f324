import { statSync } from 'node:fs';
import path from 'node:path';
import { type Build, idFromGuid, type LibraryQuery, readSymbolFile, type SymbolFinder } from '../symbols';
import type { CodeMapping, MappedFile, PerfData } from './perf-data';

const PAGE_SIZES = [4096, 16384, 65536];

export interface Located {
  file: MappedFile;
  name: string;
  /** Where the binary is now. */
  binary?: string;
  /** The capture has no id to prove that `binary` is the right build. */
  byNameAlone?: boolean;
  /** With no binary, but symbols: where they say that its code lies. Empty for a .sym, which doesn't say. */
  codeSegments?: NonNullable<Build['codeSegments']>;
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
          ? await locateById(file.buildId, name, nearby, symbols)
          : await locateByName(file, name, nearby, data.modifiedMs, symbols);
        return { file, name, ...found };
      }),
  );
}

async function locateById(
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
  const binary =
    nearby.find((place) => buildAt(place)?.breakpadId === library.breakpadId) ??
    (await symbols.findBinary(library));
  if (binary) return { binary };
  const { files } = await symbols.find(library);
  return files.length === 0
    ? {}
    : { codeSegments: files.find((file) => file.codeSegments)?.codeSegments ?? [] };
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
      return mappings.some((mapping) => startOfMapping(mapping, segments) !== undefined);
    });
    if (fitting.length === 1) return { binary: fitting[0], byNameAlone: true };
  }
  return {};
}

/** Where in the image a mapping starts, if it is as long as one of these segments. */
export function startOfMapping(
  { length, offset }: CodeMapping,
  segments: NonNullable<Build['codeSegments']>,
): number | undefined {
  for (const page of PAGE_SIZES) {
    for (const { start, size } of segments) {
      const first = Math.floor(start / page) * page;
      const span = Math.ceil((start + size) / page) * page - first;
      // A loader maps the first segment over the whole image, and then lays the others on top.
      if (length === span || (start === 0 && offset === 0 && length > span)) return first;
    }
  }
  return undefined;
}

function buildAt(file: string): Build | undefined {
  try {
    const info = readSymbolFile(file);
    return info?.damage ? undefined : info?.builds.find(({ hasCode }) => hasCode);
  } catch {
    return undefined;
  }
}

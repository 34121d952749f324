import path from 'node:path';
import { type Context, once, orUndefined, realPath } from '../../../base';
import { type Build, buildIdsDiffer, idFromGuid, readSymbolFile } from '../../binaries';
import type { LibraryQuery, SymbolFinder } from '../../symbols';
import type { MappedFile } from './mapped-files';
import type { PerfData } from './perf-data';
import { placeByBinary, placeByDebugFile, placeBySymFile, type Placement, segmentOf } from './place-code';
import { findReturnOffsets, returnsFit } from './return-addresses';
import { FileEvidence } from './same-file';

export interface Located extends Placement {
  file: MappedFile;
  name: string;
  /** Where the binary is now. */
  binary?: string;
  build?: Build;
}

interface Search {
  symbols: SymbolFinder;
  evidence: FileEvidence;
  /** By the place of each mapping. */
  returnOffsets(): Promise<Map<number, Set<number>>>;
}

/** Looks for each file that the capture maps: where it was, beside the capture, and among the symbols. */
export function locateBinaries(
  { capture, symbols, tempDir }: { capture: string; symbols: SymbolFinder; tempDir: string },
  data: PerfData,
  context: Context,
): Promise<Located[]> {
  const evidence = new FileEvidence(capture, data, { ...context, tempDir });
  const search = { symbols, evidence, returnOffsets: once(() => findReturnOffsets(data, context.signal)) };
  return Promise.all(
    data.files
      .flatMap((file) => splitIfRewritten(file, evidence))
      .map(async (file) => {
        const name = path.posix.basename(file.path);
        const nearby = [file.path, path.join(path.dirname(capture), name)];
        const found = file.buildId
          ? await locateById(file, file.buildId, name, nearby, symbols)
          : { binary: await locateByEvidence(file, name, nearby, search) };
        const build = found.binary ? buildAt(found.binary) : undefined;
        const placement = build?.codeSegments && placeByBinary(file.mappings, build.codeSegments);
        return { file, name, build, corrected: [], ...found, ...placement };
      }),
  );
}

/** An id that perf read in the end says nothing of what ran before the file was last written. */
function splitIfRewritten(file: MappedFile, evidence: FileEvidence): MappedFile[] {
  if (file.wasReplaced || (file.buildId && !file.isIdLate)) return [file];
  const earlier = new Set(evidence.mappedBeforeRewrite(file));
  return [
    { ...file, buildId: undefined, wasReplaced: true, mappings: [...earlier] },
    { ...file, mappings: file.mappings.filter((mapping) => !earlier.has(mapping)) },
  ].filter(({ mappings }) => mappings.length > 0);
}

async function locateById(
  { mappings, path: recorded }: MappedFile,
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
    path: recorded,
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

/** With no id to go by, it must be the very file, or else the only one whose code fits the capture's stacks. */
async function locateByEvidence(
  file: MappedFile,
  name: string,
  [recorded, beside]: string[],
  { symbols, evidence, returnOffsets }: Search,
): Promise<string | undefined> {
  if (buildAt(recorded) && (await evidence.proves(recorded, file))) return recorded;
  const hasItsSize = (place: string): boolean => {
    const segments = buildAt(place)?.codeSegments ?? [];
    return file.mappings.some((mapping) => segmentOf(mapping, segments));
  };
  const tiers = [await symbols.binariesNamed(name), [beside], [recorded]].map((tier) =>
    tier.filter(hasItsSize),
  );
  for (const place of tiers.flat()) if (await evidence.proves(place, file)) return place;
  // Builds that took turns at one path are too much alike.
  if (file.wasReplaced) return undefined;

  for (const tier of tiers) {
    // On the machine that recorded it, the file at its path is now known to be another.
    const copies = tier.filter((place) => !evidence.isThisMachine || realPath(place) !== realPath(recorded));
    if (copies.length === 0) continue;
    const byMapping = await returnOffsets();
    const offsets = file.mappings.flatMap(({ at }) => [...(byMapping.get(at) ?? [])]);
    const fitting = copies.filter((place) => returnsFit(place, offsets));
    if (fitting.length > 0) return fitting.length === 1 ? fitting[0] : undefined;
  }
  return undefined;
}

function buildAt(file: string): Build | undefined {
  const info = orUndefined(() => readSymbolFile(file));
  return info?.corruption ? undefined : info?.builds.find(({ hasCode }) => hasCode);
}

// Answers what the symbolicator asks while it converts another tool's profile.
import type { Library, Mapping, Resolver } from '../../symbolicator';
import type { Build } from '../binaries';
import { placeBySymFile, segmentOf } from '../perf/import/place-code';
import type { SymbolFinder } from '../symbols';

type Segments = NonNullable<Build['codeSegments']>;

export function resolverOf(symbols: SymbolFinder): Resolver {
  return {
    placeMapping: (library, mapping) => placeMapping(library, mapping, symbols),
    // Its parser is large, and few runs need it.
    mapScript: async (script) =>
      (await import('../source-maps/map-script')).mapScript(script, (name) => symbols.filesNamed(name)),
  };
}

async function placeMapping(
  library: Library,
  { offset, length }: Mapping,
  symbols: SymbolFinder,
): Promise<number | undefined> {
  const { files } = await symbols.find(library);
  const elfs = files.filter(({ codeSegments }) => codeSegments?.length);
  const elf = elfs.find(({ hasCode }) => hasCode) ?? elfs.at(0);
  if (length === undefined) return elf && 0 - elf.linkAddress!;
  if (elf) return (elf.hasCode ? byFileOffsets : byLengths)({ offset, length }, elf.codeSegments!);
  const sym = files.find(({ format }) => format === 'breakpad');
  const placement = sym && (await placeBySymFile([{ offset, length }], sym.path));
  return !placement || placement.isGuess ? undefined : (placement.corrected.at(0)?.offset ?? offset);
}

function byFileOffsets({ offset, length }: Required<Mapping>, segments: Segments): number | undefined {
  const mapped = segments.filter((each) => each.offset < offset + length && offset < each.offset + each.size);
  return theOnly(mapped.map((each) => offset + each.start - each.offset));
}

/** A debug file keeps its segments' addresses and sizes, but not their offsets. */
function byLengths(mapping: Required<Mapping>, segments: Segments): number | undefined {
  // pprof stretches a fixed-address program's mapping back to the start of its file.
  const fromStart = ({ start, size }: Segments[number]): number | undefined =>
    mapping.offset === 0 && Math.abs(mapping.length - start - size) < 4096 ? 0 : undefined;
  return theOnly(
    segments.flatMap((each) =>
      each.size === mapping.length
        ? each.start
        : (segmentOf(mapping, [each])?.firstPage ?? fromStart(each) ?? []),
    ),
  );
}

const theOnly = (addresses: number[]): number | undefined =>
  new Set(addresses).size === 1 ? addresses[0] : undefined;

// perf notes which part of a file a process mapped. A profile needs the address in the library, and the two
// differ in what lld links, whose segments share pages in the file but not in memory:
//
//   file     │ data │ code │                  mapping: offset 0, one page
//   memory   │ data │      ┆      │ code │    address of that page: 0x1000
//
// Where samply would work that address out wrongly, the mapping is corrected before samply reads it.
import { readSymFunctions } from '../../binaries/breakpad-functions';
import type { CodeMapping } from './mapped-files';

const PAGE_SIZES = [4096, 16384, 65536];

type Segments = { start: number; size: number }[];

type Extent = Pick<CodeMapping, 'length' | 'offset'>;

export interface Placement<Mapping = CodeMapping> {
  /** The mappings that samply must see otherwise than they were recorded. */
  corrected: Mapping[];
  /** Nothing at hand proves where the code lies, so any name could be wrong. */
  isGuess?: boolean;
}

/** The segment that a mapping holds, judged by its length, and the address of that segment's first page. */
export function segmentOf(
  { length, offset }: Extent,
  segments: Segments,
): (Segments[number] & { firstPage: number }) | undefined {
  for (const page of PAGE_SIZES) {
    for (const { start, size } of segments) {
      const firstPage = Math.floor(start / page) * page;
      const span = Math.ceil((start + size) / page) * page - firstPage;
      // A loader maps the first segment over the whole image, and then lays the others on top.
      if (length === span || (start === 0 && offset === 0 && length > span))
        return { start, size, firstPage };
    }
  }
  return undefined;
}

/** samply takes the first segment that a mapping covers, which in a small binary is data. So cut that off. */
export function placeByBinary(mappings: CodeMapping[], segments: Segments): Placement {
  const corrected = mappings.flatMap((mapping) => {
    const segment = segmentOf(mapping, segments);
    if (!segment || mapping.offset > 0 || segment.firstPage === 0) return [];
    const offset = segment.start - segment.firstPage;
    return { ...mapping, address: mapping.address + BigInt(offset), length: segment.size, offset };
  });
  return { corrected };
}

/** With no binary, samply takes the offset for the address. A debug file still lists the segments. */
export function placeByDebugFile(mappings: CodeMapping[], segments: Segments): Placement {
  const corrected = mappings.flatMap((mapping) => {
    const offset = segmentOf(mapping, segments)?.firstPage ?? mapping.offset;
    return offset === mapping.offset ? [] : { ...mapping, offset };
  });
  return { corrected };
}

/** A .sym lists no segments. But code lies at its offset or one page later, and must hold every function. */
export async function placeBySymFile<Mapping extends Extent>(
  mappings: Mapping[],
  symFile: string,
): Promise<Placement<Mapping>> {
  const functions = await readSymFunctions(symFile);
  const [first, last] = [functions.at(0), functions.at(-1)];
  if (!first || !last) return { corrected: [] };
  const end = last.address + (last.size ?? 1);
  const fits = ({ offset, length }: Extent, shift: number): boolean => {
    const start = offset + shift;
    if (first.address < start || end > start + length) return false;
    if (offset > 0 || shift === 0) return true;
    // A file's first segment may hold its tables and constants as well as its code, and then has room to spare.
    // What lld shifts is only code.
    const page = PAGE_SIZES.findLast((size) => size <= shift && length % size === 0) ?? shift;
    return first.address < start + page && end > start + length - 2 * page;
  };
  // A mapping of only a part of the code fits nowhere, and follows the whole one.
  const shifts = [0, ...PAGE_SIZES].filter((shift) => mappings.some((mapping) => fits(mapping, shift)));
  if (shifts.length !== 1) return { corrected: [], isGuess: true };
  const [shift] = shifts;
  return { corrected: shift ? mappings.map((each) => ({ ...each, offset: each.offset + shift })) : [] };
}

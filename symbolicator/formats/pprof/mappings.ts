import type { Library } from '../../interface/library';
import type { Resolver } from '../../interface/resolver';
import { libraryAt } from '../builder/builder';
import { checkLimit } from '../builder/limits';
import { toBigInt, toNumber } from '../protobuf';
import { type Id, idOf, type Location, type Pprof } from './messages';

const WHOLE_SPACE = 2n ** 64n - 1n;

export interface PlacedMapping {
  library: Library;
  /** Where a location lies in the library's file, and in the library if that is known. */
  offsetOf(location: Location): bigint;
  addressOf(location: Location): number | undefined;
}

/** Go lists inlined calls in its own way, which a look-up would double. Others' inline frames need no look-up. */
export function needsLookUp({ lines }: Location, { funcs, text }: Pprof): boolean {
  const func = lines.length === 1 ? funcs.get(idOf(lines[0].func)) : undefined;
  return lines.length === 0 || (func !== undefined && !/\.(go|s)$/.test(text(func.file)));
}

/** An offset in a file is no address in its library, so without a file that shows the layout, nothing is looked up. */
export async function placeMappings(pprof: Pprof, resolver?: Resolver): Promise<Map<Id, PlacedMapping>> {
  checkLimit('libraries', pprof.mappings.size);
  const wanted = new Set<Id>();
  for (const each of pprof.locations.values()) if (needsLookUp(each, pprof)) wanted.add(idOf(each.mapping));

  const placed = [...pprof.mappings].map(async ([id, mapping]): Promise<[Id, PlacedMapping]> => {
    const [start, limit, offset] = [mapping.start, mapping.limit, mapping.offset].map(toBigInt);
    const library = libraryAt(pprof.text(mapping.file), idsOf(pprof.text(mapping.buildId)));
    // As in pprof itself, this says that the writer has already worked the addresses out.
    const isLinked = start === 0n && offset === 0n && (limit === 0n || limit === WHOLE_SPACE);
    const range = { offset: toNumber(mapping.offset), length: isLinked ? undefined : Number(limit - start) };
    const first = wanted.has(id) && library.codeId ? await resolver?.placeMapping(library, range) : undefined;
    const addressOf = (location: Location): number | undefined => {
      const at = toBigInt(location.address);
      const address =
        first !== undefined && (isLinked || (at >= start && at < limit)) ? Number(at - start) + first : -1;
      return address >>> 0 === address ? address : undefined;
    };
    return [
      id,
      {
        library,
        addressOf,
        offsetOf: ({ address }) => BigInt.asUintN(64, toBigInt(address) - start + offset),
      },
    ];
  });
  return new Map(await Promise.all(placed));
}

/** Breakpad reads an ELF's build id as a GUID, whose first three fields are little-endian. */
function idsOf(buildId: string): Pick<Library, 'breakpadId' | 'codeId'> | undefined {
  if (!/^([0-9a-f]{2}){8,64}$/i.test(buildId)) return undefined;
  const guid = Buffer.concat([Buffer.from(buildId, 'hex')], 16);
  guid.subarray(0, 4).swap32();
  guid.subarray(4, 8).swap16();
  return { breakpadId: `${guid.toString('hex').toUpperCase()}0`, codeId: buildId.toLowerCase() };
}

import type { LibraryAnswer, LookUp } from '../interface/symbolicator';
import { NONE } from '../model/row-table';
import type { Tables } from '../model/tables';
import { nameTrampolines } from './trampolines';

const LIBC = /^(libc[.-]|libpthread[.-]|ld-musl-)/;

export interface LookedUp {
  addresses: Uint32Array;
  answer: LibraryAnswer;
}

/** Asks about every library that has frames, all at once. Gives the answers by library index. */
export async function lookUpLibraries(
  { frames, libs }: Tables,
  lookUp: LookUp,
): Promise<Map<number, LookedUp>> {
  const lookUps = [...addressesByLibrary(frames)].map(async ([index, unsorted]) => {
    const addresses = new Uint32Array([...unsorted]).sort();
    const request = { library: libs.values[index], addresses };
    const answer = await lookUp(request);
    if (!answer.symbols || !LIBC.test(request.library.debugName))
      return [index, { addresses, answer }] as const;
    const symbols = await nameTrampolines(request, answer.symbols, lookUp);
    return [index, { addresses, answer: { ...answer, symbols } }] as const;
  });
  return new Map(await Promise.all(lookUps));
}

function addressesByLibrary({
  columns: { lib, address },
  length,
}: Tables['frames']): Map<number, Set<number>> {
  const byLib = new Map<number, Set<number>>();
  for (let frame = 0; frame < length; frame++) {
    const index = lib[frame] | 0;
    if (index === NONE) continue;
    let addresses = byLib.get(index);
    if (!addresses) byLib.set(index, (addresses = new Set()));
    // One address that is no unsigned 32-bit number would fail the whole request.
    if (address[frame] >>> 0 === address[frame]) addresses.add(address[frame]);
  }
  return byLib;
}

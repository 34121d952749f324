import type { Library } from '../../interface/library';
import { toLibrary } from '../../model/libraries';
import type { JsonObject } from '../../model/profile';

interface Mapping {
  start: number;
  end: number;
  /** How far into its library the mapping begins. */
  offset: number;
  library: Library;
}

const isSound = ({ start, end, offset }: Mapping): boolean =>
  [start, end, offset].every(Number.isInteger) && start < end;
const byStart = (a: Mapping, b: Mapping): number => a.start - b.start;

/** The libraries that one process had mapped. */
export class AddressSpace {
  private readonly mappings: Mapping[];

  constructor(libs: JsonObject[], named: (library: Library) => Library) {
    this.mappings = libs
      .map((lib) => ({
        start: Number(lib.start),
        end: Number(lib.end),
        offset: Number(lib.offset ?? 0),
        library: named(toLibrary(lib)),
      }))
      .filter(isSound)
      .sort(byStart);
  }

  /** Finds the library of an address such as `0x7f12`, and the address within it. */
  locate(hex: string): { library: Library; address: number } | undefined {
    const near = Number(hex);
    if (!Number.isFinite(near)) return undefined;
    // Kernel and tagged addresses have more digits than a number holds.
    const address = Number.isSafeInteger(near) ? near : BigInt(hex);
    let low = 0;
    for (let high = this.mappings.length; low < high;) {
      const middle = (low + high) >> 1;
      if (this.mappings[middle].start <= address) low = middle + 1;
      else high = middle;
    }
    const mapping = low > 0 ? this.mappings[low - 1] : undefined;
    if (!mapping || address >= mapping.end) return undefined;
    const past =
      typeof address === 'number' ? address - mapping.start : Number(address - BigInt(mapping.start));
    return { library: mapping.library, address: past + mapping.offset };
  }
}

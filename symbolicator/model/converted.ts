// What a profile that we made of another tool's says of itself, under keys of our own. Any file may claim these.
import type { Conversion } from '../interface/resolver';
import { isObject, listOf } from './checks';
import type { JsonObject, Profile } from './profile';

export interface Converted extends Conversion {
  version: 1;
  /** The family of its format. */
  from: string;
  /** Whether each weight is a count of samples. Bytes, or goroutines, can't be too few. */
  isSampled: boolean;
  /** Whether a whole stack would reach the start of its thread. */
  showsThreadStarts: boolean;
  /** The scripts that need a source map and have none that fits, with their share of the samples. */
  unmapped: { script: string; share: number; fault?: string }[];
}

export function convertedOf({ profsymConverted: given }: JsonObject): Converted | undefined {
  if (!isObject(given) || given.version !== 1) return undefined;
  const text = (value: unknown): string => (typeof value === 'string' ? value.slice(0, 500) : '');
  const amount = (value: unknown): number => (typeof value === 'number' ? value : 0);
  return {
    version: 1,
    from: text(given.from),
    checksum: text(given.checksum),
    placed: amount(given.placed),
    isSampled: given.isSampled === true,
    showsThreadStarts: given.showsThreadStarts === true,
    unmapped: listOf(given.unmapped)
      .filter(isObject)
      .map(({ script, share, fault }) => ({
        script: text(script),
        share: amount(share),
        fault: text(fault),
      })),
  };
}

/**
 * Without the tracks that measure something else, such as a heap profile's count of objects beside its bytes.
 * They are for the Profiler alone: no share or sum may mix them in. They come last, so indexes stay.
 */
export function mainMeasureOf(profile: Profile): Profile {
  const threads = profile.threads.filter(({ info }) => info.profsymOtherMeasure !== true);
  return threads.length === profile.threads.length ? profile : { ...profile, threads };
}

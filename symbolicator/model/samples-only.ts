import { toRaw } from '../json/writer';
import type { Columns, ThreadData } from './profile';
import { inMemory } from './spool';

/** The data of a thread from a format that has no markers. */
export function samplesOnly(samples: Columns): ThreadData {
  const none = new Float64Array(0);
  return {
    samples,
    markers: {
      length: 0,
      numbers: { name: none },
      raw: { startTime: toRaw([]), endTime: toRaw([]), phase: toRaw([]), category: toRaw([]) },
    },
    payloads: { text: inMemory(toRaw([])), holeOffset: none, holeKind: none, holeValue: none },
    raw: {},
  };
}

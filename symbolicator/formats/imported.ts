// What the Firefox Profiler expects of any profile that is made from another tool's.
import { toRaw } from '../json/writer';
import type { Columns, JsonObject, Thread } from '../model/profile';
import { inMemory } from '../model/spool';

/** The Gecko version that the Profiler gives an imported profile. */
export const GECKO_VERSION = 30;

/** `meta.categories`, from the colour of each. */
export const categoriesOf = (colors: Record<string, string>): JsonObject[] =>
  Object.entries(colors).map(([name, color]) => ({ name, color, subcategories: ['Other'] }));

/** A thread without markers, which lives as long as the profile. */
export function importedThread(info: JsonObject, samples: Columns): Thread {
  const none = new Float64Array(0);
  return {
    info: {
      ...info,
      processType: 'default',
      processStartupTime: 0,
      processShutdownTime: null,
      registerTime: 0,
      unregisterTime: null,
      pausedRanges: [],
    },
    data: inMemory({
      samples,
      markers: {
        length: 0,
        numbers: { name: none },
        raw: { startTime: toRaw([]), endTime: toRaw([]), phase: toRaw([]), category: toRaw([]) },
      },
      payloads: { text: inMemory(toRaw([])), holeOffset: none, holeKind: none, holeValue: none },
      raw: {},
    }),
  };
}

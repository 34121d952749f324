// A result's names come from the profile, and go to the main thread, where running out of memory ends the whole run.
import type { ProfileResult } from '../../symbolicator';

/** In characters. A C++ template's name can take thousands. */
const LONGEST = { text: 16_384, allTexts: 32_000_000, afterThat: 200 };

/** These have limits of their own, and a cut would destroy the packed data of `detail`. */
const BOUNDED = new Set(['detail', 'flame', 'hottest', 'shares']);

/** Cuts, in place, the texts that no real profile has. The written profile keeps them whole. */
export function shortenTexts(result: ProfileResult): ProfileResult {
  let total = 0;
  function visit(parent: Record<string, unknown>): void {
    for (const key of Object.keys(parent)) {
      const value = parent[key];
      if (typeof value === 'string') {
        const longest = total < LONGEST.allTexts ? LONGEST.text : LONGEST.afterThat;
        if (value.length > longest) parent[key] = `${value.slice(0, longest)}…`;
        total += Math.min(value.length, longest);
      } else if (typeof value === 'object' && value && !BOUNDED.has(key) && !ArrayBuffer.isView(value)) {
        if (!Array.isArray(value) || typeof value[0] !== 'number') visit(value as typeof parent);
      }
    }
  }
  visit(result as unknown as Record<string, unknown>);
  return result;
}

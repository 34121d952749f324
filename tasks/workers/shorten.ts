// A result's names come from the profile, and go to the main thread, where running out of memory ends the whole run.
import type { ProfileResult } from '../../symbolicator';

/** In characters. A C++ template's name can take thousands. */
const LONGEST = { text: 16_384, allTexts: 32_000_000, afterThat: 200 };

/** Cuts, in place, the texts that no real profile has. The written profile keeps them whole. */
export function shortenTexts(result: ProfileResult): ProfileResult {
  let total = 0;
  function visit(parent: object): void {
    for (const [key, value] of Object.entries(parent) as [string, unknown][]) {
      if (typeof value === 'string') {
        const longest = total < LONGEST.allTexts ? LONGEST.text : LONGEST.afterThat;
        if (value.length > longest) Object.assign(parent, { [key]: `${value.slice(0, longest)}…` });
        total += Math.min(value.length, longest);
      } else if (typeof value === 'object' && value && !ArrayBuffer.isView(value)) {
        // Its texts are packed data, which a cut would destroy. It has limits of its own.
        if (value === result.highlights?.detail) continue;
        if (!Array.isArray(value) || typeof value[0] !== 'number') visit(value);
      }
    }
  }
  visit(result);
  return result;
}

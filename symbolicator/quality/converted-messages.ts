// Advice for a profile that was converted from another tool's, where the usual one can't help.
import type { Converted } from '../model/converted';
import type { JudgedLibrary } from './libraries';
import { percent } from './tally';

const MAX_SHOWN = 3;

/** Undefined where --symbols is the cure, as for any other profile. */
export function describeLostNames(
  symptom: string,
  { from }: Converted,
  toFix: JudgedLibrary[],
): string | undefined {
  const names = toFix
    .slice(0, MAX_SHOWN)
    .map(({ debugName }) => debugName)
    .join(', ');
  if (from === 'pprof') {
    if (toFix.length === 0 || toFix.some(({ breakpadId }) => breakpadId !== '')) return undefined;
    return (
      `${symptom} The profile has no build id for ${names}, so no symbol file can be matched to it. ` +
      'Have pprof add the names where the binaries are: `pprof -proto PROGRAM PROFILE`.'
    );
  }
  const where = from === 'perf-script' && names ? ` Most are in ${names}.` : '';
  return (
    `${symptom}${where} This text has only the names that its writer found, and no build ids, so --symbols adds none. ` +
    'Make it again where the unstripped binaries are, or give profsym the perf.data itself.'
  );
}

/** Undefined unless more than `limit` of the samples are in scripts that need a source map. */
export function describeUnmapped({ unmapped }: Converted, limit: number): string | undefined {
  const share = unmapped.reduce((sum, each) => sum + each.share, 0);
  if (!(share > limit)) return undefined;
  const causes = unmapped
    .toSorted((a, b) => b.share - a.share)
    .slice(0, MAX_SHOWN)
    .map(
      ({ script, fault }) =>
        `${script} ${fault ? `has no usable source map: ${fault}` : 'is minified, and no source map was found'}.`,
    );
  return (
    `${percent(Math.min(share, 1))} of samples are in generated scripts. ${causes.join(' ')} ` +
    'Pass --symbols with the folder that has SCRIPT.map from the very build that was profiled.'
  );
}

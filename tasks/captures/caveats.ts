// What only the import knows about a profile's faults.
import type { Finding, ProfileResult } from '../../symbolicator';
import type { Located } from './locate-binaries';
import type { PerfData } from './perf-data';

const MOST_NAMES = 5;
/** perf loses a few samples in any busy run. More than this share bends the picture. */
const HARMLESS_LOSS = 0.05;

/** For the Profiler's info panel. */
export function captureInfo({ lostSamples }: PerfData, located: Located[]): Record<string, string> {
  const byName = located.filter(({ byNameAlone }) => byNameAlone);
  const unplaced = located.filter(isUnplaced);
  return {
    ...(lostSamples > 0 && { 'Lost samples': String(lostSamples) }),
    ...(byName.length > 0 && { 'Matched by name alone': namesOf(byName) }),
    ...(unplaced.length > 0 && { 'Addresses taken from file offsets': namesOf(unplaced) }),
  };
}

/** Doubts for which there is no finding. */
export function captureWarnings(
  { samples, lostSamples }: PerfData,
  located: Located[],
  result: ProfileResult,
): string[] {
  const sampled = sampledOf(located, result);
  const byName = sampled.filter(({ byNameAlone }) => byNameAlone);
  const unplaced = sampled.filter(isUnplaced);
  return [
    lostSamples > (samples + lostSamples) * HARMLESS_LOSS &&
      `the recorder lost ${lostSamples} samples and kept ${samples}. Record at a lower frequency, or with a larger buffer.`,
    byName.length > 0 &&
      `it has no build id for ${namesOf(byName)}, so name and size had to do. Record with --buildid-all to be sure.`,
    unplaced.length > 0 &&
      `without the binary of ${namesOf(unplaced)}, file offsets were taken for addresses, ` +
        'which gives wrong names if lld linked it. Add the binary to --symbols; a stripped one will do.',
  ].filter((warning) => warning !== false);
}

/** Puts the cause first where the import knows it better than the profile can show. */
export function explainFindings(data: PerfData, located: Located[], result: ProfileResult): Finding[] {
  const absent = sampledOf(located, result).filter(({ binary }) => !binary);
  return result.findings.map((finding) => {
    let cause = '';
    if (finding.code === 'unwind-failed' && data.needsUnwinding && absent.length > 0) {
      cause =
        `Stacks end in ${namesOf(absent)}, because unwinding needs the binary that was recorded, and it was not found. ` +
        'Add it to --symbols: a stripped one will do, but a .debug or .sym file will not. ';
    } else if (finding.code === 'empty' && data.samples > 0 && result.libraries.length === 0) {
      cause = `The capture has ${data.samples} samples, but samply took none: it reads only the first event's. `;
    }
    return { ...finding, message: cause + finding.message };
  });
}

function isUnplaced({ codeSegments }: Located): boolean {
  return codeSegments?.length === 0;
}

function sampledOf(located: Located[], { libraries }: ProfileResult): Located[] {
  return located.filter(({ name }) =>
    libraries.some(({ debugName, share }) => debugName === name && share > 0),
  );
}

function namesOf(located: Located[]): string {
  const names = [...new Set(located.map(({ name }) => name))];
  const more = names.length > MOST_NAMES ? ` and ${names.length - MOST_NAMES} more` : '';
  return names.slice(0, MOST_NAMES).join(', ') + more;
}

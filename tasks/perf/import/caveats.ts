// What only the import knows about a profile's faults.
import type { Finding, ProfileResult } from '../../../symbolicator';
import type { Located } from './locate-binaries';
import type { PerfData } from './perf-data';

const MAX_NAMES = 5;
/** perf loses a few samples in any busy run. More than this share bends the picture. */
const HARMLESS_LOSS = 0.05;
const RECORD_WITH_DWARF = 'Record again with --call-graph dwarf, or with profsym record.';
const UNWINDABLE_ARCHES = ['x86_64', 'aarch64'];

/** For the Profiler's info panel. */
export function captureInfo({ lostSamples }: PerfData, located: Located[]): Record<string, string> {
  const byName = located.filter(({ byNameAlone }) => byNameAlone);
  const unplaced = located.filter(({ isGuess }) => isGuess);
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
  const unplaced = sampled.filter(({ isGuess }) => isGuess);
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

/** Replaces a finding's guess at the cause, where the import knows it. The measurement stays. */
export function explainFindings(data: PerfData, located: Located[], result: ProfileResult): Finding[] {
  return result.findings.map((finding) => {
    if (finding.code === 'empty' && data.samples > 0 && result.quality?.samples === 0) {
      const message =
        "samply could read none of the capture's samples: it takes only the first event's, " +
        'and none that carry further counters. Record again with one event.';
      return { ...finding, message };
    }
    const cause = finding.code === 'unwind-failed' && whyNotUnwound(data, located, result);
    return cause ? { ...finding, message: `${finding.message.split('. ')[0]}. ${cause}` } : finding;
  });
}

function whyNotUnwound(
  { callers, arch }: PerfData,
  located: Located[],
  result: ProfileResult,
): string | undefined {
  if (callers === 'unwound') return undefined;
  if (callers === 'none') return `No call graph was recorded. ${RECORD_WITH_DWARF}`;
  if (callers === 'frame-pointers') {
    return `The recorder followed frame pointers, which some of the code lacks. ${RECORD_WITH_DWARF} Or build all of it with -fno-omit-frame-pointer.`;
  }
  if (arch && !UNWINDABLE_ARCHES.includes(arch)) {
    return `samply can't unwind ${arch} code. Record with frame pointers, or let simpleperf unwind on the device.`;
  }
  const absent = sampledOf(located, result).filter(({ binary }) => !binary);
  // A stack ends in the first library that has no binary, so their shares add up.
  const cutShort = result.libraries
    .filter(({ debugName }) => absent.some(({ name }) => name === debugName))
    .reduce((sum, { share }) => sum + share, 0);
  if (cutShort <= (result.quality?.shares.brokenStack ?? 0) / 2) return undefined;
  return (
    `Unwinding needs the very binaries that were recorded, and ${namesOf(absent)} could not be found. ` +
    'Add them to --symbols: stripped ones will do, but a .debug or .sym file will not.'
  );
}

function sampledOf(located: Located[], { libraries }: ProfileResult): Located[] {
  return located.filter(({ name }) =>
    libraries.some(({ debugName, share }) => debugName === name && share > 0),
  );
}

function namesOf(located: Located[]): string {
  const names = [...new Set(located.map(({ name }) => name))];
  const more = names.length > MAX_NAMES ? ` and ${names.length - MAX_NAMES} more` : '';
  return names.slice(0, MAX_NAMES).join(', ') + more;
}

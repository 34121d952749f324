// Faults of the capture itself, which no symbols can mend. The profile's info panel shows these words too.
import { convertedOf } from '../model/converted';
import type { Profile } from '../model/profile';
import { percent, share, type Tally } from './tally';

const RECORD_WITH_DWARF = 'perf record --call-graph dwarf,32768, or profsym record';
const BINARIES_AT_HAND =
  'If it was recorded with DWARF, its binaries were not at hand for the import: pass them with --symbols.';
const KEEP_FRAME_POINTERS = 'build everything with -fno-omit-frame-pointer';

export function describeUnwindSymptom(tally: Tally): string {
  const { leafOnly, garbage, cutShort, atSignal, skipsCallers, broken, all } = tally;
  const kinds = [
    { weight: leafOnly, text: 'have a single frame' },
    { weight: garbage, text: 'end in an address outside any library' },
    { weight: cutShort, text: 'stop before the start of their thread' },
    { weight: atSignal, text: 'stop at a signal handler' },
    { weight: skipsCallers, text: 'jump from the start of their thread to the sampled function' },
  ].filter(({ weight }) => weight > broken / 20);
  const total = percent(share(broken, all));
  if (kinds.length === 1) return `${total} of stacks ${kinds[0].text}.`;
  const parts = kinds.map(({ weight, text }) => `${percent(share(weight, all))} ${text}`);
  return `${total} of stacks are broken: ${parts.join(', ')}.`;
}

function unwindingAdvice(tally: Tally, { meta }: Profile): string {
  const { leafOnly, garbage, atSignal, skipsCallers, broken } = tally;
  if (meta.stackwalk === 1 || convertedOf(meta)?.from === 'pprof') {
    return `The profiler could not walk this build's stacks: keep its unwind tables, or ${KEEP_FRAME_POINTERS}.`;
  }
  if (atSignal > broken / 2) {
    return `A DWARF stack can't be followed into the interrupted code. Record with --call-graph fp, and ${KEEP_FRAME_POINTERS}.`;
  }
  if (garbage + skipsCallers > broken / 4) {
    return (
      `Frame pointers were followed through code that has none. Record again with ${RECORD_WITH_DWARF}; ` +
      `or ${KEEP_FRAME_POINTERS} (Rust: -C force-frame-pointers=yes; Java: -XX:+PreserveFramePointer). ` +
      BINARIES_AT_HAND
    );
  }
  if (leafOnly > broken * 0.75) {
    return (
      `No call graph was recorded, or the code has no frame pointers. Record again with ${RECORD_WITH_DWARF}. ` +
      BINARIES_AT_HAND
    );
  }
  return (
    'The stack dump was probably too small. Record again with a larger one: ' +
    'perf record --call-graph dwarf,65528, or profsym record --stack-size 65528. ' +
    `With --call-graph fp, ${KEEP_FRAME_POINTERS}, and raise kernel.perf_event_max_stack for over 127 frames.`
  );
}

export const describeFailedUnwinding = (tally: Tally, profile: Profile): string =>
  `${describeUnwindSymptom(tally)} Total times and callers can't be trusted. ${unwindingAdvice(tally, profile)}`;

export const describeJsSymptom = ({ resumesNothing, resumes }: Tally): string =>
  `${percent(share(resumesNothing, resumes))} of the samples that resume an async function have no JS function below.`;

export const describeMissingJsFrames = (tally: Tally): string =>
  `${describeJsSymptom(tally)} This Firefox build loses the resumed function, so its time shows under ` +
  'AsyncFunctionNext or InterpretGeneratorResume. To see it by name, profile another build.';

export const EMPTY =
  'The profile has no samples: the program ended before the first one, or sampling was off. ' +
  'Profile a longer run or sample more often, and check which threads are profiled.';

/** The margin is that of a share near one half, at 95% confidence. */
export const describeFewSamples = (samples: number): string =>
  `The profile has only ${samples} ${samples === 1 ? 'sample' : 'samples'}, so a function's share may be off by ` +
  `${Math.round(98 / Math.sqrt(samples))} points. Profile a longer run, or sample more often.`;

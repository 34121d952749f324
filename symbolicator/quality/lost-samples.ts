import { type Finding, finding } from '../interface/findings';
import type { Imported } from '../interface/imported';
import type { Profile, Thread } from '../model/profile';
import { readVerdictEntry } from './info-panel';
import { percent } from './tally';

/** A busy recorder loses a few. They go in bursts, though, so even a small share can hide a whole phase. */
const HARMLESS_LOSS = 0.01;

/** Only the capture shows a loss, so the verdict in a written profile is believed from then on. */
export function findLostSamples({ meta, threads }: Profile, imported?: Imported): Finding[] {
  const message = imported ? describeLoss(imported, threads) : readVerdictEntry(meta, 'samples-lost');
  return message ? [finding('samples-lost', message)] : [];
}

function describeLoss({ samples, recorder: { kept, lost } }: Imported, threads: Thread[]): string {
  const held = threads.reduce((sum, { data }) => sum + data.get().samples.length, 0);
  const sentences = [
    lost > (kept + lost) * HARMLESS_LOSS &&
      `The recorder lost ${lost} of ${kept + lost} samples (${percent(lost / (kept + lost))}), so some of the run is missing. ` +
        'Record again at a lower frequency (-F), with smaller stack dumps, or with a larger buffer (-m).',
    held < samples &&
      `The capture has ${samples} samples, but samply imported only ${held}. ` +
        'Read it with "perf report", and tell profsym\'s makers how it was recorded.',
  ];
  return sentences.filter(Boolean).join(' ');
}

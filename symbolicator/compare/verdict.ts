// The comparison's verdict, and the sentences that give its reason.
import type { Comparison, FunctionChange, Verdict } from '../interface/comparison';
import { formatChange, formatMs } from '../interface/milliseconds';
import { sum } from './stats/basics';
import { LEAST_CHANGE } from './stats/design';

/** Of the total. "Unchanged" would mislead if this much had changed evenly, or could have gone unseen. */
const LARGE_SHARE = 0.1;

export interface Findings extends Required<
  Pick<Comparison, 'functions' | 'total' | 'evenMs' | 'detectableMs'>
> {
  runsNeeded?: number;
  /** Whether the even change is beyond the runs' own scatter. */
  evenHolds: boolean;
  lacksSymbols: boolean;
}

export function giveVerdict(findings: Findings): Pick<Comparison, 'verdict' | 'summary'> {
  const { functions, total, evenMs, detectableMs, runsNeeded, evenHolds, lacksSymbols } = findings;
  const say = (
    verdict: Verdict,
    ...sentences: (string | false | undefined)[]
  ): ReturnType<typeof giveVerdict> => ({
    verdict,
    summary: sentences.filter(Boolean).join(' '),
  });
  const share = (ms: number): string => `${((Math.abs(ms) / total.baseMs) * 100).toFixed(1)}% of the total`;
  const isEven = Math.abs(evenMs) >= total.baseMs * (evenHolds ? LEAST_CHANGE : LARGE_SHARE);
  const even = `${formatChange(evenMs)} (${share(evenMs)}) is spread evenly, which can't be told from another machine.`;
  const describe = (each: FunctionChange): string =>
    `${each.name} is ${formatMs(Math.abs(each.deltaMs))} ${each.verdict} (${formatMs(each.baseMs)} to ${formatMs(each.newMs)}, ${share(each.deltaMs)}).`;

  const [slower, faster, candidates] = ['slower', 'faster', 'candidate'].map((verdict) =>
    functions.filter((each) => each.verdict === verdict),
  );
  const changed = [...slower, ...faster];
  if (changed.length > 0) {
    const net = sum(changed.map(({ deltaMs }) => deltaMs));
    const margin = Math.hypot(...changed.map(({ deltaMs, intervalMs }) => intervalMs![1] - deltaMs));
    if (
      slower.length > 0 &&
      faster.length > 0 &&
      Math.abs(net) < Math.max(margin, total.baseMs * LEAST_CHANGE)
    ) {
      return say('inconclusive', describe(slower[0]), describe(faster[0]), 'The changes cancel out.');
    }
    const [verdict, [culprit]] = net > 0 ? (['slower', slower] as const) : (['faster', faster] as const);
    const more = changed.length > 1 && `${changed.length} functions changed, by ${formatChange(net)} in all.`;
    return say(verdict, describe(culprit), more, isEven && evenHolds && `Another ${even}`);
  }

  const [suspect] = candidates;
  const candidate = suspect && `The largest candidate is ${suspect.name} (${formatChange(suspect.deltaMs)}).`;
  const record = runsNeeded !== undefined && `Record ${runsNeeded} runs a side to tell.`;
  if (lacksSymbols)
    return say('inconclusive', 'Much of the code has no names. Give --symbols for both builds.');
  if (!total.intervalMs) {
    return say(
      'inconclusive',
      "With one run on a side, a change can't be told from noise.",
      candidate,
      record,
    );
  }
  if (isEven) return say('inconclusive', `No function stands out. A change of ${even}`, candidate);
  if (suspect && Math.abs(suspect.deltaMs) >= detectableMs) {
    return say('inconclusive', 'No change is certain.', candidate, record);
  }
  const limit = `${formatMs(detectableMs)} (${share(detectableMs)})`;
  return detectableMs > total.baseMs * LARGE_SHARE
    ? say(
        'inconclusive',
        `The runs are too short or too noisy to show a change below ${limit}.`,
        'Record more runs, or longer ones.',
      )
    : say(
        'unchanged',
        `No function is slower or faster. These runs would show a change from about ${limit}.`,
      );
}

import type { VNode } from 'preact';
import type { FunctionChange } from '../../../../symbolicator';
import type { ComparisonBlock, Heading } from '../../comparison';
import { OpenInProfiler } from '../shared/open-in-profiler';
import { plural } from '../shared/format';
import { readJsonBlock, useLoaded } from '../shared/page-data';
import { DifferentialFlame } from './differential-flame';
import { Dots } from './dots';
import { Explanation } from './explanation';
import { interval, ms, signed } from './format';
import { Functions } from './functions';
import { TONES } from './verdict-badge';

interface Props {
  index: number;
  heading: Heading;
  /** The function that the address names. */
  chosen?: string;
  onChoose(name: string): void;
}

export function Benchmark({ index, heading, ...choice }: Props): VNode {
  const block = useLoaded(() => readJsonBlock<ComparisonBlock>(String(index)), index);
  return (
    <>
      <p class={`finding ${TONES[heading.verdict]}`}>{heading.summary}</p>
      {block instanceof Error && <p class="finding error">The rest can’t be shown: {block.message}.</p>}
      {block && !(block instanceof Error) && <Details block={block} {...choice} />}
    </>
  );
}

function Details({
  block,
  chosen,
  onChoose,
}: { block: ComparisonBlock } & Omit<Props, 'index' | 'heading'>): VNode {
  const { verdict, functions, runs, total, evenMs = 0, detectableMs = 0, flame = [], profiles } = block;
  const isNotable = (each: FunctionChange): boolean =>
    each.verdict !== 'unchanged' && (each.verdict !== 'candidate' || verdict === 'inconclusive');
  const [notable, others] = [functions.filter(isNotable), functions.filter((each) => !isNotable(each))];
  const idOf = (each: FunctionChange): string =>
    functions.find(({ name }) => name === each.name) === each ? each.name : `${each.name} (${each.library})`;
  const shown =
    functions.find((each) => idOf(each) === chosen) ??
    notable.find((each) => each.verdict === verdict) ??
    notable[0];
  const table = { runs, chosen: shown, onChoose: (each: FunctionChange) => onChoose(idOf(each)) };
  return (
    <>
      {notable.length > 0 && <Functions label="Changed functions" functions={notable} {...table} />}
      {others.length > 0 && (
        <details class="aside">
          <summary>{plural(others.length, 'function')} within the noise</summary>
          <Functions label="Other functions" functions={others} {...table} />
        </details>
      )}
      {shown && <Explanation change={shown} runs={runs} />}
      <div class="reasons">
        {profiles.map(({ side, label, ...place }) => (
          <OpenInProfiler {...place} label={`Open ${side} in Firefox Profiler`}>
            <span class="hint name">{label}</span>
          </OpenInProfiler>
        ))}
      </div>
      {flame.length > 0 && <DifferentialFlame boxes={flame} marked={shown} />}
      {total && (
        <>
          <h3>
            The whole run, as measured
            <span class="hint">
              {signed(total.deltaMs)} {total.intervalMs && `(${interval(total)})`}
            </span>
          </h3>
          <Dots change={total} runs={runs} large />
          <p class="hint">
            {signed(evenMs)} is spread evenly, as another machine’s speed would be, and is taken out of the
            times above. These runs would show a function’s change from about {ms(detectableMs)}.
          </p>
        </>
      )}
    </>
  );
}

import type { Comparison, FunctionChange } from '../../symbolicator';

export const COMPARISON_VERSION = 1;

export type Side = 'base' | 'new';

export interface ComparisonReport {
  version: typeof COMPARISON_VERSION;
  /** The slower ones first, then the inconclusive, the faster and the unchanged. */
  comparisons: Comparison[];
  /** The profiles that have no partner on the other side. */
  unpaired: { side: Side; name: string; runs: string[] }[];
}

/** One sentence on all the comparisons. Names from profiles are in it as they are. */
export function comparisonHeadline({ comparisons }: ComparisonPage): string {
  if (comparisons.length === 0) return 'Nothing was compared: no profile has a partner on the other side.';
  const [first] = comparisons;
  if (comparisons.length === 1) return `${first.name}: ${first.verdict}. ${first.summary}`;
  const tally = [...new Set(comparisons.map(({ verdict }) => verdict))].map(
    (verdict) => `${comparisons.filter((each) => each.verdict === verdict).length} ${verdict}`,
  );
  const culprit = first.verdict === 'slower' ? ` In ${first.name}, ${first.summary}` : '';
  return `${comparisons.length} benchmarks: ${tally.join(', ')}.${culprit}`;
}

export function describeRuns({ runs }: Heading): string {
  const [base, next] = [runs.base.length, runs.new.length];
  return base === next ? `${base} ${base === 1 ? 'run' : 'runs'} a side` : `runs: ${base} base, ${next} new`;
}

export function describeMove({ how, other }: NonNullable<FunctionChange['move']>): string {
  return `${{ renamed: 'was', inlined: 'now inlined into', outlined: 'was inlined into' }[how]} ${other}`;
}

/** What the page has of every comparison from the start. */
export type Heading = Pick<Comparison, 'name' | 'verdict' | 'summary' | 'runs'>;

export interface ComparisonPage extends Pick<ComparisonReport, 'unpaired'> {
  comparisons: Heading[];
}

/** A side's run that the page can open in the Profiler. `path` leads there from the page. */
export interface ProfileToOpen {
  side: Side;
  label: string;
  path: string;
  entry?: string;
}

/** The rest of a comparison, which the page unpacks when it is chosen. */
export interface ComparisonBlock extends Comparison {
  profiles: ProfileToOpen[];
}

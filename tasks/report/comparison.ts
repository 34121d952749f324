import type { Comparison } from '../../symbolicator';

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
export function comparisonHeadline({ comparisons }: ComparisonReport): string {
  if (comparisons.length === 0) return 'Nothing was compared: no profile has a partner on the other side.';
  const [first] = comparisons;
  if (comparisons.length === 1) return `${first.name}: ${first.verdict}. ${first.summary}`;
  const tally = [...new Set(comparisons.map(({ verdict }) => verdict))].map(
    (verdict) => `${comparisons.filter((each) => each.verdict === verdict).length} ${verdict}`,
  );
  const culprit = first.verdict === 'slower' ? ` In ${first.name}, ${first.summary}` : '';
  return `${comparisons.length} benchmarks: ${tally.join(', ')}.${culprit}`;
}

import { writeFileAtomically } from '../../base';
import {
  type ComparisonBlock,
  comparisonHeadline,
  type ComparisonPage,
  type ComparisonReport,
  type ProfileToOpen,
} from './comparison';
import { html } from './html/markup';
import { writePage } from './html/shell';
import { pack } from './pack';
import { htmlFileOf } from './write';

/** Writes the comparison and its page. `profiles` has a list for each comparison. */
export async function writeComparison(
  report: ComparisonReport,
  profiles: ProfileToOpen[][],
  file: string,
  privacy: number,
): Promise<void> {
  const { comparisons, unpaired } = report;
  // The flame graphs are for the page, and would bury the verdicts.
  const published = { ...report, comparisons: comparisons.map(({ flame, ...comparison }) => comparison) };
  await writeFileAtomically(file, `${JSON.stringify(published, null, 2)}\n`, privacy);

  const data: ComparisonPage = {
    comparisons: comparisons.map(({ name, verdict, summary, runs }) => ({ name, verdict, summary, runs })),
    unpaired,
  };
  const blockOf = (index: number): ComparisonBlock => ({ ...comparisons[index], profiles: profiles[index] });
  await writePage(
    htmlFileOf(file),
    {
      bundle: 'comparison-page',
      title: comparisonHeadline(report),
      data,
      blocks: comparisons.map((_, index) => [String(index), pack(JSON.stringify(blockOf(index)))]),
      withoutScript: html`${comparisons.map(({ name, verdict, summary }) => html`<p>${name}: ${verdict}. ${summary}</p>`)}`,
    },
    privacy,
  );
}

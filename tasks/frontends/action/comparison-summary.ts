import { firstFew } from '../../../base';
import {
  type Comparison,
  formatChange,
  formatMs,
  type FunctionChange,
  type Verdict,
} from '../../../symbolicator';
import { type ComparisonReport, describeMove } from '../../report/comparison';
import { asManyAsFit, code, link, paragraph, prose, tableRow } from './markup';

const MAX_FUNCTIONS = 5;
const MAX_UNPAIRED = 5;
const ICONS: Record<Verdict, string> = { slower: '❌', inconclusive: '❔', faster: '🚀', unchanged: '✅' };
const COLUMNS = ['Function', 'Verdict', 'Base', 'New', 'Change (95% interval)', 'Where'];

export interface ComparisonLinks {
  page?: string;
  /** The run that the base came from. */
  base?: { commit: string; url: string };
}

/** The function that lost most time, in any benchmark that is slower. */
export function culpritOf({
  comparisons,
}: ComparisonReport): (FunctionChange & { benchmark: string }) | undefined {
  return comparisons
    .filter(({ verdict }) => verdict === 'slower')
    .flatMap(({ name, functions }) => functions.map((each) => ({ ...each, benchmark: name })))
    .filter(({ verdict }) => verdict === 'slower')
    .sort((a, b) => b.deltaMs - a.deltaMs)[0];
}

/** The verdict and the culprit, then each benchmark, worst first, as many as fit. */
export function comparisonSummary(
  report: ComparisonReport,
  { page, base }: ComparisonLinks,
  maxBytes: number,
): string {
  const { comparisons, unpaired } = report;
  const head =
    `<h3>${title(report)}</h3>\n\n` +
    paragraph(
      page && link(page, '<b>Open the comparison.</b>'),
      base && `The base is ${link(base.url, `the run of ${code(base.commit.slice(0, 7))}`)}.`,
    );
  const lone = unpaired.map(({ name, side }) => `${code(name.slice(0, 200))} (only ${side})`);
  const foot = (left: number): string =>
    paragraph(
      left > 0 && `${left} more benchmarks did not fit here. The comparison's page has them all.`,
      lone.length > 0 && `With no partner: ${firstFew(lone, MAX_UNPAIRED).join(', ')}.`,
    );
  const blocks = asManyAsFit(
    comparisons,
    block,
    maxBytes - Buffer.byteLength(head + foot(comparisons.length)),
  );
  return head + blocks.join('') + foot(comparisons.length - blocks.length);
}

function title(report: ComparisonReport): string {
  const { comparisons } = report;
  if (comparisons.length === 0) return 'profsym: nothing was compared, since no profile has a partner';
  const [{ verdict }] = comparisons;
  const count = comparisons.filter((each) => each.verdict === verdict).length;
  const tally = comparisons.length > 1 ? ` (${count} of ${comparisons.length} benchmarks)` : '';
  const culprit = culpritOf(report);
  const blame = culprit
    ? `. ${code(culprit.name.slice(0, 200))} takes ${formatMs(culprit.deltaMs)} more in ${code(culprit.benchmark.slice(0, 200))}`
    : '';
  return `${ICONS[verdict]} profsym: ${verdict}${tally}${blame}`;
}

function block({ name, verdict, summary, functions }: Comparison): string {
  const changed = functions.filter((each) => each.verdict !== 'unchanged');
  // What holds comes before what may be noise.
  const shown = changed.toSorted((a, b) => rank(a) - rank(b)).slice(0, MAX_FUNCTIONS);
  const table = `<table>\n${tableRow(COLUMNS, 'th')}${shown.map(row).join('')}</table>\n\n`;
  return (
    paragraph(`${ICONS[verdict]} ${code(name)}: <b>${verdict}</b>.`, prose(summary)) +
    (shown.length > 0 ? table : '')
  );
}

const rank = ({ verdict }: FunctionChange): number =>
  ['slower', 'faster', 'moved', 'candidate'].indexOf(verdict);

function row(change: FunctionChange): string {
  const { name, library, verdict, move, baseMs, newMs, deltaMs, intervalMs, callers, lines } = change;
  const [caller, line] = [callers?.[0]?.path[0], lines?.[0]];
  const where = [
    move && describeMove({ ...move, other: code(move.other) }),
    line && code(`${fileNameOf(line.file)}:${line.line}`),
    caller && `called from ${code(caller)}`,
  ];
  return tableRow([
    code(name) + (library ? `<br><sub>${code(library)}</sub>` : ''),
    verdict,
    formatMs(baseMs),
    formatMs(newMs),
    `${formatChange(deltaMs)}${intervalMs ? ` (${intervalMs.map(formatChange).join(' to ')})` : ''}`,
    where.filter(Boolean).join('<br>'),
  ]);
}

function fileNameOf(file: string): string {
  const withoutRevision = file.replace(/:[\da-f]{7,}$/, '');
  return withoutRevision.split(/[/\\:]/).at(-1)!;
}

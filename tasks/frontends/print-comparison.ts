import { firstFew } from '../../base';
import {
  type Comparison,
  formatChange,
  formatMs,
  type FunctionChange,
  parseRepositoryPath,
  plainText,
} from '../../symbolicator';
import { comparisonHeadline, type ComparisonReport, describeMove, describeRuns } from '../report/comparison';

/** Beyond these, the report has the rest. */
const MAX_ROWS = 8;
const MAX_REASONS = 2;
const MAX_CALLERS = 3;
const MAX_UNPAIRED = 10;
const LONGEST_NAME = 60;

/** Each benchmark's verdict, and a short table of the functions that changed. */
export function formatComparison(report: ComparisonReport): string {
  const unpaired = report.unpaired.map(({ side, name }) => `Only in --${side}: ${name}`);
  const hint =
    report.comparisons.length === 0
      ? ['Profiles are paired by file name. --pair-by gives another rule.']
      : [];
  const closing = report.comparisons.length === 1 ? [] : [comparisonHeadline(report), ...hint];
  return [...report.comparisons.map(linesOf), firstFew(unpaired, MAX_UNPAIRED), closing]
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.map(plainText).join('\n')}\n`)
    .join('\n');
}

function linesOf(comparison: Comparison): string[] {
  const { name, verdict, summary, functions } = comparison;
  const head = [`${name}: ${verdict} (${describeRuns(comparison)})`, `  ${summary}`];
  const notable = functions.filter((each) => each.verdict !== 'unchanged');
  // Candidates are mostly noise, and would distract from a verdict.
  const listed = notable.filter((each) => each.verdict !== 'candidate' || verdict === 'inconclusive');
  if (listed.length === 0) return head;

  const shown = listed.slice(0, MAX_ROWS);
  const rows = [['', 'base', 'new', 'change', '95% interval', 'function'], ...shown.map(cellsOf)];
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number): string =>
    column === 0
      ? cell.padEnd(widths[0])
      : column === widths.length - 1
        ? cell
        : cell.padStart(widths[column]);
  const [heading, ...lines] = rows.map((row) => `  ${row.map(pad).join('  ')}`);
  const more = listed.length > shown.length ? [`  and ${listed.length - shown.length} more`] : [];
  return [
    ...head,
    '',
    heading,
    ...lines.flatMap((line, index) => [line, ...reasonsOf(shown[index])]),
    ...more,
  ];
}

function cellsOf({ name, library, verdict, baseMs, newMs, deltaMs, intervalMs }: FunctionChange): string[] {
  const interval = intervalMs
    ? `${formatChange(intervalMs[0]).replace(' ms', '')} to ${formatChange(intervalMs[1])}`
    : '-';
  const label = library && !name.endsWith(library) ? `${shorten(name)} (${library})` : shorten(name);
  return [verdict, formatMs(baseMs), formatMs(newMs), formatChange(deltaMs), interval, label];
}

function reasonsOf({ verdict, move, callers = [], lines = [] }: FunctionChange): string[] {
  const through = ({ path, deltaMs }: (typeof callers)[number]): string =>
    `${formatChange(deltaMs)} through ${path.slice(0, MAX_CALLERS).map(shorten).join(' < ')}`;
  const at = ({ file, line, deltaMs }: (typeof lines)[number]): string =>
    `${formatChange(deltaMs)} at ${shortFile(file)}:${line}`;
  const grown =
    verdict === 'slower'
      ? [...callers.slice(0, MAX_REASONS).map(through), ...lines.slice(0, MAX_REASONS).map(at)]
      : [];
  return [...(move ? [describeMove({ ...move, other: shorten(move.other) })] : []), ...grown].map(
    (text) => `      ${text}`,
  );
}

function shorten(name: string): string {
  return name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name;
}

function shortFile(file: string): string {
  return (parseRepositoryPath(file)?.path ?? file).split(/[/\\]/).at(-1)!;
}

// An edit shifts the lines below it. So a function's old lines are matched to its new ones before they are compared.
import type { FunctionChange } from '../interface/comparison';
import { parseRepositoryPath } from '../sources/repository';
import { plainFile } from './costs/plain-name';
import { change } from './rounding';
import { sum } from './stats/basics';
import type { Row } from './stats/design';
import type { Table } from './table';

const MAX_SHOWN = 5;
const MAX_MATCHED = 40;
/** Of the function's change: a line must carry this much. */
const LEAST_SHARE = 0.1;
/** Of the function's time: how much better the lines must fit for a shift to be believed. */
const SHIFT_COST = 0.08;

/** Time by line. */
type Lines = Map<number, number>;

export function explainLines(
  table: Table,
  slow: Row,
  func: number,
  deltaMs: number,
): NonNullable<FunctionChange['lines']> {
  const files = new Map<string, { file: string; sides: [Lines, Lines] }>();
  table.runs.forEach(({ lines }, run) => {
    const side = +(run >= table.baseRuns);
    const scale = 1 / slow[run] / (side ? table.newRuns : table.baseRuns);
    for (const { file, line, ms } of lines.filter((each) => table.numbers[run][each.func] === func)) {
      const key = plainFile(parseRepositoryPath(file)?.path ?? file);
      const sides = files.get(key)?.sides ?? [new Map(), new Map()];
      sides[side].set(line, (sides[side].get(line) ?? 0) + ms * scale);
      files.set(key, { file, sides });
    }
  });
  return [...files.values()]
    .flatMap(({ file, sides: [base, next] }) => {
      const before = renumbered(base, next);
      return [...new Set([...next.keys(), ...before.keys()])].map((line) => ({
        file,
        line,
        ...change(before.get(line) ?? 0, next.get(line) ?? 0),
      }));
    })
    .filter((line) => line.line > 0 && line.deltaMs / deltaMs >= LEAST_SHARE)
    .sort((a, b) => Math.abs(b.deltaMs) - Math.abs(a.deltaMs) || a.line - b.line)
    .slice(0, MAX_SHOWN);
}

interface Match {
  old: number;
  shift: number;
  /** Of the best chain of matches that ends here: how alike their times are, less the cost of its shifts. */
  score: number;
  previous?: Match;
}

/** The base's lines, under the numbers that they have in the new build. */
function renumbered(base: Lines, next: Lines): Lines {
  const cost = sum([...base.values()]) * SHIFT_COST;
  const start: Match = { old: -Infinity, shift: 0, score: 0 };
  const matches = [start];
  for (const [old, baseMs] of hottest(base)) {
    for (const [line, newMs] of hottest(next)) {
      const shift = line - old;
      const fit = Math.min(baseMs, newMs) - Math.abs(newMs - baseMs) / 4;
      const scoreAfter = (match: Match): number =>
        match.old < old && match.old + match.shift < line
          ? match.score - (match.shift === shift ? 0 : cost)
          : -Infinity;
      const previous = matches.reduce((best, match) => (scoreAfter(match) > scoreAfter(best) ? match : best));
      matches.push({ old, shift, previous, score: scoreAfter(previous) + fit });
    }
  }
  const chain = [matches.reduce((best, match) => (match.score > best.score ? match : best))];
  while (chain[0].previous?.previous) chain.unshift(chain[0].previous);

  const lines: Lines = new Map();
  for (const [old, ms] of base) {
    const line = old + (chain.findLast((match) => match.old <= old) ?? chain[0]).shift;
    lines.set(line, (lines.get(line) ?? 0) + ms);
  }
  return lines;
}

/** In the order of the file. */
function hottest(lines: Lines): [number, number][] {
  return [...lines]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MAX_MATCHED)
    .sort((a, b) => a[0] - b[0]);
}

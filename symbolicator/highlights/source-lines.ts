import type { Calls } from '../interface/highlights';
import { NONE } from '../model/row-table';
import type { Tables } from '../model/tables';
import { field } from './places';

const MOST_HOT_LINES = 2000;
const LINES_AROUND = 2;
const LONGEST_LINE = 200;

/** Per frame: the source whose text the profile carries, or NONE. Undefined if it carries none. */
export function sourcesWithText({ frames, funcs, sources }: Tables): Int32Array | undefined {
  if (!sources.values.some(({ content }) => content)) return undefined;
  return Int32Array.from(frames.columns.func.subarray(0, frames.length), (func) => {
    const source = funcs.columns.source[func];
    return sources.values[source]?.content ? source : NONE;
  });
}

/** The costliest lines, and those around them. The page never holds a whole file. */
export function quoteHotLines(
  tables: Tables,
  sourceOfFrame: Int32Array,
  totals: Float64Array,
): Calls['sources'] {
  const ofFrame = new Float64Array(tables.frames.length);
  totals.forEach((total, stack) => (ofFrame[tables.stacks.frame[stack]] += total));
  const { line: lineOf } = tables.frames.columns;
  const hot = [...ofFrame.keys()]
    .filter((frame) => ofFrame[frame] > 0 && sourceOfFrame[frame] !== NONE && lineOf[frame] > 0)
    .sort((a, b) => ofFrame[b] - ofFrame[a]);

  const wanted = new Map<number, Set<number>>();
  let count = 0;
  for (const frame of hot) {
    const lines = wanted.get(sourceOfFrame[frame]) ?? new Set();
    if (!lines.has(lineOf[frame]) && ++count > MOST_HOT_LINES) break;
    wanted.set(sourceOfFrame[frame], lines.add(lineOf[frame]));
  }
  return [...wanted].map(([source, lines]) => {
    const { filename, content, startLine } = tables.sources.values[source];
    const texts = content!.replace(/^\uFEFF|\r?\n$/g, '').split(/\r\n|[\r\n]/);
    const quoted = new Map<number, string>();
    for (const middle of lines) {
      for (let line = middle - LINES_AROUND; line <= middle + LINES_AROUND; line++) {
        const text = texts[line - (startLine || 1)];
        if (text === undefined) continue;
        quoted.set(line, text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE)}…` : text);
      }
    }
    return [field(filename), [...quoted]];
  });
}

// Which of several files with one id tells most.
import type { Richness } from '../binaries/types';
import type { SymbolFile } from './search-source';

const RICHNESS: Richness[] = ['exports', 'names', 'lines'];

/** What is left out decides nothing. */
export type Traits = Pick<SymbolFile, 'richness' | 'format'> &
  Partial<Pick<SymbolFile, 'fallsShort' | 'endsMidLine' | 'size'>>;

/** No other file is likely to say more. */
export function isFull({ richness, fallsShort, endsMidLine }: SymbolFile): boolean {
  return richness === 'lines' && !fallsShort && !endsMidLine;
}

export function richestFirst(a: Traits, b: Traits): number {
  const ofA = sortKeys(a);
  const gaps = sortKeys(b).map((key, i) => key - ofA[i]);
  return gaps.find((gap) => gap !== 0) ?? 0;
}

/** Weightiest first. A .sym is made from the native file, so it never holds more. */
function sortKeys({ richness, fallsShort, endsMidLine, format, size = 0 }: Traits): number[] {
  return [RICHNESS.indexOf(richness), !fallsShort, !endsMidLine, format !== 'breakpad', size].map(Number);
}

// Which of several files with one id tells most.
import type { Richness } from '../binaries/types';
import type { SymbolFile } from './search-source';

const RICHNESS: Richness[] = ['exports', 'names', 'lines'];

/** No other file is likely to say more. */
export function isFull({ richness, fallsShort, endsMidLine }: SymbolFile): boolean {
  return richness === 'lines' && !fallsShort && !endsMidLine;
}

export function richestFirst(a: SymbolFile, b: SymbolFile): number {
  const ofA = merits(a);
  const gaps = merits(b).map((merit, i) => merit - ofA[i]);
  return gaps.find((gap) => gap !== 0) ?? 0;
}

/** Weightiest first. A .sym is made from the native file, so it never holds more. */
function merits(file: SymbolFile): number[] {
  const { richness, fallsShort, endsMidLine, format, size } = file;
  return [RICHNESS.indexOf(richness), !fallsShort, !endsMidLine, format !== 'breakpad', size].map(Number);
}

// The table of functions has a row for each name and source file. But one function's lines may come from several
// files, by #include or #line; and two static functions in two files may have one name.
import { uninitialized } from '../memory/arena';
import { NONE } from '../model/row-table';
import type { Tables } from '../model/tables';

/** Per frame: one row that stands for all the rows of its function. */
export function functionOfFrames({ frames, funcs, nativeSymbols }: Tables): Int32Array {
  const { func, nativeSymbol, inlineDepth } = frames.columns;
  const { name } = funcs.columns;
  const sameAs = uninitialized(Int32Array, funcs.length);
  for (let row = 0; row < sameAs.length; row++) sameAs[row] = row;
  const firstOf = (row: number): number => {
    while (sameAs[row] !== row) row = sameAs[row] = sameAs[sameAs[row]];
    return row;
  };

  // Rows of one name are one function if they occur in the code of one symbol, and are both inlined or both not.
  const seen = new Map<number, number>();
  const isShared = sharedNames(name, funcs.length);
  for (let frame = 0; frame < frames.length; frame++) {
    const row = func[frame] | 0;
    if (nativeSymbol[frame] === NONE || !isShared.has(name[row])) continue;
    const place =
      (name[row] * nativeSymbols.length + nativeSymbol[frame]) * 2 + Math.min(inlineDepth[frame], 1);
    const other = seen.get(place);
    if (other === undefined) seen.set(place, row);
    else sameAs[firstOf(row)] = firstOf(other);
  }

  const functions = uninitialized(Int32Array, frames.length);
  for (let frame = 0; frame < functions.length; frame++) functions[frame] = firstOf(func[frame] | 0);
  return functions;
}

function sharedNames(name: ArrayLike<number>, count: number): Set<number> {
  const sorted = Int32Array.from({ length: count }, (_, row) => name[row]).sort();
  return new Set(sorted.filter((each, index) => each === sorted[index + 1]));
}

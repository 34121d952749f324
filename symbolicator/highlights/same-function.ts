// The table of functions has a row for each name and source file. But one function's lines may come from several
// files, by #include or #line; and two static functions in two files may have one name.
import { uninitialized, zeros } from '../memory/arena';
import { NONE } from '../model/row-table';
import type { Tables } from '../model/tables';

/** Per frame: one row that stands for all the rows of its function. */
export function functionOfFrames({ frames, funcs, nativeSymbols, strings }: Tables): Int32Array {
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
  const counts = countNames(name, funcs.length, zeros(Uint8Array, strings.values.length));
  for (let frame = 0; frame < frames.length; frame++) {
    const row = func[frame] | 0;
    if (nativeSymbol[frame] === NONE || counts[name[row] | 0] !== 2) continue;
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

/** Per string: 2 if it names several rows. */
function countNames(name: Float64Array, rows: number, counts: Uint8Array): Uint8Array {
  for (let row = 0; row < rows; row++) counts[name[row] | 0] = counts[name[row] | 0] === 0 ? 1 : 2;
  return counts;
}

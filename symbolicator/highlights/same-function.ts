// The table of functions has a row for each name and source file. But one function's lines may come from several
// files, by #include or #line; and two static functions in two files may have one name.
import { uninitialized, zeros } from '../memory/arena';
import { NONE } from '../model/row-table';
import type { Tables } from '../model/tables';

/** Per frame: one row that stands for all the rows of its function. */
export function functionOfFrames({ frames, funcs, nativeSymbols, strings }: Tables): Int32Array {
  const { func, nativeSymbol, inlineDepth } = frames.columns;
  const { name } = funcs.columns;
  const counts = countNames(name, funcs.length, zeros(Uint8Array, strings.values.length));
  const sameAs = uninitialized(Int32Array, funcs.length).fill(NONE);

  // Rows of one name are one function if they occur in the code of one symbol, and are both inlined or both not.
  const seen = new Map<number, number>();
  for (const frame of framesOfNamesakes(frames.length, func, name, counts)) {
    if (nativeSymbol[frame] === NONE) continue;
    const row = func[frame] | 0;
    const place =
      (name[row] * nativeSymbols.length + nativeSymbol[frame]) * 2 + Math.min(inlineDepth[frame], 1);
    const [own, other] = [firstOf(row, sameAs), firstOf(seen.get(place) ?? row, sameAs)];
    if (own === other) seen.set(place, row);
    else sameAs[own] = other;
  }
  return firstOfEach(func, sameAs, uninitialized(Int32Array, frames.length));
}

function framesOfNamesakes(
  count: number,
  func: Float64Array,
  name: Float64Array,
  counts: Uint8Array,
): number[] {
  const found = [];
  for (let frame = 0; frame < count; frame++) if (counts[name[func[frame] | 0] | 0] === 2) found.push(frame);
  return found;
}

function firstOf(row: number, sameAs: Int32Array): number {
  let first = row;
  while (sameAs[first] !== NONE) first = sameAs[first];
  if (first !== row) sameAs[row] = first;
  return first;
}

function firstOfEach(func: Float64Array, sameAs: Int32Array, functions: Int32Array): Int32Array {
  for (let frame = 0; frame < functions.length; frame++) functions[frame] = firstOf(func[frame] | 0, sameAs);
  return functions;
}

/** Per string: 2 if it names several rows. */
function countNames(name: Float64Array, rows: number, counts: Uint8Array): Uint8Array {
  for (let row = 0; row < rows; row++) counts[name[row] | 0] = counts[name[row] | 0] === 0 ? 1 : 2;
  return counts;
}

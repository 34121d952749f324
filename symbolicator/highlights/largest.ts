/** The indexes of the few largest positive values, largest first. Of equal values, the first wins. */
export function largest(values: Float64Array, count: number): number[] {
  const left = values.slice();
  const best: number[] = [];
  for (let index; best.length < count && (index = indexOfLargest(left)) >= 0; left[index] = 0)
    best.push(index);
  return best;
}

function indexOfLargest(values: Float64Array): number {
  let best = -1;
  for (let index = 0, toBeat = 0; index < values.length; index++) {
    if (values[index] > toBeat) toBeat = values[(best = index)];
  }
  return best;
}

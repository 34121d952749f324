/** The indexes of the few largest positive values, largest first. Of equal values, the first wins. */
export function largest(values: Float64Array, count: number): number[] {
  const best: number[] = [];
  let toBeat = 0;
  for (let index = 0; index < values.length; index++) {
    if (values[index] <= toBeat) continue;
    best.splice(best.findLastIndex((other) => values[other] >= values[index]) + 1, 0, index);
    if (best.length > count) best.pop();
    if (best.length === count) toBeat = values[best[count - 1]];
  }
  return best;
}

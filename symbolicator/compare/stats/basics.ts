export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const mean = (values: readonly number[]): number => sum(values) / values.length;

/** The squared distances from the mean, added up. */
export function squares(values: readonly number[]): number {
  const centre = mean(values);
  return sum(values.map((value) => (value - centre) ** 2));
}

export function weightedMedian(values: readonly number[], weights: readonly number[]): number {
  const order = values.map((_, index) => index).sort((a, b) => values[a] - values[b]);
  let left = sum(weights) / 2;
  return values[order.find((index) => (left -= weights[index]) <= 0) ?? order[order.length - 1]];
}

export function median(values: readonly number[]): number {
  const weights = values.map(() => 1);
  return weightedMedian(values, weights);
}

/** The same numbers from 0 to 1 on every call with one seed. It is Lehmer's generator. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => (state = (state * 48271) % 0x7fffffff) / 0x7fffffff;
}

export function shuffled<Item>(items: readonly Item[], random: () => number): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}

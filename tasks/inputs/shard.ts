/** `index` counts from 1. */
export interface Shard {
  index: number;
  count: number;
}

interface Sized {
  input: { name: string; size: number };
}

/** Ties go by name, so the order is the same on every machine. */
function largestFirst<T extends Sized>(items: readonly T[]): T[] {
  return items.toSorted(
    ({ input: a }, { input: b }) => b.size - a.size || (a.name < b.name ? -1 : Number(a.name > b.name)),
  );
}

/**
 * Deals the files out, largest first, each to the shard that has the fewest bytes so far.
 * Leaving out `finished` shards together with their files changes nothing for the others.
 */
export function takeShard<T extends Sized>(
  items: readonly T[],
  shard: Shard | undefined,
  finished = new Map<number, T[]>(),
): T[] {
  const { index, count } = shard ?? { index: 1, count: 1 };
  const loads = Array.from({ length: Math.min(count, items.length) }, (_, i) =>
    finished.has(i + 1) ? Infinity : 0,
  );
  const taken = new Set([...finished.values()].flat());
  return largestFirst(items.filter((item) => !taken.has(item))).filter(({ input }) => {
    const lightest = loads.indexOf(Math.min(...loads));
    loads[lightest] += Math.max(input.size, 1);
    return lightest === index - 1;
  });
}

import { setImmediate } from 'node:timers/promises';

/** Gives a function that takes one item. Items that come together, or while `doAll` is at work, go to it as one list. */
export function batched<Item, Result>(
  doAll: (items: Item[]) => Promise<Result[]>,
): (item: Item) => Promise<Result> {
  let next: { items: Item[]; results: Promise<Result[]> } | undefined;
  let latest: Promise<unknown> = Promise.resolve();

  async function inTurn(items: Item[]): Promise<Result[]> {
    await Promise.allSettled([latest, setImmediate()]);
    next = undefined;
    return doAll(items);
  }

  return async (item) => {
    if (!next) {
      const items: Item[] = [];
      next = { items, results: inTurn(items) };
      latest = next.results;
    }
    const index = next.items.push(item) - 1;
    return (await next.results)[index];
  };
}

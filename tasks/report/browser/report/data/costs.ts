// Self and total, as the Firefox Profiler counts them: inlined code is a function of its own, and recursion counts once.
import type { Samples } from './calls';
import type { Func } from './functions';

export interface Cost {
  self: number;
  total: number;
}

export interface FunctionCost extends Cost {
  func: Func;
  /** Its self weight by line. */
  lines: Map<number, number>;
}

const add = <Key>(sums: Map<Key, number>, key: Key, weight: number): unknown =>
  sums.set(key, (sums.get(key) ?? 0) + weight);

export const heaviestFirst = <Key>(sums: Map<Key, number>): [Key, number][] =>
  [...sums].sort((a, b) => b[1] - a[1]);

/** Of the functions that these samples have, by self and then total. */
export function functionCosts({ profile: { functions, symbol, line }, samples }: Samples): FunctionCost[] {
  const costs = new Map<number, FunctionCost>();
  const lastSample = new Int32Array(functions.length).fill(-1);
  samples.forEach(({ path, weight }, index) => {
    for (const stack of path) {
      const id = symbol[stack] >> 1;
      if (lastSample[id] === index) continue;
      if (lastSample[id] < 0) costs.set(id, { func: functions[id], self: 0, total: 0, lines: new Map() });
      lastSample[id] = index;
      costs.get(id)!.total += weight;
    }
    const leaf = path[path.length - 1];
    const cost = costs.get(symbol[leaf] >> 1)!;
    cost.self += weight;
    if (line[leaf] > 0) add(cost.lines, line[leaf], weight);
  });
  return [...costs.values()].sort((a, b) => b.self - a.self || b.total - a.total);
}

export interface Neighbours {
  callers: [Func, number][];
  callees: [Func, number][];
  /** Its total weight by line. That is whole only where the profile carries the source. */
  lines: Map<number, number>;
}

export function neighboursOf(
  { profile: { functions, symbol, line }, samples }: Samples,
  func: Func,
): Neighbours {
  const id = functions.indexOf(func);
  const [callers, callees, lines] = [1, 2, 3].map(() => new Map<number, number>());
  for (const { path, weight } of samples) {
    const places = path.flatMap((stack, at) => (symbol[stack] >> 1 === id ? at : []));
    const addOnce = (sums: Map<number, number>, keys: number[]): void =>
      new Set(keys).forEach((key) => key >= 0 && add(sums, key, weight));
    const idAt = (at: number): number => (at in path ? symbol[path[at]] >> 1 : -1);
    addOnce(
      callers,
      places.map((at) => idAt(at - 1)),
    );
    addOnce(
      callees,
      places.map((at) => idAt(at + 1)),
    );
    addOnce(
      lines,
      places.map((at) => line[path[at]] || -1),
    );
  }
  const named = (sums: Map<number, number>): [Func, number][] =>
    heaviestFirst(sums).map(([other, weight]) => [functions[other], weight]);
  return { callers: named(callers), callees: named(callees), lines };
}

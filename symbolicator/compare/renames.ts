// A function that is gone, and one that is new, are the same if they stand in the same places with about the same time.
import { type JointNode, jointTree } from './joint-tree';
import { sum } from './stats/basics';
import type { Row } from './stats/design';
import type { Table } from './table';

const LEAST_OVERLAP = 0.5;
/** How many times larger or smaller it may have become: under any name, and under one with half of its words. */
const MAX_GROWTH = { any: 2, alike: 10 };
const MAX_FUNCTIONS = 300;

/** Time, by the nearest callee and caller that both sides have. */
type Places = Map<string, number>;

interface Stranger {
  func: number;
  ms: number;
  places: Places;
  words: Set<string>;
}

/** Gives the new number for each old one. */
export function findRenames(table: Table, slow: Row, leastMs: number): Map<number, number> {
  const places = placesOfStrangers(table, jointTree(table, 'callers', slow));
  const strangers = [...places]
    .map(([func, own]) => ({ func, places: own, ms: sum([...own.values()]) }))
    .filter(({ func, ms }) => ms >= leastMs && table.functions[func].name)
    .sort((a, b) => b.ms - a.ms)
    .slice(0, MAX_FUNCTIONS)
    .map((each) => ({ ...each, words: wordsOf(table.functions[each.func].name) }));
  const [gone, come] = table.seen.map((seen) => strangers.filter(({ func }) => seen[func]));
  const pairs = gone.flatMap((old) => come.map((next) => ({ old, next, distance: distance(old, next) })));

  const newOfOld = new Map<number, number>();
  const taken = new Set<number>();
  for (const { old, next } of pairs
    .filter((pair) => pair.distance < Infinity)
    .sort((a, b) => a.distance - b.distance)) {
    if (newOfOld.has(old.func) || taken.has(next.func)) continue;
    newOfOld.set(old.func, next.func);
    taken.add(next.func);
  }
  return newOfOld;
}

function placesOfStrangers({ seen }: Table, roots: JointNode[]): Map<number, Places> {
  const all = new Map<number, Places>();
  const isShared = (func: number): boolean => seen[0][func] === seen[1][func];
  const timeOf = ({ baseMs, newMs }: JointNode): number => baseMs + newMs;
  const visit = (node: JointNode, below: number[]): void => {
    const path = [...below, node.func];
    // The time of the paths that end here.
    const ms = timeOf(node) - sum(node.children.map(timeOf));
    path.forEach((func, depth) => {
      if (isShared(func) || ms <= 0) return;
      const callee = depth === 0 ? 'self' : path.slice(0, depth).findLast(isShared);
      const place = `${callee} ${path.slice(depth).find(isShared)}`;
      const own = all.get(func) ?? new Map<string, number>();
      all.set(func, own.set(place, (own.get(place) ?? 0) + ms));
    });
    for (const child of node.children) visit(child, path);
  };
  for (const root of roots) visit(root, []);
  return all;
}

function distance(old: Stranger, next: Stranger): number {
  const overlap = sum(
    [...old.places].map(([place, ms]) => Math.min(ms / old.ms, (next.places.get(place) ?? 0) / next.ms)),
  );
  const shared = [...old.words].filter((word) => next.words.has(word)).length;
  const likeness = shared / Math.max(old.words.size, next.words.size, 1);
  const growth = Math.abs(Math.log(next.ms / old.ms));
  const fits = overlap >= LEAST_OVERLAP && growth <= Math.log(MAX_GROWTH[likeness >= 0.5 ? 'alike' : 'any']);
  return fits ? growth - overlap - likeness : Infinity;
}

function wordsOf(name: string): Set<string> {
  return new Set(name.match(/[A-Z]*[a-z]+|[A-Z]+|\d+/g)?.map((word) => word.toLowerCase()));
}

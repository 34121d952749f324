// A function's key is its place and its name, as `Detail.functions` has them. It is the same in every report.
type FunctionList = [places: string[], placeOf: number[], names: string[]];

export function keysOf(json: string): string[] {
  const [places, placeOf, names] = JSON.parse(json) as FunctionList;
  return names.map((name, id) => places[placeOf[id]] + name);
}

export function listOf(keys: string[]): string {
  const places = new Map<string, number>();
  const [placeOf, names]: [number[], string[]] = [[], []];
  for (const key of keys) {
    const [place] = /^(?:[^\0]*\0){4}|/.exec(key)!;
    placeOf.push(places.get(place) ?? places.set(place, places.size).size - 1);
    names.push(key.slice(place.length));
  }
  return JSON.stringify([[...places.keys()], placeOf, names] satisfies FunctionList);
}

import type { FlameBox } from '../../../symbolicator';

/** A function's name, its kind and its library. */
export type FlameName = [name: string, kind: string, library: string];

/** The flame graphs of one page. Profiles of a batch have most names in common, so each is stored once. */
export interface FlameData {
  names: FlameName[];
  /** Three numbers a box: its index in `names`, its depth, and its share in ten-thousandths. */
  graphs: number[][];
}

export function packFlames(flames: FlameBox[][]): FlameData {
  const names: FlameName[] = [];
  const indexes = new Map<string, number>();
  const graphs = flames.map((boxes) =>
    boxes.flatMap(({ name, kind, library = '', depth, share }) => {
      const key = `${kind}\0${library}\0${name}`;
      let index = indexes.get(key);
      if (index === undefined) indexes.set(key, (index = names.push([name, kind, library]) - 1));
      return [index, depth, Math.round(share * 1e4)];
    }),
  );
  return { names, graphs };
}

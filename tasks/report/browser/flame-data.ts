/** A function's name, its kind and its library. */
export type FlameName = [name: string, kind: string, library: string];

/** The flame graphs of one page. Profiles of a batch have most names in common, so each is stored once. */
export interface FlameData {
  names: FlameName[];
  /** Three numbers a box: its index in `names`, its depth, and its share in ten-thousandths. */
  graphs: number[][];
}

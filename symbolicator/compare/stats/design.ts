/** A value for each run: the base's first. */
export type Row = number[];

/** What the rows of one comparison share. */
export interface Design {
  baseRuns: number;
  newRuns: number;
  /** What one sample stands for. */
  sampleMs: number;
}

/** A function's change matters from this share of the total. */
export const LEAST_CHANGE = 0.01;

export function sidesOf<Value>(row: readonly Value[], { baseRuns }: Design): [Value[], Value[]] {
  return [row.slice(0, baseRuns), row.slice(baseRuns)];
}

/** What a sample stands for: CPU time, the CPU's cycles, or a number of other events such as page faults. */
export type SampleUnit = 'time' | 'cycles' | 'count';

/** What a capture says of the profile that samply has just made of it. */
export interface Imported {
  event: string;
  /** What its CPU deltas really hold. samply calls them all microseconds. */
  unit: SampleUnit;
  /** How many samples it should have. */
  samples: number;
  /** The samples of all the capture's events. */
  recorder: { kept: number; lost: number };
}

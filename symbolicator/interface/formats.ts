/** The versions of the Firefox Profiler's formats that this symbolicator reads and writes. A pin records them. */
export const FORMATS = {
  reads: { gecko: { min: 24, max: 37 }, processed: { min: 41, max: 77 } },
  /** A newer input keeps its version. */
  writes: 70,
} as const;

/** What a result's JSON comes in: nothing, or the Profiler's binary file of slabs. */
export type Container = 'json' | 'jslb';

export interface Format {
  family: string;
  version: number;
  container?: 'jslb';
}

/** How the wrapper is to treat a file. */
export interface Handling {
  gzip: boolean;
  /** Whether its result takes its place, or is a new file beside it. */
  result: 'replaces' | 'beside';
  /** The tool that must first turn it into a profile. */
  importer?: 'samply';
}

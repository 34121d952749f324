/** The versions of the Firefox Profiler's formats that this symbolicator reads and writes. A pin records them. */
export const FORMATS = {
  reads: { gecko: { min: 27, max: 36 }, processed: { min: 49, max: 70 } },
  writes: 70,
} as const;

export interface Format {
  family: string;
  version: number;
}

/** How the wrapper is to treat a file. */
export interface Handling {
  gzip: boolean;
  /** Whether its result takes its place, or is a new file beside it. */
  result: 'replaces' | 'beside';
  /** The tool that must first turn it into a profile. */
  importer?: 'samply';
}

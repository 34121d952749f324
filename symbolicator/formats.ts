/** The profile formats that this symbolicator reads and writes. A pin records them. */
export const FORMATS = {
  reads: { gecko: { min: 27, max: 36 }, processed: { min: 49, max: 70 } },
  writes: 70,
} as const;

export interface Format {
  family: 'gecko' | 'processed' | 'simpleperf';
  version: number;
}

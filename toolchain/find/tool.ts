export type Origin = 'path' | 'pre-fetched' | 'store' | 'ci-cache' | 'download' | 'source-build' | 'package';

export interface Tool {
  name: string;
  /** The program: an executable, or a script for Node. */
  path: string;
  version: string;
  /** The SHA-256 of the pinned archive, or else of the program. */
  digest: string;
  origin: Origin;
  /** Whether a digest in the pins covers these bytes. */
  pinned: boolean;
}

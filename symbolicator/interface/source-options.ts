export interface SourceOptions {
  /** The checkout that the binaries were built from. */
  root: string;
  /** With `rev`, turns build paths into paths that the Profiler can fetch. */
  repo?: string;
  rev?: string;
  /** Puts the text of sampled files into the profile, up to this many bytes in all. */
  embedBytes?: number;
}

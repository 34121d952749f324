import { listFiles } from './list-files';

/** The state of some folders at one moment. It is plain JSON, so another process can take it over. */
export interface Snapshot {
  version: 1;
  fingerprints: Record<string, string>;
}

/** Notes what `paths` hold now, for `RunOptions.since`. No clock is involved, so none can be wrong. */
export function takeSnapshot(paths: string[]): Snapshot {
  const { files } = listFiles(paths);
  return { version: 1, fingerprints: Object.fromEntries(files.map((f) => [f.file, f.fingerprint])) };
}

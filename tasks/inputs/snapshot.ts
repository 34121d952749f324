import { versionOf } from '../../base';
import { type ListedFile, listFiles } from './list-files';

/** The state of some folders at one moment. It is plain JSON, so another process can take it over. */
export interface Snapshot {
  version: 1;
  fingerprints: Record<string, string>;
}

/** Notes what `paths` hold now, for `RunOptions.since`. No clock is read, so none can be wrong. */
export function takeSnapshot(paths: string[]): Snapshot {
  const { files } = listFiles(paths);
  return { version: 1, fingerprints: Object.fromEntries(files.map((f) => [f.file, fingerprintOf(f)])) };
}

export function isWrittenSince(snapshot: Snapshot, listed: ListedFile): boolean {
  return snapshot.fingerprints[listed.file] !== fingerprintOf(listed);
}

/** The change time gives away even a copy that keeps the size and restores the modification time. */
function fingerprintOf({ stats }: ListedFile): string {
  return `${versionOf(stats)}:${stats.ctimeNs}`;
}

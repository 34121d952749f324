// Which files a capture mapped as code. One path may stand for several, if the file was replaced meanwhile.
import type { MappingRecord } from './perf-records';

/** A JIT maps these only to tell the recorder where they are. */
const ANNOUNCEMENT = /\/(jit-[^/]*\.dump|marker-[^/]*\.txt)$/;

export interface CodeMapping {
  /** Where in the capture its record stands. */
  at: number;
  pid: number;
  /** On the capture's clock. 0 if it is older than the capture. */
  time: bigint;
  address: bigint;
  length: number;
  /** Into its file. */
  offset: number;
}

export interface MappedFile {
  /** As on the machine that recorded it. Not to be trusted. */
  path: string;
  /** perf notes it only for a file in which a sample fell, unless it ran with --buildid-all or --buildid-mmap. */
  buildId?: string;
  /** perf read `buildId` from the path when it had finished, and not when the file was mapped. */
  isIdLate?: boolean;
  inode?: bigint;
  /** Tells apart the files that have had one inode. */
  generation?: number;
  /** Another file took its path during the capture. */
  wasReplaced?: boolean;
  mappings: CodeMapping[];
}

export class MappedFiles {
  private readonly byPath = new Map<string, MappedFile[]>();

  add({ path, buildId, inode, generation, ...place }: MappingRecord, at: number, time: bigint): void {
    if (ANNOUNCEMENT.test(path)) return;
    const versions = this.byPath.get(path) ?? [];
    this.byPath.set(path, versions);
    // What perf learns from /proc has no generation.
    let file = versions.find(
      (other) =>
        other.buildId === buildId &&
        other.inode === inode &&
        (!other.generation || !generation || other.generation === generation),
    );
    if (!file) versions.push((file = { path, buildId, inode, mappings: [] }));
    file.generation ||= generation;
    file.mappings.push({ ...place, at, time });
  }

  /** `listed` has the ids that perf found at each path in the end. They can only be the last file's. */
  list(listed: Map<string, Set<string>>): MappedFile[] {
    return [...this.byPath].flatMap(([path, versions]) => {
      const last = versions.reduce((a, b) => (lastMapped(b) >= lastMapped(a) ? b : a));
      const ids = [...(listed.get(path) ?? [])];
      return versions.map((file) => {
        if (file.buildId) return file;
        if (file !== last) return { ...file, wasReplaced: true };
        // Containers can each have their own file at one path.
        return ids.length === 1 ? { ...file, buildId: ids[0], isIdLate: true } : file;
      });
    });
  }
}

function lastMapped({ mappings }: MappedFile): bigint {
  return mappings.reduce((last, { time }) => (time > last ? time : last), 0n);
}

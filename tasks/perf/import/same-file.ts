// Without a build id, only what the file system remembers can tie a file on this machine to a mapping.
import { statSync } from 'node:fs';
import { hostname } from 'node:os';
import { type Context, realPath, runProgram, statOf } from '../../../base';
import type { CodeMapping, MappedFile } from './mapped-files';
import type { PerfData } from './perf-data';

/** File times come from a clock that ticks every few milliseconds. */
const TICK_NS = 20_000_000n;
/** perf's clock and the system's both count from the boot, but not quite alike. */
const DRIFT_NS = 500_000_000n;

export class FileEvidence {
  readonly isThisMachine: boolean;
  /** It was written over the whole time that it covers, so it is no copy, and its own times are the recording's. */
  private readonly isOriginal: boolean;
  private readonly firstSample: bigint;
  private readonly endedAt: bigint;
  /** The date at which the capture's clock was 0, or a later one. */
  private readonly latestStart: bigint;

  constructor(
    capture: string,
    { host, firstSample, lastRecord }: PerfData,
    private readonly context: Context & { tempDir: string },
  ) {
    const { birthtimeNs, mtimeNs } = statSync(capture, { bigint: true });
    const bootedAt = BigInt(Date.now()) * 1_000_000n - process.hrtime.bigint() + DRIFT_NS;
    const byFile = mtimeNs + TICK_NS - lastRecord;
    this.isThisMachine = host === hostname();
    const writtenFor = birthtimeNs > 0n ? mtimeNs - birthtimeNs : 0n;
    this.isOriginal =
      this.isThisMachine && writtenFor > TICK_NS && writtenFor + TICK_NS >= lastRecord - firstSample;
    this.endedAt = mtimeNs;
    this.latestStart = this.isOriginal || byFile < bootedAt ? byFile : bootedAt;
    this.firstSample = firstSample;
  }

  /** Whether `place` holds the very file that was mapped, as it was then. It may have been moved. */
  async proves(place: string, file: MappedFile): Promise<boolean> {
    const stats = statOf(place);
    const isOlder = (date: bigint): boolean => !file.mappings.some((mapping) => this.isAfter(date, mapping));
    if (!stats || !isOlder(stats.mtimeNs)) return false;
    if (stats.ino !== file.inode) {
      // Overlay file systems may give perf another inode. A file that has lain there untouched since is the one.
      return place === file.path && this.isThisMachine && !file.wasReplaced && isOlder(stats.ctimeNs);
    }
    // A new file often gets the inode of one that was removed. A capture's copy has lost the date that would show it.
    if (this.isOriginal && !file.wasReplaced) return isOlder(stats.birthtimeNs);
    const generation = file.generation && (await this.generationOf(place));
    if (generation) return generation === file.generation;
    return isOlder(stats.birthtimeNs) && !file.wasReplaced;
  }

  /** The mappings after which, and while perf still ran, a file was written at their path. */
  mappedBeforeRewrite({ path, mappings }: MappedFile): CodeMapping[] {
    const written = this.isOriginal ? statOf(path)?.mtimeNs : undefined;
    return written && written <= this.endedAt ? mappings.filter((each) => this.isAfter(written, each)) : [];
  }

  private isAfter(date: bigint, { time }: CodeMapping): boolean {
    return date > this.latestStart + (time > 0n ? time : this.firstSample);
  }

  /** Node can't ask for it. Undefined where lsattr or the file system can't tell. */
  private async generationOf(place: string): Promise<number | undefined> {
    const options = { ...this.context, timeoutMs: 10_000 };
    const ended = await runProgram('lsattr', ['-vd', realPath(place)], options).catch(() => undefined);
    return parseInt(ended?.stdout ?? '') || undefined;
  }
}

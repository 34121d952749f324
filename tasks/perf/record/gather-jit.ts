import { copyFileSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { type Context, errorText, isRunning } from '../../../base';
import { readPerfData } from '../import/perf-data';
import { searchJit } from '../import/search-jit';
import { mapInTmp } from '../jit/perf-map';

/** Puts the JITs' files beside the capture, before another run can replace them, and clears ours out of /tmp. */
export async function gatherJitFiles(
  capture: string,
  { startedMs, ownsMaps }: { startedMs: number; ownsMaps: boolean },
  { log, signal }: Context,
): Promise<void> {
  // The import will say what is wrong with a capture that can't be read.
  const data = await readPerfData(capture, signal).catch(() => undefined);
  if (!data) return;
  try {
    for (const { found } of await searchJit(capture, data, async () => [])) {
      if (found) copyFileSync(found.file, path.join(path.dirname(capture), path.basename(found.file)));
    }
    for (const pid of ownsMaps ? data.jit.pids : []) {
      const stats = statSync(mapInTmp(pid), { throwIfNoEntry: false });
      if (stats && stats.mtimeMs >= startedMs && !isRunning(pid)) rmSync(mapInTmp(pid));
    }
  } catch (error) {
    log.warn(`Can't gather the files that name JIT code: ${errorText(error)}.`);
  }
}

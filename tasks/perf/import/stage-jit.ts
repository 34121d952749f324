// samply takes a jitdump from any path that a mapping names, but a perf map only from /tmp. So it gets the names
// that were found as a jitdump, and is kept from all other files of JITs.
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { linkFile } from '../../samply/stage';
import { withoutOverlaps } from '../jit/jit-code';
import { writeJitdump } from '../jit/jitdump';
import { regionsOfTrampolines, trampolineUnwindFile } from '../jit/trampolines';
import { pidsToHide } from './hide-pids';
import type { PerfData } from './perf-data';
import type { RecordedSearch } from './search-jit';
import type { Staging } from './stage-binaries';
import type { ShownMapping } from './write-records';

/** samply passes over such a mapping. */
const NO_FILE: ShownMapping = { address: 0n, length: 1, offset: 0, path: '//anon' };
const NO_ID = { breakpadId: '0'.repeat(33), codeId: null };

export interface JitStaging {
  /** The mappings that are to follow the record at each place. */
  added: Map<number, ShownMapping[]>;
  hiddenPids: Set<number>;
}

/** It also adds to the staging of the binaries. */
export function stageJit(
  searches: RecordedSearch[],
  { jit, arch }: PerfData,
  { mappings, libraries }: Staging,
  stage: string,
): JitStaging {
  const added = new Map<number, ShownMapping[]>();
  for (const at of jit.announcements) mappings.set(at, NO_FILE);
  for (const { process, found } of searches) {
    if (!found) continue;
    const { pid, regions } = process;
    const folder = `jit/${pid}`;
    const shown = `${folder}/jit-${pid}.dump`;
    mkdirSync(path.join(stage, folder), { recursive: true });
    if (found.isTimed) linkFile(found.file, path.join(stage, shown));
    else writeJitdump(path.join(stage, shown), pid, withoutOverlaps(found.code));

    // A real jitdump also has lines, which symbolication finds by this path, or by its id among the symbols.
    const name = path.posix.basename(found.recorded);
    const lasting = found.isTimed && !found.isAmongSymbols ? found.file : found.recorded;
    libraries.set(shown, {
      name,
      debugName: name,
      path: lasting,
      debugPath: lasting,
      ...(!found.isTimed && NO_ID),
    });

    const trampolines = arch === 'x86_64' ? regionsOfTrampolines(found.code, regions) : [];
    if (trampolines.length > 0) writeFileSync(path.join(stage, folder, 'unwind'), trampolineUnwindFile());
    for (const region of regions) {
      const { at, start, end } = region;
      // A memfd would pass for a library, and hide the names.
      mappings.set(at, NO_FILE);
      if (!trampolines.includes(region)) continue;
      // So would the unwind table. samply keeps that, but forgets its library, when another takes one byte of it.
      added.set(at, [
        { address: BigInt(start), length: end - start, offset: 0, path: `${folder}/unwind` },
        { address: BigInt(end - 1), length: 1, offset: 0, path: `${folder}/padding` },
      ]);
    }
    mappings.set(regions.at(-1)!.at, { ...NO_FILE, path: shown });
  }
  return { added, hiddenPids: pidsToHide(jit.pids) };
}

// A JIT's files have no id, and process ids come round again. So a file counts only if its addresses are the
// process's own, and, where anyone might have left it, only if it was written while the process ran.
import { statSync } from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { errorText, isFile } from '../../../base';
import { type JitCode, type JitProcess, within } from './jit-code';
import { readJitdump } from './jitdump';
import { mapInTmp, mapName, readPerfMap } from './perf-map';

/** Files' times come from a coarse clock, and perf finishes a capture a little after its last record. */
const SLACK_NS = { exact: 20_000_000n, guessed: 1_000_000_000n };

export interface Recording {
  /** The folder of the capture. */
  folder: string;
  /** Whether the capture has the clock that jitdumps have. */
  isMonotonic: boolean;
  lastRecord: bigint;
  /** The dates, in nanoseconds, at which its clock may have been 0. `isExact` if the capture says which. */
  clockStarts: bigint[];
  isExact: boolean;
}

export interface JitNames {
  file: string;
  /** Where the process wrote it. */
  recorded: string;
  isAmongSymbols: boolean;
  /** The process's own code. */
  code: JitCode[];
  /** Whether it is a jitdump with the capture's clock, which says when each function had its address. */
  isTimed: boolean;
}

export interface JitSearch {
  process: JitProcess;
  found?: JitNames;
  /** Each file that has the right name and won't do, with the reason. */
  refused: string[];
}

/** Looks for its jitdump, then for its map: where it was written, beside the capture, and among the symbols. */
export async function findJitNames(
  process: JitProcess,
  recording: Recording,
  amongSymbols: (name: string) => Promise<string[]>,
): Promise<JitSearch> {
  const refused: string[] = [];
  for (const recorded of [process.dumpPath ?? [], mapInTmp(process.pid)].flat()) {
    const name = path.posix.basename(recorded);
    const beside = path.join(recording.folder, name);
    for (const place of ['beside', 'recorded', 'symbols']) {
      const files = place === 'symbols' ? await amongSymbols(name) : [place === 'beside' ? beside : recorded];
      const fitting: JitNames[] = [];
      for (const file of files.filter(isFile)) {
        try {
          if (place === 'recorded') checkTimes(file, process, recording);
          const names = await readNames(file, name === mapName(process.pid), process, recording);
          fitting.push({ ...names, file, recorded, isAmongSymbols: place === 'symbols' });
        } catch (error) {
          refused.push(
            `${place === 'symbols' ? `${name} in --symbols` : file} is not used: ${errorText(error)}`,
          );
        }
      }
      if (fitting.length === 0) continue;
      const [found, ...others] = fitting;
      if (others.every(({ code }) => isDeepStrictEqual(code, found.code))) return { process, found, refused };
      refused.push(`--symbols has several files ${name} that differ, and nothing says which is this run's`);
    }
  }
  return { process, refused };
}

async function readNames(
  file: string,
  isMap: boolean,
  { regions, firstCode, exit }: JitProcess,
  { isMonotonic, lastRecord }: Recording,
): Promise<Pick<JitNames, 'code' | 'isTimed'>> {
  const { code: all, firstTime } = isMap ? { code: await readPerfMap(file) } : readJitdump(file);
  if (all.length === 0) throw new Error('it lists no code');
  // Python adds to a map that an earlier process left.
  const isOwn = within(regions);
  const code = all.filter(({ start, end }) => isOwn(start) && isOwn(end - 1));
  if (code.length === 0) throw new Error("its addresses are another process's");
  const isTimed = isMonotonic && firstTime !== undefined;
  if (isTimed && (firstTime > (exit ?? lastRecord) || firstTime < firstCode - SLACK_NS.guessed)) {
    throw new Error('it is from another run');
  }
  return { code, isTimed };
}

function checkTimes(file: string, { firstCode, exit }: JitProcess, recording: Recording): void {
  const { mtimeNs } = statSync(file, { bigint: true });
  const slack = recording.isExact ? SLACK_NS.exact : SLACK_NS.guessed;
  const fits = (start: bigint): boolean =>
    mtimeNs >= start + firstCode - slack &&
    // Java writes its map as it ends, which may be long after the capture.
    (exit === undefined || mtimeNs <= start + exit + slack);
  if (!recording.clockStarts.some(fits)) throw new Error('it was written by another run');
}

import { errorText } from '../../../base';
import { readSymbolFile } from '../../binaries';
import { requireBinary } from '../../binaries/require-binary';
import { listFiles } from '../../inputs/list-files';
import { mayHoldSymbols } from '../../symbols/names';
import type { Candidate } from './candidates';

const NAMED_LIKE_A_BINARY =
  /\.(so(\.\d+)*|dylib|dll|exe|pdb|debug|dbg)$|\.dSYM\/Contents\/Resources\/DWARF\/[^.]/i;

export type BuildFile = Candidate & { name: string; size: number };

interface BuildFolder {
  /** For each build, every file that describes it. */
  builds: BuildFile[][];
  /** Files that are, or are named like, binaries and can't be used. */
  unreadable: { name: string; cause: string }[];
  /** The names of the rest. */
  others: string[];
}

/** Sorts the files of a build folder by what their headers say. */
export function scanBuildFolder(dir: string, excluded: string[]): BuildFolder {
  const { files, skipped } = listFiles([dir], excluded);
  const builds = new Map<string, BuildFile[]>();
  const unreadable = skipped.map(({ input, reason }) => ({ name: input, cause: errorText(reason) }));
  const others: string[] = [];

  for (const { file, name, size } of files) {
    try {
      const isBinary = NAMED_LIKE_A_BINARY.test(name) || (mayHoldSymbols(name) && readSymbolFile(file));
      if (!isBinary) {
        others.push(name);
        continue;
      }
      const info = requireBinary(file);
      if (info.builds.length === 0)
        throw new Error('it has no id by which a profile could name it. Link it with one');
      for (const build of info.builds) {
        builds.set(build.breakpadId, [
          ...(builds.get(build.breakpadId) ?? []),
          { file, name, size, info, build },
        ]);
      }
    } catch (error) {
      unreadable.push({ name, cause: errorText(error) });
    }
  }
  return { builds: [...builds.values()], unreadable, others };
}

// The input `path`: files, folders and glob patterns, as other actions take them.
import { create } from '@actions/glob';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { errorText, UsageError } from '../../../base';

export interface Places {
  /** What to search: each plain path, and each pattern up to its first wildcard. They may not exist. */
  paths: string[];
  /** Lists the files that the patterns leave. Absent if there is no pattern. */
  matches?: () => Promise<string[]>;
}

/**
 * A pattern only narrows the search of its folder. So results keep their places below that, and a log that
 * happens to match is passed over, as it is in a folder.
 */
export async function placesOf(given: string[]): Promise<Places> {
  // A name such as `bench[1]` means itself where there is such a file.
  const isPlain = (line: string): boolean => existsSync(line) || !/^[!~]|[*?[]/.test(line);
  const lines = given.filter((line) => !line.startsWith('#') || existsSync(line));
  if (lines.every(isPlain)) return { paths: lines };

  const patternOf = (line: string): string => {
    if (isPlain(line)) return escape(path.resolve(line));
    if (line.startsWith('!')) return `!${patternOf(line.slice(1).trim())}`;
    // The library refuses `..`, which a path may have.
    return line.startsWith('~') || path.isAbsolute(line) ? line : path.join(escape(process.cwd()), line);
  };
  try {
    const rootOf = async (line: string): Promise<string[]> =>
      isPlain(line) ? [line] : (await create(patternOf(line))).getSearchPaths();
    const roots = (await Promise.all(lines.map(rootOf))).flat();
    const globber = await create(lines.map(patternOf).join('\n'), { matchDirectories: false });
    return { paths: [...new Set(roots)], matches: () => globber.glob() };
  } catch (error) {
    throw new UsageError(`The input path can't be used: ${errorText(error)}. Correct its patterns.`);
  }
}

function escape(file: string): string {
  return (path.sep === '/' ? file.replaceAll('\\', '\\\\') : file).replace(/[*?[]/g, '[$&]');
}

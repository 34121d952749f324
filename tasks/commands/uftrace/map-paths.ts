// uftrace reads a map's path only up to its first space, and looks for the .sym of that shorter name.
// It copies the next word into a buffer that is sized for a build id.
import path from 'node:path';

const LONGEST_SECOND_WORD = 40;

/** The name under which uftrace looks for the files of the binary at `mapPath`. */
export function nameSeenByUftrace(mapPath: string): string {
  return path.posix.basename(mapPath.split(/\s/)[0]);
}

/** How the map names each file: by its own path, unless its spaces would mislead uftrace. */
export function mapPaths(files: string[]): Map<string, string> {
  const absolute = new Map(files.map((file) => [file, path.resolve(file).replaceAll(path.sep, '/')]));
  const isSafe = (own: string): boolean => {
    const [first, second = ''] = own.split(/\s+/);
    const name = nameSeenByUftrace(own);
    const isTaken = [...absolute.values()].some(
      (other) => other !== own && [nameSeenByUftrace(other), path.posix.basename(other)].includes(name),
    );
    return !isTaken && !first.endsWith('/') && !own.includes('\n') && second.length <= LONGEST_SECOND_WORD;
  };
  return new Map([...absolute].map(([file, own]) => [file, isSafe(own) ? own : own.replace(/\s/g, '_')]));
}

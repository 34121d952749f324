import { isUtf8 } from 'node:buffer';
import { type BigIntStats, type Dirent, readdirSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { errorCode, errorText, isBelow, isTemporaryName, realPath, statOf, versionOf } from '../../base';
import { ORIGINAL_PREFIX } from '../../symbolicator';
import { BINARIES_FOLDER } from './binaries-folder';
import { isNamedLikeProfile } from './classify';

export interface ListedFile {
  /** Absolute, and free of symbolic links. */
  file: string;
  /** The folder searched; for a file that the user named, its folder. */
  root: string;
  /** Relative to `root`, with forward slashes. */
  name: string;
  /** Whether the user named this very file. */
  named: boolean;
  size: number;
  stats: BigIntStats;
  /** Its path, if that is no UTF-8. `file` and `name` then spell its odd bytes as %E9, and open nothing. */
  bytePath?: Buffer;
}

export interface Listing {
  files: ListedFile[];
  /** What could not be opened. */
  skipped: { input: string; reason: string }[];
}

const UNSEARCHED = new Set(['.git', BINARIES_FOLDER]);
/** What `profsym symbolicate` is writing, or was when it was killed. */
const PARTIAL_RESULT = /^\.profsym-.*\.partial$/;

type Location = Pick<ListedFile, 'root' | 'name' | 'named'>;

/**
 * Every regular file in `paths`, in the same order on every machine. Symbolic links are followed, but last,
 * and to nothing that has been seen: so each file comes once, under its own name if it has one here.
 */
export function listFiles(paths: string[], excluded: string[] = []): Listing {
  const listing: Listing = { files: [], skipped: [] };
  const avoided = new Set(excluded.map(realPath));
  const seen = new Map<string, ListedFile | undefined>();
  const links: Location[] = [];

  function skip({ name }: Location, error: unknown): void {
    listing.skipped.push({ input: name || '.', reason: `it can't be opened: ${errorText(error)}` });
  }

  function visit(location: Location, real: string): void {
    const earlier = seen.get(real);
    if (earlier) earlier.named ||= location.named;
    if (seen.has(real) || (avoided.has(real) && !location.named)) return;
    seen.set(real, undefined);
    try {
      const stats = statSync(real, { bigint: true });
      if (stats.isDirectory()) visitFolder(location, real);
      if (!stats.isFile()) return;
      const file = { ...location, file: real, size: Number(stats.size), stats };
      seen.set(real, file);
      listing.files.push(file);
    } catch (error) {
      const gone = errorCode(error) === 'ENOENT';
      if (!gone || isNamedLikeProfile(location.name)) skip(location, error);
    }
  }

  function visitFolder({ root, name }: Location, real: string): void {
    for (const { child, text } of childrenOf(real)) {
      const location = { root, name: path.posix.join(name, text), named: false };
      if (!isUtf8(child.name)) visitByBytes(location, joinBytes(Buffer.from(real), child.name));
      else if (child.isSymbolicLink()) links.push(location);
      else visit(location, path.join(real, text));
    }
  }

  /** Node can name these files only by their bytes. */
  function visitByBytes(location: Location, bytePath: Buffer): void {
    try {
      const real = realpathSync.native(bytePath, 'buffer');
      const file = isUtf8(real) ? real.toString() : spell(real);
      const { root, name } = location;
      if (seen.has(file) || avoided.has(file) || isBelow(realPath(root), file)) return;
      seen.set(file, undefined);
      const stats = statSync(real, { bigint: true });
      if (stats.isFile())
        listing.files.push({ ...location, file, size: Number(stats.size), stats, bytePath });
      for (const { child, text } of stats.isDirectory() ? childrenOf(real) : []) {
        visitByBytes({ root, name: `${name}/${text}`, named: false }, joinBytes(real, child.name));
      }
    } catch (error) {
      skip(location, error);
    }
  }

  for (const given of paths) {
    const root = folderOf(given);
    visit({ root, name: path.relative(root, given), named: true }, realPath(given));
  }
  for (const link of links) {
    const given = path.join(link.root, link.name);
    const real = realPath(given);
    if (statOf(given) && !statOf(real)) {
      visitByBytes(link, Buffer.from(given));
      continue;
    }
    // A link to a folder above the one searched is a loop too, and would take in all its neighbours.
    const leadsUp = isBelow(realPath(link.root), real);
    if (!leadsUp && ![...avoided].some((folder) => isBelow(real, folder))) visit(link, real);
  }
  return listing;
}

function childrenOf(folder: string | Buffer): { child: Dirent<Buffer>; text: string }[] {
  return readdirSync(folder, { withFileTypes: true, encoding: 'buffer' })
    .map((child) => ({ child, text: isUtf8(child.name) ? child.name.toString() : spell(child.name) }))
    .filter(
      ({ text }) =>
        !UNSEARCHED.has(text) &&
        !isTemporaryName(text) &&
        !PARTIAL_RESULT.test(text) &&
        !text.startsWith(ORIGINAL_PREFIX),
    )
    .sort((a, b) => (a.text < b.text ? -1 : 1));
}

const spell = (name: Buffer): string =>
  name
    .toString('latin1')
    .replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);

const joinBytes = (folder: Buffer, name: Buffer): Buffer =>
  Buffer.concat([folder, Buffer.from(path.sep), name]);

/** The folder that `given` is, or that holds it if it is a file. One that a test never wrote goes by its name. */
export function folderOf(given: string): string {
  const isFile =
    statOf(given)?.isFile() ?? /\.(json|jslb|gz|zst|zip|tar|data|trace|pprof|cpuprofile|folded)$/.test(given);
  return path.resolve(isFile ? path.dirname(given) : given);
}

export function hasChanged({ file, stats }: ListedFile): boolean {
  return versionOf(statOf(file)) !== versionOf(stats);
}

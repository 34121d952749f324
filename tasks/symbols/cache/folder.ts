// The cache lies in the store, and has one folder for each entry:
//   cache/v1/DIGEST_OF_THE_KEY/SIZE-CRC32     the content; the folder's time is that of its last use
//   cache/v1/profsym-tmp1-.../                links to what one run uses, so that no other run can take it away
import { chmodSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { findLeftovers, isTemporaryName, orUndefined, statOf } from '../../../base';
import { storeDir } from '../../../toolchain';

/** About what an empty entry takes on disk. */
const MIN_ENTRY_BYTES = 4096;

export const cacheDir = (env: NodeJS.ProcessEnv): string => path.join(storeDir(env), 'cache', 'v1');

/** Throws unless the folder is there, and no other user can reach into it. */
export function makePrivate(dir: string): void {
  const top = path.dirname(dir);
  if (!statOf(dir)) {
    mkdirSync(path.dirname(top), { recursive: true });
    mkdirSync(dir, { recursive: true, mode: 0o700 });
  }
  // Windows has neither, and its LocalAppData is private.
  if (!process.getuid) return;
  for (const each of [top, dir]) {
    const { uid, mode } = statSync(each);
    if (uid !== process.getuid()) throw new Error('it belongs to another user');
    if (mode & 0o077) chmodSync(each, mode & 0o700);
  }
}

/** Removes what killed runs left, and the entries longest unused until `limit` bytes are left. Gives the bytes removed. */
export function trim(dir: string, limit: number, { dryRun = false } = {}): number {
  const remove = (each: string): void => void (dryRun || rmSync(each, { recursive: true, force: true }));
  findLeftovers(dir).forEach(remove);
  const entries = namesIn(dir)
    .filter((name) => !isTemporaryName(name))
    .map((name) => path.join(dir, name))
    .map((entry) => ({ entry, used: Number(statOf(entry)?.mtimeNs ?? 0) }))
    .sort((a, b) => b.used - a.used);
  let [total, removed] = [0, 0];
  for (const { entry } of entries) {
    const sizes = namesIn(entry).map((name) => Number(statOf(path.join(entry, name))?.size ?? 0));
    const bytes = Math.max(MIN_ENTRY_BYTES, ...sizes);
    if ((total += bytes) <= limit) continue;
    remove(entry);
    removed += bytes;
  }
  return removed;
}

/** None if another run has just removed the folder. */
export function namesIn(dir: string): string[] {
  return orUndefined(() => readdirSync(dir)) ?? [];
}

import { mkdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { chmod, open, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode } from './errors';
import { removeAll } from './files';
import { findLeftovers, temporaryName } from './leftovers';
import { UsageError } from './usage-error';

const swept = new Set<string>();

/** Whether a rename would destroy a device or a pipe. /dev/stdout is a link that may lead to a plain file. */
export function isSpecialFile(file: string): boolean {
  if (path.dirname(path.resolve(file)) === '/dev') return true;
  try {
    const stats = statSync(file);
    return !stats.isFile() && !stats.isDirectory();
  } catch {
    return false;
  }
}

/** A path on the same file system as `target`, whose folder is made and cleared of killed runs' leftovers. */
export function tempBeside(target: string): string {
  if (isSpecialFile(target)) throw new UsageError(`${target} is a device or a pipe, not a plain file.`);
  const dir = path.dirname(path.resolve(target));
  mkdirSync(dir, { recursive: true });
  if (!swept.has(dir)) {
    swept.add(dir);
    for (const file of findLeftovers(dir).filter((file) => path.basename(file).startsWith('.'))) {
      rmSync(file, { force: true });
    }
  }
  return path.join(dir, `.${temporaryName()}`);
}

/** Renames `temp` to `target`. If that replaces a file, it takes its permissions and reaches the disk first. */
export async function moveIntoPlace(temp: string, target: string): Promise<void> {
  await prepareToReplace(temp, target);
  await renamePatiently(temp, target);
}

/** The slow half of `moveIntoPlace`. */
export async function prepareToReplace(temp: string, target: string): Promise<void> {
  const old = await stat(target).catch(() => undefined);
  if (!old?.isFile()) return;
  // A copy of a read-only file is read-only. Some file systems have no permissions at all.
  await chmod(temp, 0o600).catch(() => {});
  const file = await open(temp, 'r+');
  try {
    await file.datasync();
    // Only root may give a file away.
    await file.chown(old.uid, old.gid).catch(() => {});
    await file.chmod(old.mode).catch(() => {});
  } finally {
    await file.close();
  }
}

/** The instant half of `moveIntoPlace`. On a Windows disk, it waits while a virus scanner holds the file. */
export async function renamePatiently(from: string, to: string): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      return renameSync(from, to);
    } catch (error) {
      const held = /^(EPERM|EACCES|EBUSY)$/.test(errorCode(error));
      if (!held || attempt === 10) throw error;
      await sleep(50 * attempt);
      // Nor does Windows replace a read-only file.
      if (process.platform === 'win32') await chmod(to, 0o600).catch(() => {});
    }
  }
}

/** Has `write` make a temporary file, which becomes `target` only if `write` succeeds. */
export async function replaceFile(target: string, write: (temp: string) => Promise<unknown>): Promise<void> {
  const temp = tempBeside(target);
  try {
    await write(temp);
    await moveIntoPlace(temp, target);
  } catch (error) {
    await discard(temp);
    throw error;
  }
}

export function writeFileAtomically(target: string, data: string | Uint8Array): Promise<void> {
  return replaceFile(target, (temp) => writeFile(temp, data));
}

/** Removes a temporary file, if there is one. Never fails, so that it can't hide the error that led here. */
export function discard(temp: string): Promise<void> {
  return removeAll(temp).catch(() => {});
}

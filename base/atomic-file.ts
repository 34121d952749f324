import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { chmod, open, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode } from './errors';
import { removeAll, statOf } from './files';
import { findLeftovers, temporaryName } from './leftovers';
import { PUBLIC } from './privacy';
import { UsageError } from './usage-error';

const swept = new Set<string>();

/** Whether a rename would destroy a device or a pipe. /dev/stdout is a link that may lead to a plain file. */
export function isSpecialFile(file: string): boolean {
  if (path.dirname(path.resolve(file)) === '/dev') return true;
  const stats = statOf(file);
  return stats !== undefined && !stats.isFile() && !stats.isDirectory();
}

/**
 * A path on the same file system as `target`, whose folder is made and cleared of killed runs' leftovers.
 * A private one is made at once, so that it is never open to others.
 */
export function tempBeside(target: string, privacy = PUBLIC): string {
  if (isSpecialFile(target)) throw new UsageError(`${target} is a device or a pipe, not a plain file.`);
  const dir = path.dirname(path.resolve(target));
  mkdirSync(dir, { recursive: true });
  if (!swept.has(dir)) {
    swept.add(dir);
    for (const file of findLeftovers(dir).filter((file) => path.basename(file).startsWith('.'))) {
      rmSync(file, { force: true });
    }
  }
  const temp = path.join(dir, `.${temporaryName()}`);
  if (privacy !== PUBLIC) writeFileSync(temp, '', { mode: 0o666 & privacy });
  return temp;
}

/** Renames `temp` to `target`. If that replaces a file, it takes its permissions and reaches the disk first. */
export async function moveIntoPlace(temp: string, target: string, privacy = PUBLIC): Promise<void> {
  await prepareToReplace(temp, target, privacy);
  await renamePatiently(temp, target);
}

/** The slow half of `moveIntoPlace`. */
export async function prepareToReplace(temp: string, target: string, privacy = PUBLIC): Promise<void> {
  // A writer may have made the file anew, or copied another's permissions.
  if (privacy !== PUBLIC) await chmod(temp, (await stat(temp)).mode & privacy).catch(() => {});
  const old = await stat(target).catch(() => undefined);
  if (!old?.isFile()) return;
  // A copy of a read-only file is read-only. Some file systems have no permissions at all.
  await chmod(temp, 0o600).catch(() => {});
  await using file = await open(temp, 'r+');
  await file.datasync();
  // Only root may give a file away.
  await file.chown(old.uid, old.gid).catch(() => {});
  await file.chmod(old.mode & privacy).catch(() => {});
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
export async function replaceFile(
  target: string,
  write: (temp: string) => Promise<unknown>,
  privacy = PUBLIC,
): Promise<void> {
  const temp = tempBeside(target, privacy);
  try {
    await write(temp);
    await moveIntoPlace(temp, target, privacy);
  } catch (error) {
    await discard(temp);
    throw error;
  }
}

/** For a text that may be too long for one string. It blocks: a wait for each part would double the time. */
export function writeInParts(target: string, parts: Iterable<string>, privacy?: number): Promise<void> {
  const write = async (temp: string): Promise<void> => {
    await using file = await open(temp, 'w');
    for (const part of parts) writeFileSync(file.fd, part);
  };
  return replaceFile(target, write, privacy);
}

export function writeFileAtomically(
  target: string,
  data: string | Uint8Array,
  privacy = PUBLIC,
): Promise<void> {
  return replaceFile(target, (temp) => writeFile(temp, data), privacy);
}

/** Removes a temporary file, if there is one. Never fails, so that it can't hide the error that led here. */
export function discard(temp: string): Promise<void> {
  return removeAll(temp).catch(() => {});
}

import { mkdirSync, rmSync } from 'node:fs';
import { chmod, open, rename, rm, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findLeftovers, temporaryName } from './leftovers';

const swept = new Set<string>();

/** A path on the same file system as `target`, whose folder is made and cleared of killed runs' leftovers. */
export function tempBeside(target: string): string {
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
  const old = await stat(target).catch(() => undefined);
  if (old?.isFile()) {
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
  for (let attempt = 1; ; attempt++) {
    try {
      return await rename(temp, target);
    } catch (error) {
      // On Windows a virus scanner holds a new file for a moment.
      const held = /^(EPERM|EACCES|EBUSY)$/.test((error as NodeJS.ErrnoException).code ?? '');
      if (process.platform !== 'win32' || !held || attempt === 10) throw error;
      await sleep(50 * attempt);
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
  return rm(temp, { force: true, recursive: true, maxRetries: 3 }).catch(() => {});
}

import { constants } from 'node:fs';
import fs from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf } from './error';

export const remove = (target: string): Promise<void> =>
  fs.rm(target, { recursive: true, force: true, maxRetries: 5 });

/** On Windows, a virus scanner holds new files for a moment, and a rename fails meanwhile. */
export async function rename(from: string, to: string): Promise<void> {
  for (let pause = 10; ; pause *= 2) {
    try {
      return await fs.rename(from, to);
    } catch (error) {
      if (pause > 2000 || !['EPERM', 'EACCES', 'EBUSY'].includes(codeOf(error))) throw error;
      await sleep(pause);
    }
  }
}

/** Writes beside `file`, then renames, so that it is never seen in part. */
export async function writeWhole(file: string, data: string | Uint8Array): Promise<void> {
  const partial = `${file}.${process.pid}.partial`;
  try {
    await fs.writeFile(partial, data);
    await rename(partial, file);
  } finally {
    await remove(partial);
  }
}

/** Drops a BOM. Windows PowerShell's `>` writes UTF-16. */
export function decodeText(bytes: Buffer): string {
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)] ?? 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

export const isFile = (file: string): Promise<boolean> =>
  fs.stat(file).then(
    (stats) => stats.isFile(),
    () => false,
  );

export const isExecutable = (file: string): Promise<boolean> =>
  fs.access(file, constants.X_OK).then(
    () => true,
    () => false,
  );

/** Caches, zips and artifact uploads drop the executable bit. */
export async function makeExecutable(file: string): Promise<void> {
  if (!(await isExecutable(file))) await fs.chmod(file, 0o755);
}

export async function inTempDir<T>(work: (dir: string) => Promise<T>): Promise<T> {
  const dir = await fs.realpath(await fs.mkdtemp(path.join(tmpdir(), 'profsym-toolchain-')));
  try {
    return await work(dir);
  } finally {
    await remove(dir);
  }
}

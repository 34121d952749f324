import { type BigIntStats, closeSync, openSync, readSync, realpathSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import { orUndefined } from './errors';

export function statOf(file: string): BigIntStats | undefined {
  return orUndefined(() => statSync(file, { bigint: true }));
}

export const isFile = (file: string): boolean => statOf(file)?.isFile() ?? false;

/** Differs once the file has been written to or replaced. */
export function versionOf(stats: BigIntStats | undefined): string {
  return stats ? `${stats.ino}:${stats.size}:${stats.mtimeNs}` : 'absent';
}

/** Removes a file or a whole folder, if there is one. */
export const removeAll = (target: string): Promise<void> =>
  rm(target, { recursive: true, force: true, maxRetries: 5 });

/** Resolves symbolic links as far as the path exists. */
export function realPath(file: string): string {
  const absolute = path.resolve(file);
  try {
    return realpathSync.native(absolute);
  } catch {
    const parent = path.dirname(absolute);
    return parent === absolute ? absolute : path.join(realPath(parent), path.basename(absolute));
  }
}

/** For `using`, which closes it. */
export function openFile(file: string, flags = 'r'): { fd: number } & Disposable {
  const fd = openSync(file, flags);
  return { fd, [Symbol.dispose]: () => closeSync(fd) };
}

/** What lies past the file's end reads as zeros. */
export function readAt(fd: number, offset: number | bigint, length: number): Buffer {
  const buffer = Buffer.alloc(length);
  readSync(fd, buffer, 0, length, offset);
  return buffer;
}

/** Up to `length` bytes from the start of a file. A pipe or a device has none: opening it could block for ever. */
export function readHead(file: string, length: number): Buffer {
  if (!statSync(file).isFile()) return Buffer.alloc(0);
  const head = Buffer.alloc(length);
  using input = openFile(file);
  return head.subarray(0, readSync(input.fd, head));
}

export const isBelow = (file: string, folder: string): boolean =>
  file.startsWith(path.join(folder, path.sep));

import { getSystemErrorMap } from 'node:util';

/** Where the system's own words are unclear. */
const CAUSES: Record<string, string> = {
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file is larger than the system allows',
  EISDIR: 'it is a folder',
  ELOOP: 'its symbolic links form a loop',
  ENOENT: 'it does not exist',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'a part of its path is not a folder',
  EPERM: 'permission denied',
  EACCES: 'permission denied',
  EROFS: 'the file system is read-only',
};

/** The cause of an error as a clause, without the temporary paths that Node's own message has. */
export function errorText(error: unknown): string {
  const { code = '', errno, path, message = String(error) } = (error ?? {}) as Partial<NodeJS.ErrnoException>;
  const cause = CAUSES[code] ?? (path && errno && getSystemErrorMap().get(errno)?.[1]);
  return cause ? `${cause} (${code})` : message.replace(/\.$/, '');
}

/** Such as ENOENT. Empty if it has none. */
export const errorCode = (error: unknown): string => String((error as NodeJS.ErrnoException)?.code ?? '');

export const isDiskFull = (error: unknown): boolean => /^(ENOSPC|EDQUOT|EFBIG)$/.test(errorCode(error));

/** For work whose failure needs no word. It is to a plain call what `.catch(() => undefined)` is to a promise. */
export function orUndefined<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

import type { BigIntStats, Stats } from 'node:fs';

export const PUBLIC = 0o7777;

/** The permission bits that a file may have, if it is to have no more readers than the one that it is made of. */
export function privacyOf({ mode, gid }: Stats | BigIntStats): number {
  if (Number(mode) & 0o004) return PUBLIC;
  // A new file has our group, which may be another.
  return Number(mode) & 0o040 && Number(gid) === process.getegid?.() ? 0o770 : 0o700;
}

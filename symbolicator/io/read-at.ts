import { readSync } from 'node:fs';

export const MAX_BYTES_PER_CALL = 2 ** 30;

/** Fills `into` from `position` on. Gives the number of bytes read, which is less only at the file's end. */
export function readAt(fd: number, into: Buffer, position: number): number {
  let done = 0;
  while (done < into.length) {
    const count = readSync(fd, into, done, Math.min(into.length - done, MAX_BYTES_PER_CALL), position + done);
    if (count === 0) break;
    done += count;
  }
  return done;
}

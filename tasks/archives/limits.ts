/** Both are far above real use: they only stop an archive that was made to fill a disk or a heap. */
export const MAX_UNPACKED_BYTES = 16 * 2 ** 30;
export const MAX_ENTRIES = 1_000_000;

/** Large pieces keep the work in zlib's and the file system's threads, and out of JavaScript. */
export const CHUNK_BYTES = 2 ** 20;

export const TOO_LARGE = `it unpacks to more than the limit of ${MAX_UNPACKED_BYTES / 2 ** 30} GiB`;
export const TOO_MANY = `it has more than the limit of ${MAX_ENTRIES} entries`;

/** Whether an entry of this name, unpacked by a careless tool, would land outside its folder. */
export function pointsOutside(name: string): boolean {
  return /^([/\\]|[a-z]:)|(^|[/\\])\.\.([/\\]|$)|\0/i.test(name);
}

// All are far above real use. They turn a hostile or broken file into a quick refusal.
export const MIB = 2 ** 20;

export const MAX_DEPTH = 512;
export const MAX_TOKEN_BYTES = 128 * MIB;
/** The markers of one thread. Places in them are 32-bit. */
export const MAX_MARKER_BYTES = 1536 * MIB;
/** Any other part that is kept as text or parsed whole, such as a string table. V8's strings end at 512 MiB. */
export const MAX_PART_BYTES = 500 * MIB;
/** In a part that is parsed whole. JSON.parse ends the process if V8 can't hold the result. */
export const MAX_PARSED = { values: 16_000_000, structures: 2_000_000 };
/** `meta`, `libs` and the other parts that are small in any real profile: each, and all of one file. */
export const MAX_SMALL = { bytes: 128 * MIB, values: 1_000_000, allValues: 16_000_000 };
/** Each different key is remembered. */
export const MAX_KEYS = { count: 100_000, length: 16 * MIB };
/** Of a library's name or path, in characters. */
export const MAX_LIBRARY_TEXT = 8192;
/** Of one table, or one column. */
export const MAX_CELLS = 64_000_000;
/** Threads, processes and counters together. */
export const MAX_TRACKS = 100_000;
export const MAX_UNPACKED_BYTES = 32 * 1024 * MIB;
/** Real profiles compress 10 to 30 times. The ratio is judged only past the first GiB. */
export const MAX_GZIP_RATIO = 400;
export const GZIP_RATIO_FROM_BYTES = 1024 * MIB;

export const TOO_DENSE = `it unpacks to more than the limit of ${MAX_GZIP_RATIO} times its size`;

/** For the bytes of a gzip file that have been read so far, and what they gave. */
export const isTooDense = (packed: number, unpacked: number): boolean =>
  unpacked > GZIP_RATIO_FROM_BYTES && unpacked > packed * MAX_GZIP_RATIO;

export const overBytes = (what: string, limit: number): string =>
  `${what} is larger than the limit of ${limit / MIB} MiB`;

export const overCount = (what: string, limit: number, things: string): string =>
  `${what} has more than the limit of ${limit.toLocaleString('en')} ${things}`;

// All are far above real use. They turn a hostile or broken file into a quick refusal.
export const MIB = 2 ** 20;

export const MAX_DEPTH = 512;
export const MAX_TOKEN_BYTES = 128 * MIB;
/** For the parts that are kept as text, such as the markers of one thread. Places in them are 32-bit. */
export const MAX_CAPTURED_BYTES = 1536 * MIB;
/** For the parts that are parsed whole, such as one string table. V8's strings end at 512 MiB. */
export const MAX_PARSED_BYTES = 500 * MIB;
export const MAX_UNPACKED_BYTES = 32 * 1024 * MIB;
/** Real profiles compress 10 to 30 times. The ratio is judged only past the first GiB. */
const MAX_GZIP_RATIO = 400;
const GZIP_RATIO_FROM_BYTES = 1024 * MIB;

export const TOO_DENSE = `it unpacks to more than the limit of ${MAX_GZIP_RATIO} times its size`;

/** For the bytes of a gzip file that have been read so far, and what they gave. */
export const isTooDense = (packed: number, unpacked: number): boolean =>
  unpacked > GZIP_RATIO_FROM_BYTES && unpacked > packed * MAX_GZIP_RATIO;

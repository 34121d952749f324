import { promisify } from 'node:util';
import { constants, crc32, deflateRaw, deflateRawSync, type ZlibOptions } from 'node:zlib';

const deflate = promisify(deflateRaw);
const { Z_DEFAULT_CHUNK, Z_SYNC_FLUSH } = constants;

/** Level 6 takes three times as long, for a tenth less. */
const LEVEL = 1;

/** No name, no time, and "unknown" as the system: the same profile gives the same bytes. */
export const GZIP_HEADER = Uint8Array.of(0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff);
const EMPTY_LAST_BLOCK = Uint8Array.of(3, 0);
const MAX_STORED_BYTES = 0xffff;
const POLYNOMIAL = 0xedb88320;
const X_TO_THE_8 = 0x00800000;

/**
 * Compresses each chunk on its own, on Node's thread pool. Each ends on a byte boundary, so between the header
 * and the trailer they are one ordinary gzip stream.
 */
export class Gzip {
  private checksum = 0;
  private size = 0;

  compress(chunk: Uint8Array): Promise<Uint8Array> {
    return deflate(chunk, this.add(chunk));
  }

  /** On this thread. The result is a copy, since zlib's own has all of its room. */
  compressNow(chunk: Uint8Array): Uint8Array {
    return Buffer.from(deflateRawSync(chunk, this.add(chunk)));
  }

  private add(chunk: Uint8Array): ZlibOptions {
    this.checksum = crc32(chunk, this.checksum);
    this.size += chunk.length;
    // With room for the whole result, zlib need not wait for this thread to fetch a part of it.
    const chunkSize = Math.max(chunk.length >> 1, Z_DEFAULT_CHUNK);
    // Without `flush`, the result would come in two steps, and be copied to join them.
    return { level: LEVEL, flush: Z_SYNC_FLUSH, finishFlush: Z_SYNC_FLUSH, chunkSize };
  }

  /** `head` is what was `stored` before the chunks. */
  trailer(head: Uint8Array = new Uint8Array()): Uint8Array {
    const sums = Buffer.alloc(8);
    sums.writeUInt32LE((shifted(crc32(head), this.size) ^ this.checksum) >>> 0, 0);
    sums.writeUInt32LE((head.length + this.size) % 2 ** 32, 4);
    return Buffer.concat([EMPTY_LAST_BLOCK, sums]);
  }
}

/** Blocks without compression. Their size follows from the length alone, so they can be filled in later. */
export function stored(bytes: Uint8Array): Buffer {
  const blocks: Uint8Array[] = [];
  for (let at = 0; at < bytes.length; at += MAX_STORED_BYTES) {
    const block = bytes.subarray(at, at + MAX_STORED_BYTES);
    const { length } = block;
    blocks.push(Uint8Array.of(0, length, length >> 8, ~length, ~length >> 8), block);
  }
  return Buffer.concat(blocks);
}

/** What a checksum adds to that of `count` further bytes: itself times x^(8 count), modulo CRC-32's polynomial. */
function shifted(checksum: number, count: number): number {
  for (let power = X_TO_THE_8; count > 0; count = Math.floor(count / 2), power = multiply(power, power)) {
    if (count % 2 === 1) checksum = multiply(checksum, power);
  }
  return checksum;
}

/** The highest bit stands for x^0. */
function multiply(a: number, b: number): number {
  let product = 0;
  for (; a !== 0; a <<= 1, b = (b >>> 1) ^ (b & 1 ? POLYNOMIAL : 0)) if (a >>> 31) product ^= b;
  return product;
}

import { promisify } from 'node:util';
import { constants, crc32, deflateRaw } from 'node:zlib';

const deflate = promisify(deflateRaw);
const { Z_DEFAULT_CHUNK, Z_SYNC_FLUSH } = constants;

/** Level 6 takes three times as long, for a tenth less. */
const LEVEL = 1;

/** No name, no time, and "unknown" as the system: the same profile gives the same bytes. */
export const GZIP_HEADER = Uint8Array.of(0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff);
const EMPTY_LAST_BLOCK = Uint8Array.of(3, 0);

/**
 * Compresses each chunk on its own, on Node's thread pool. Each ends on a byte boundary, so between the header
 * and the trailer they are one ordinary gzip stream.
 */
export class Gzip {
  private checksum = 0;
  private size = 0;

  compress(chunk: Uint8Array): Promise<Uint8Array> {
    this.checksum = crc32(chunk, this.checksum);
    this.size += chunk.length;
    // With room for the whole result, zlib need not wait for this thread to fetch a part of it.
    const chunkSize = Math.max(chunk.length >> 1, Z_DEFAULT_CHUNK);
    // Without `flush`, the result would come in two steps, and be copied to join them.
    return deflate(chunk, { level: LEVEL, flush: Z_SYNC_FLUSH, finishFlush: Z_SYNC_FLUSH, chunkSize });
  }

  trailer(): Uint8Array {
    const sums = Buffer.alloc(8);
    sums.writeUInt32LE(this.checksum, 0);
    sums.writeUInt32LE(this.size % 2 ** 32, 4);
    return Buffer.concat([EMPTY_LAST_BLOCK, sums]);
  }
}

import { promisify } from 'node:util';
import { constants, crc32, deflateRaw } from 'node:zlib';

const deflate = promisify(deflateRaw);

/** Level 6 takes three times as long, for a tenth less. */
const LEVEL = 1;
const CHUNKS_IN_FLIGHT = 4;

/** No name, no time, and "unknown" as the system: the same profile gives the same bytes. */
const HEADER = Uint8Array.of(0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff);
const EMPTY_LAST_BLOCK = Uint8Array.of(3, 0);

/**
 * Compresses each chunk on its own, on Node's thread pool, while the next are being made.
 * Each ends on a byte boundary, so together they are one ordinary gzip stream.
 */
export async function* gzipped(chunks: Iterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const inFlight: Promise<Uint8Array>[] = [];
  let checksum = 0;
  let size = 0;
  yield HEADER;
  for (const chunk of chunks) {
    // With room for the whole result, zlib need not wait for this thread to fetch a part of it.
    const chunkSize = Math.max(chunk.length >> 1, constants.Z_DEFAULT_CHUNK);
    inFlight.push(deflate(chunk, { level: LEVEL, finishFlush: constants.Z_SYNC_FLUSH, chunkSize }));
    checksum = crc32(chunk, checksum);
    size += chunk.length;
    if (inFlight.length >= CHUNKS_IN_FLIGHT) yield await inFlight.shift()!;
  }
  for (const part of inFlight) yield await part;
  const trailer = Buffer.alloc(8);
  trailer.writeUInt32LE(checksum, 0);
  trailer.writeUInt32LE(size % 2 ** 32, 4);
  yield Buffer.concat([EMPTY_LAST_BLOCK, trailer]);
}

import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { constants, createGunzip, gzipSync } from 'node:zlib';
import { isGzip } from './file-bytes';
import { ZEROS } from './window';

/** A gzip member that holds the zeros, so that they land behind the text without a copy of it. */
const PACKED_ZEROS = gzipSync(Buffer.alloc(ZEROS));

/**
 * A file's content with a window's zeros after it, read and unpacked on Node's thread pool.
 * Undefined if it is larger than `maxBytes`, or odd in any way: streaming copes with that, or says what is wrong.
 */
export async function loadWholeText(file: string, maxBytes: number): Promise<Buffer | undefined> {
  const { size } = statSync(file);
  if (size > maxBytes) return undefined;
  const bytes = Buffer.alloc(size + PACKED_ZEROS.length);
  const fd = openSync(file, 'r');
  try {
    if (readSync(fd, bytes) !== size) return undefined;
  } finally {
    closeSync(fd);
  }
  if (size < 4 || !isGzip(bytes)) return bytes.subarray(0, size + ZEROS);
  const claimedSize = bytes.readUInt32LE(size - 4);
  bytes.set(PACKED_ZEROS, size);
  return claimedSize > maxBytes ? undefined : gunzipExactly(bytes, claimedSize + ZEROS);
}

/** One step on the thread pool, which needs nothing of this thread meanwhile. */
function gunzipExactly(packed: Buffer, length: number): Promise<Buffer | undefined> {
  return new Promise((resolve) => {
    // With a byte to spare, the first chunk has this length only if it is the whole content.
    const chunkSize = Math.max(length + 1, constants.Z_MIN_CHUNK);
    const gunzip = createGunzip({ chunkSize, flush: constants.Z_FINISH });
    const settle = (chunk?: Buffer): void => {
      resolve(chunk?.length === length && gunzip.bytesWritten === packed.length ? chunk : undefined);
      gunzip.destroy();
    };
    gunzip
      .on('data', settle)
      .on('end', settle)
      .on('error', () => settle());
    gunzip.end(packed);
  });
}

import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { constants, gunzipSync } from 'node:zlib';
import { Gunzip } from 'minizlib';
import { LimitError, messageOf, ProfileError } from '../errors';
import {
  GZIP_RATIO_FROM_BYTES,
  isTooDense,
  MAX_GZIP_RATIO,
  MAX_UNPACKED_BYTES,
  MIB,
  TOO_DENSE,
} from '../limits';
import { isGzip } from './is-gzip';

/** A file that has been too dense for so long will probably pass the limit. */
const SUSPECT_BYTES = 32 * MIB;

/** Gives the next chunk, which is valid until the next call, or undefined at the end. */
export type NextChunk = () => Uint8Array | undefined;

/** Lends `use` the content of a file, which is unpacked on the way if it starts as gzip does. */
export function withFileBytes<Result>(file: string, use: (next: NextChunk) => Result): Result {
  const fd = openSync(file, 'r');
  try {
    const magic = Buffer.alloc(2);
    readSync(fd, magic, 0, 2, 0);
    return use(isGzip(magic) ? gunzipped(fd) : chunksOf(fd, 256 * 1024));
  } finally {
    closeSync(fd);
  }
}

export function allOf(nextChunk: NextChunk): Buffer {
  const chunks: Uint8Array[] = [];
  for (let chunk; (chunk = nextChunk());) chunks.push(Buffer.from(chunk));
  return Buffer.concat(chunks);
}

/** Enough to see past a gzip header with a long name. */
export function readHead(file: string): Buffer {
  const head = Buffer.alloc(1024);
  const fd = openSync(file, 'r');
  try {
    return head.subarray(0, readSync(fd, head));
  } finally {
    closeSync(fd);
  }
}

/** What the start of a file holds. Of a damaged gzip file, that is a part from before the damage. */
export function unpackHead(head: Buffer): Buffer {
  if (!isGzip(head)) return head;
  try {
    return gunzipSync(head, { finishFlush: constants.Z_SYNC_FLUSH });
  } catch {
    return unpackHead(head.subarray(0, (head.length * 3) >> 2));
  }
}

function chunksOf(fd: number, size: number): NextChunk {
  let position = 0;
  const chunk = Buffer.allocUnsafeSlow(size);
  return () => {
    const length = readSync(fd, chunk, 0, size, position);
    position += length;
    return length > 0 ? chunk.subarray(0, length) : undefined;
  };
}

/** Unpacking alone is many times as fast as reading, so this refuses a bomb before it has cost time or memory. */
function lookAhead(fd: number): void {
  const next = gunzipped(fd, true);
  for (let left = GZIP_RATIO_FROM_BYTES + SUSPECT_BYTES; left > 0;) left -= next()?.length ?? left;
}

function gunzipped(fd: number, hasLookedAhead = false): NextChunk {
  // Small packed chunks bound what one step can unpack, and keep a look at the start cheap.
  const nextPacked = chunksOf(fd, 32 * 1024);
  // Unlike node:zlib's streams, minizlib works synchronously, which a pull parser needs.
  const gunzip = new Gunzip({ chunkSize: MIB } as ConstructorParameters<typeof Gunzip>[0]);
  const ready: Uint8Array[] = [];
  let packedBytes = 0;
  let unpackedBytes = 0;
  let ended = false;
  let failure: unknown;
  gunzip.on('error', (error) => (failure ??= error));
  gunzip.on('data', (chunk) => {
    unpackedBytes += chunk.length;
    if (chunk.length > 0) ready.push(chunk);
  });

  return () => {
    while (ready.length === 0 && !ended) {
      const packed = nextPacked();
      packedBytes += packed?.length ?? 0;
      if (packed) gunzip.write(packed as Buffer);
      else gunzip.end();
      ended = !packed;
      if (failure) {
        throw new ProfileError(
          `its gzip data is cut off or damaged by byte ${packedBytes} (${messageOf(failure)})`,
        );
      }
      checkUnpackedSize(packedBytes, unpackedBytes);
      if (!hasLookedAhead && unpackedBytes > Math.max(SUSPECT_BYTES, packedBytes * MAX_GZIP_RATIO)) {
        hasLookedAhead = true;
        // Deflate gains 1,032 times at most, so a smaller file can't pass the limit.
        if (fstatSync(fd).size * 1032 > GZIP_RATIO_FROM_BYTES) lookAhead(fd);
      }
    }
    return ready.shift();
  };
}

function checkUnpackedSize(packed: number, unpacked: number): void {
  if (unpacked > MAX_UNPACKED_BYTES) {
    throw new LimitError(`it unpacks to more than the limit of ${MAX_UNPACKED_BYTES / MIB / 1024} GiB`);
  }
  if (isTooDense(packed, unpacked)) throw new LimitError(TOO_DENSE);
}

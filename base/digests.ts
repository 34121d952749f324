import { createHash } from 'node:crypto';
import { open } from 'node:fs/promises';
import { crc32 } from 'node:zlib';

const CHUNK_BYTES = 4 * 2 ** 20;

/** The SHA-256 of a file, or of a part of it, in hex. */
export async function digestFile(file: string, start = 0, length = Infinity): Promise<string> {
  const hash = createHash('sha256');
  await eachChunk(file, start, length, (chunk) => hash.update(chunk));
  return hash.digest('hex');
}

/** It shows damage, at a fraction of a digest's cost. */
export async function checksumFile(file: string): Promise<{ size: number; checksum: number }> {
  let checksum = 0;
  const size = await eachChunk(file, 0, Infinity, (chunk) => (checksum = crc32(chunk, checksum)));
  return { size, checksum };
}

/** One buffer serves throughout: a stream's new ones would cost more than the sum itself. */
async function eachChunk(
  file: string,
  start: number,
  length: number,
  use: (chunk: Buffer) => unknown,
): Promise<number> {
  await using handle = await open(file);
  const buffer = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, (await handle.stat()).size));
  for (let done = 0; ;) {
    const { bytesRead } = await handle.read(buffer, 0, Math.min(buffer.length, length - done), start + done);
    if (bytesRead === 0) return done;
    use(buffer.subarray(0, bytesRead));
    done += bytesRead;
  }
}

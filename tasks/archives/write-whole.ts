import { createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { CHUNK_BYTES, MAX_UNPACKED_BYTES, TOO_LARGE } from './limits';

/** Writes all of `content` to `target`, or leaves no file there. */
export async function writeWhole(
  content: AsyncIterable<Buffer>,
  target: string,
  signal?: AbortSignal,
): Promise<void> {
  async function* limited(): AsyncGenerator<Buffer> {
    let size = 0;
    for await (const chunk of content) {
      if ((size += chunk.length) > MAX_UNPACKED_BYTES) throw new Error(TOO_LARGE);
      yield chunk;
    }
  }
  const output = createWriteStream(target, { highWaterMark: 4 * CHUNK_BYTES });
  const closed = new Promise<void>((resolve) => output.once('close', resolve));
  try {
    await pipeline(limited, output, { signal });
  } catch (error) {
    // The file may not even be open yet.
    await closed;
    await rm(target, { force: true });
    throw error;
  }
}

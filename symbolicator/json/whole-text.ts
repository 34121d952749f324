import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { createGunzip } from 'node:zlib';
import { readHead } from '../io/file-bytes';
import { isGzip } from '../io/is-gzip';
import { MIB } from '../limits';
import { type Arena, copyBytes } from '../memory/arena';
import { ZEROS } from './window';

/**
 * Puts a file's content into the arena, and gives it with a window's zeros after it. Undefined if it doesn't fit,
 * or is odd in any way: streaming copes with that, or says what is wrong.
 */
export async function loadWholeText(file: string, arena: Arena): Promise<Buffer | undefined> {
  const { size } = statSync(file);
  const space = arena.textSpace(size + ZEROS);
  if (!space) return undefined;
  if (size < 4 || !isGzip(readHead(file)))
    return readInto(space, file) === size ? space.fill(0, size) : undefined;
  const packed = readFileSync(file);
  const length = packed.readUInt32LE(packed.length - 4);
  const text = arena.textSpace(length + ZEROS);
  return text && (await gunzipInto(text.subarray(0, length), packed)) ? text.fill(0, length) : undefined;
}

function readInto(space: Buffer, file: string): number {
  const fd = openSync(file, 'r');
  try {
    return readSync(fd, space);
  } finally {
    closeSync(fd);
  }
}

/** Whether all of `packed` fills `text` exactly. Keeping zlib's own buffer would spare the copy, but cost full collections. */
async function gunzipInto(text: Buffer, packed: Buffer): Promise<boolean> {
  const gunzip = createGunzip({ chunkSize: MIB }).end(packed);
  let length = 0;
  try {
    for await (const chunk of gunzip as AsyncIterable<Buffer>) {
      if (length + chunk.length > text.length) return false;
      copyBytes(chunk, text, length);
      length += chunk.length;
    }
  } catch {
    return false;
  }
  return length === text.length && gunzip.bytesWritten === packed.length;
}

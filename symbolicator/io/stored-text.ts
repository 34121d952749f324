import { readSync } from 'node:fs';
import { WriteError } from '../errors';

const MAX_BYTES_PER_CALL = 2 ** 30;

/** A text that lies in a temporary file. It is plain data, so it can be spooled itself. */
export interface StoredText {
  fd: number;
  position: number;
  length: number;
}

/** Adds bytes at the end of a temporary file, and gives their place. */
export type Put = (bytes: Uint8Array) => Pick<StoredText, 'fd' | 'position'>;

/** Nothing else may have been put since `text`. */
export function extended(text: StoredText | undefined, bytes: Uint8Array, put: Put): StoredText {
  const place = put(bytes);
  return text ? { ...text, length: text.length + bytes.length } : { ...place, length: bytes.length };
}

/** Fills `bytes` with the text from `start` on. */
export function readStored(
  { fd, position, length }: StoredText,
  start = 0,
  bytes: Buffer = Buffer.allocUnsafeSlow(length - start),
): Buffer {
  for (let done = 0; done < bytes.length;) {
    const count = readSync(
      fd,
      bytes,
      done,
      Math.min(bytes.length - done, MAX_BYTES_PER_CALL),
      position + start + done,
    );
    if (count === 0) throw new WriteError('a temporary file was cut short');
    done += count;
  }
  return bytes;
}

/** Each is valid until the next. */
export function* chunksOfStored(text: StoredText, size: number): Generator<Buffer> {
  const room = Buffer.allocUnsafeSlow(size);
  for (let start = 0; start < text.length; start += size) {
    yield readStored(text, start, room.subarray(0, text.length - start));
  }
}

import { WriteError } from '../errors';
import { readAt } from './read-at';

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
  if (readAt(fd, bytes, position + start) < bytes.length)
    throw new WriteError('a temporary file was cut short');
  return bytes;
}

/** Each is valid until the next. */
export function* chunksOfStored(text: StoredText, size: number): Generator<Buffer> {
  const room = Buffer.allocUnsafeSlow(size);
  for (let start = 0; start < text.length; start += size) {
    yield readStored(text, start, room.subarray(0, text.length - start));
  }
}

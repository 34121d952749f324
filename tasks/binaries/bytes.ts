import { fstatSync, statSync } from 'node:fs';
import { openFile, readAt } from '../../base';

/** Thrown by a reader when the file contradicts itself. The message is the cause alone. */
export class CorruptFileError extends Error {}

/** No header or table that the readers need is larger, so a size beyond this is corrupt. */
const MAX_READ = 64 * 2 ** 20;

/** A file, or the start of one, that refuses to be read beyond its end. */
export class Bytes {
  constructor(
    readonly size: number,
    private readonly fetch: (offset: number, length: number) => Buffer,
  ) {}

  static of(buffer: Buffer): Bytes {
    return new Bytes(buffer.length, (offset, length) => buffer.subarray(offset, offset + length));
  }

  require(offset: number, length: number): void {
    if (offset + length > this.size) throw new CorruptFileError('it is cut off');
  }

  read(offset: number, length: number): Buffer {
    this.require(offset, length);
    if (length > MAX_READ) throw new CorruptFileError('its headers are damaged');
    return this.fetch(offset, length);
  }

  /** Up to `length` bytes from the start. */
  head(length: number): Buffer {
    return this.read(0, Math.min(length, this.size));
  }

  slice(start: number, size: number): Bytes {
    this.require(start, size);
    return new Bytes(size, (offset, length) => this.fetch(start + offset, length));
  }
}

/** The text from `start` up to the first zero byte. */
export function cString(buffer: Buffer, start = 0): string {
  const end = buffer.indexOf(0, start);
  return buffer.toString('utf8', start, end < 0 ? undefined : end);
}

export function withBytes<T>(file: string, use: (bytes: Bytes) => T): T {
  // Opening a pipe or a device could block for ever.
  if (!statSync(file).isFile()) return use(Bytes.of(Buffer.alloc(0)));
  using input = openFile(file);
  return use(new Bytes(fstatSync(input.fd).size, (offset, length) => readAt(input.fd, offset, length)));
}

import { LimitError, ProfileError } from '../errors';
import type { NextChunk } from '../io/file-bytes';
import { extended, type Put, readStored, type StoredText } from '../io/stored-text';
import { MAX_TOKEN_BYTES, MIB, overBytes } from '../limits';
import { Byte, viewOf } from './bytes';

/** The tokenizer reads several bytes at once. */
export const ZEROS = 8;
/** A longer capture takes the window's memory with it, and is not copied. */
const LONGEST_COPY = 4 * MIB;

/** What a capture is, for an error, and the most bytes that it may have. */
export type Bound = [what: string, bytes: number];

/** Where the start of a capture goes once that is longer than `after` bytes. */
export interface Overflow {
  put: Put;
  after: number;
}

/**
 * The part of a JSON text that is in memory.
 *
 *   bytes:  [ passed | captured ... | unfinished token ] 0 0 0 0 0 0 0 0
 *           ^base    ^captureStart                     ^end
 */
export class Window {
  bytes: Buffer;
  view: DataView;
  end: number;
  /** The offset of `bytes[0]` in the whole text. */
  base = 0;
  /** Whether the window reaches to the end of the text. */
  isLast: boolean;
  /** Negative once the capture has overflowed. */
  captureStart = 0;
  /** Absent outside a capture. */
  private bound: Bound | undefined;
  private overflowed: StoredText | undefined;
  /** The line that `base` is in, and that line's offset. */
  private line = 1;
  private lineOffset = 0;
  /** Whether a capture has taken a part of `bytes`. */
  private isTaken = false;

  /** Absent if the window holds the whole text from the start. */
  private readonly nextChunk: NextChunk | undefined;

  /** A whole text comes with the zeros after it. */
  constructor(
    text: NextChunk | Buffer,
    private readonly overflow?: Overflow,
  ) {
    this.nextChunk = typeof text === 'function' ? text : undefined;
    this.bytes = typeof text === 'function' ? Buffer.alloc(ZEROS) : text;
    this.view = viewOf(this.bytes);
    this.end = this.bytes.length - ZEROS;
    this.isLast = !this.nextChunk;
  }

  /** Reads on, and keeps what lies from `pos`. Gives the new place of `pos`. */
  advance(pos: number): number {
    const unfinished = this.end - pos;
    if (unfinished > MAX_TOKEN_BYTES)
      this.fail(`a value is longer than the limit of ${MAX_TOKEN_BYTES / MIB} MiB`, pos, LimitError);
    const passed = this.bound ? this.keepCaptured(pos, this.bound) : pos;
    this.drop(passed);
    // A token is scanned again after each call, so its room doubles: a long one then costs linear time.
    const enough = pos - passed + Math.min(unfinished * 2, MAX_TOKEN_BYTES);
    while (this.end <= enough && !this.isLast) this.append(this.nextChunk!());
    this.bytes.fill(0, this.end, this.end + ZEROS);
    return pos - passed;
  }

  /** Keeps all from `pos` on, until `endCapture`. Captures don't nest. */
  beginCapture(pos: number, bound: Bound): void {
    this.captureStart = pos;
    this.bound = bound;
  }

  get isCapturing(): boolean {
    return this.bound !== undefined;
  }

  /** During a capture: a part of its text so far. */
  copyCaptured(start: number, end: number): Buffer {
    const text = Buffer.allocUnsafe(end - start);
    const stored = Math.max(0, (this.overflowed?.length ?? 0) - start);
    if (stored > 0) readStored(this.overflowed!, start, text.subarray(0, stored));
    this.bytes.copy(text, stored, this.captureStart + start + stored, this.captureStart + end);
    return text;
  }

  endCapture(pos: number): Buffer | StoredText {
    const { overflowed } = this;
    const text = this.bytes.subarray(Math.max(this.captureStart, 0), pos);
    this.bound = this.overflowed = undefined;
    if (overflowed) return extended(overflowed, text, this.overflow!.put);
    if (this.nextChunk && text.length <= LONGEST_COPY) return Buffer.from(text);
    this.isTaken = true;
    return text;
  }

  /** Throws an error that names the place of `pos`. */
  fail(cause: string, pos: number, Kind = ProfileError): never {
    const offset = this.base + pos;
    this.countLines(pos);
    throw new Kind(`${cause} at line ${this.line}, column ${offset - this.lineOffset + 1} (byte ${offset})`);
  }

  /** Gives the place from which the capture still needs the window. */
  private keepCaptured(pos: number, [what, limit]: Bound): number {
    const [start, length] = [Math.max(this.captureStart, 0), pos - this.captureStart];
    if (length > limit) this.fail(overBytes(what, limit), pos, LimitError);
    if (!this.overflow || length <= this.overflow.after) return start;
    this.overflowed = extended(this.overflowed, this.bytes.subarray(start, pos), this.overflow.put);
    return pos;
  }

  private drop(count: number): void {
    if (count === 0) return;
    this.countLines(count);
    if (this.isTaken) this.moveTo(Buffer.allocUnsafe(this.end - count + ZEROS), count);
    else this.bytes.copyWithin(0, count, this.end);
    this.base += count;
    this.end -= count;
    if (this.bound) this.captureStart -= count;
  }

  private countLines(end: number): void {
    const text = this.bytes.subarray(0, end);
    for (let at = text.indexOf(Byte.LineFeed); at >= 0; at = text.indexOf(Byte.LineFeed, at + 1)) {
      this.line++;
      this.lineOffset = this.base + at + 1;
    }
  }

  private append(chunk: Uint8Array | undefined): void {
    this.isLast = !chunk;
    if (!chunk) return;
    const end = this.end + chunk.length;
    if (end + ZEROS > this.bytes.length) this.moveTo(Buffer.allocUnsafe(end * 2 + ZEROS), 0);
    this.bytes.set(chunk, this.end);
    this.end = end;
  }

  private moveTo(bytes: Buffer, from: number): void {
    this.bytes.copy(bytes, 0, from, this.end);
    this.bytes = bytes;
    this.view = viewOf(bytes);
    this.isTaken = false;
  }
}

import { MAX_TOKEN_BYTES, MIB } from '../limits';
import { ProfileError } from '../profile-error';
import { Byte } from './bytes';
import type { NextChunk } from './file-bytes';

/**
 * The part of a JSON text that is in memory. A zero byte follows it, so a scanning loop needs no bounds check:
 * it stops there as at any stray byte, and only then asks whether it is at `end`.
 *
 *   buffer:  [ consumed | current token ...  ] 0
 *                       ^pos                 ^end
 */
export class Window {
  protected buffer = Buffer.alloc(1);
  protected pos = 0;
  protected end = 0;
  /** The offset of `buffer[0]` in the whole text. */
  private base = 0;
  private line = 1;
  private lineOffset = 0;
  private captured: Uint8Array[] | undefined;
  private captureFrom = 0;

  constructor(private readonly nextChunk: NextChunk) {}

  /** The count of bytes consumed. */
  get offset(): number {
    return this.base + this.pos;
  }

  /** Skips white space, and gives the next byte without consuming it. */
  peek(): number {
    const byte = this.buffer[this.pos];
    return byte > Byte.Space ? byte : this.peekPastSpace();
  }

  /** Runs `consume` and gives the text that it consumed. Captures don't nest. */
  capture(consume: () => void): Uint8Array {
    this.peek();
    const parts: Uint8Array[] = (this.captured = []);
    this.captureFrom = this.pos;
    consume();
    this.captured = undefined;
    parts.push(this.buffer.subarray(this.captureFrom, this.pos));
    return Buffer.concat(parts);
  }

  /** Throws an error that names the current place. */
  fail(cause: string): never {
    const column = this.offset - this.lineOffset + 1;
    throw new ProfileError(`${cause} at line ${this.line}, column ${column} (byte ${this.offset})`);
  }

  protected failExpecting(what: string): never {
    if (this.pos >= this.end) this.fail('the JSON is cut off');
    const byte = this.buffer[this.pos];
    const printable = byte > Byte.Space && byte < 0x7f;
    const found = printable ? `'${String.fromCharCode(byte)}'` : `byte 0x${byte.toString(16)}`;
    this.fail(`expected ${what} but found ${found}`);
  }

  /** Drops what lies before `pos`, and reads on. False at the end of the text. */
  protected more(): boolean {
    const kept = this.end - this.pos;
    if (kept > MAX_TOKEN_BYTES) this.fail(`a value is longer than the limit of ${MAX_TOKEN_BYTES / MIB} MiB`);
    this.captured?.push(Buffer.from(this.buffer.subarray(this.captureFrom, this.pos)));
    this.buffer.copyWithin(0, this.pos, this.end);
    this.base += this.pos;
    this.pos = this.captureFrom = 0;
    this.end = kept;
    // A token is scanned again after each call, so the window doubles: a long one then costs linear time.
    do {
      const chunk = this.nextChunk();
      if (!chunk) break;
      this.append(chunk);
    } while (this.end <= Math.min(kept * 2, MAX_TOKEN_BYTES));
    this.buffer[this.end] = 0;
    return this.end > kept;
  }

  private append(chunk: Uint8Array): void {
    const end = this.end + chunk.length;
    if (end >= this.buffer.length) {
      const larger = Buffer.allocUnsafe(end + (end >> 1) + 1);
      this.buffer.copy(larger, 0, 0, this.end);
      this.buffer = larger;
    }
    this.buffer.set(chunk, this.end);
    this.end = end;
  }

  private peekPastSpace(): number {
    for (;;) {
      const byte = this.buffer[this.pos];
      if (byte === Byte.Space || byte === Byte.Tab || byte === Byte.Return) {
        this.pos++;
      } else if (byte === Byte.LineFeed) {
        this.line++;
        this.lineOffset = this.base + ++this.pos;
      } else if (this.pos < this.end) {
        return byte;
      } else if (!this.more()) {
        return Byte.End;
      }
    }
  }
}

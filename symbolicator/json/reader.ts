import { MAX_DEPTH, MAX_PARSED_BYTES, MIB } from '../limits';
import { ProfileError } from '../profile-error';
import { Byte, startsNumber } from './bytes';
import { Tokenizer } from './tokenizer';

/**
 * A pull parser: the caller walks the document, and builds only what it needs.
 *
 *   for (let key = reader.firstKey(); key !== undefined; key = reader.nextKey()) ...one value...
 *   for (let more = reader.firstItem(); more; more = reader.nextItem()) ...one value...
 */
export class JsonReader extends Tokenizer {
  /** Where the latest key began. */
  keyOffset = 0;
  private depth = 0;

  static of(text: Uint8Array): JsonReader {
    const chunks = [text];
    return new JsonReader(() => chunks.pop());
  }

  /** Passes a byte order mark. */
  begin(): void {
    while (this.end < 3 && this.more());
    const head = this.buffer.toString('hex', 0, Math.min(3, this.end));
    if (head === 'efbbbf') this.pos = 3;
    if (/^(fffe|feff)/.test(head)) throw new ProfileError('it is encoded as UTF-16, and a profile is UTF-8');
    if (this.peek() === Byte.End) throw new ProfileError('the file is empty (no JSON at byte 0)');
  }

  finish(): void {
    if (this.peek() !== Byte.End) this.failExpecting('the end of the file');
  }

  firstKey(): string | undefined {
    return this.open(Byte.OpenObject, Byte.CloseObject) ? this.readKey() : undefined;
  }

  nextKey(): string | undefined {
    return this.goOn(Byte.CloseObject) ? this.readKey() : undefined;
  }

  firstItem(): boolean {
    return this.open(Byte.OpenArray, Byte.CloseArray);
  }

  nextItem(): boolean {
    return this.goOn(Byte.CloseArray);
  }

  /** Whether the next value is an array or an object. */
  atContainer(): boolean {
    const byte = this.peek();
    return byte === Byte.OpenArray || byte === Byte.OpenObject;
  }

  /** Checks the next value, and builds nothing. */
  skipValue(): void {
    const byte = this.peek();
    if (byte === Byte.Quote) {
      this.skipString();
    } else if (startsNumber(byte)) {
      this.readNumber();
    } else if (byte === Byte.OpenArray) {
      for (let more = this.firstItem(); more; more = this.nextItem()) this.skipValue();
    } else if (byte === Byte.OpenObject) {
      for (let more = this.open(byte, Byte.CloseObject); more; more = this.goOn(Byte.CloseObject)) {
        this.skipString();
        this.skipColon();
        this.skipValue();
      }
    } else {
      this.readLiteral();
    }
  }

  /** The next value as JSON text. */
  readRaw(): Uint8Array {
    return this.capture(() => this.skipValue());
  }

  /** The next value as JSON.parse gives it. For small parts. */
  readValue(): unknown {
    return parseRaw(this.readRaw());
  }

  private readKey(): string {
    this.peek();
    this.keyOffset = this.offset;
    const key = this.readWord();
    this.skipColon();
    return key;
  }

  private skipColon(): void {
    if (this.peek() !== Byte.Colon) this.failExpecting("':'");
    this.pos++;
  }

  /** Enters an array or object. False if it is empty, and so already left. */
  private open(opener: Byte, closer: Byte): boolean {
    if (this.peek() !== opener) this.failExpecting(opener === Byte.OpenArray ? 'an array' : 'an object');
    this.pos++;
    if (this.peek() === closer) {
      this.pos++;
      return false;
    }
    if (++this.depth > MAX_DEPTH) this.fail(`the JSON is nested deeper than the limit of ${MAX_DEPTH}`);
    return true;
  }

  private goOn(closer: Byte): boolean {
    const byte = this.peek();
    if (byte !== Byte.Comma) {
      if (byte !== closer) this.failExpecting(`',' or '${String.fromCharCode(closer)}'`);
      this.depth--;
    }
    this.pos++;
    return byte === Byte.Comma;
  }
}

export function parseRaw(text: Uint8Array): unknown {
  if (text.length > MAX_PARSED_BYTES) {
    throw new ProfileError(`one of its tables is larger than the limit of ${MAX_PARSED_BYTES / MIB} MiB`);
  }
  return JSON.parse(Buffer.from(text.buffer, text.byteOffset, text.length).toString());
}

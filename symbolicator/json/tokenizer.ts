import { Byte } from './bytes';
import { Window } from './window';

const POWERS_OF_TEN = Float64Array.from({ length: 16 }, (_, exponent) => Number(`1e${exponent}`));
const ESCAPE = /^\\(["\\/bfnrt]|u[0-9a-fA-F]{4})/;

/** 1 for each byte that a string's scan can pass without thought. */
const PLAIN = new Uint8Array(256).fill(1, Byte.Space);
PLAIN[Byte.Quote] = PLAIN[Byte.Backslash] = 0;

/** Keys and marker types repeat millions of times. Finding one here costs far less than decoding it. */
const recentWords = new Array<string>(4096).fill('');

/** Reads JSON's strings, numbers and literals. It accepts exactly what JSON.parse does. */
export class Tokenizer extends Window {
  private stringHasEscapes = false;

  /** For short strings that recur. Any other string is read correctly too. */
  readWord(): string {
    const start = this.skipString();
    const { buffer } = this;
    const length = this.pos - start - 2;
    if (this.stringHasEscapes) return JSON.parse(buffer.toString('utf8', start, this.pos)) as string;
    const first = start + 1;
    const mixed = buffer[first] * 31 + buffer[first + (length >> 1)] * 577 + buffer[start + length] * 7919;
    const slot = (mixed + length * 131) & 4095;
    const recent = recentWords[slot];
    if (recent.length === length) {
      let i = 0;
      while (i < length && recent.charCodeAt(i) === buffer[first + i]) i++;
      if (i === length) return recent;
    }
    const word = buffer.toString('utf8', first, first + length);
    // Only ASCII can be compared byte by byte.
    if (length < 64 && word.length === length) recentWords[slot] = word;
    return word;
  }

  /** Gives the position of the opening quote in the buffer. */
  protected skipString(): number {
    if (this.peek() !== Byte.Quote) this.failExpecting('a string');
    const { buffer, pos: start } = this;
    let pos = start + 1;
    while (PLAIN[buffer[pos]] === 1) pos++;
    if (buffer[pos] !== Byte.Quote) return this.skipAwkwardString();
    this.pos = pos + 1;
    this.stringHasEscapes = false;
    return start;
  }

  /** One that has escapes or a fault, or reaches past the window. */
  private skipAwkwardString(): number {
    this.stringHasEscapes = true;
    for (let pos = this.pos + 1; ;) {
      const { buffer, pos: start } = this;
      while (PLAIN[buffer[pos]] === 1) pos++;
      if (buffer[pos] === Byte.Quote) {
        this.pos = pos + 1;
        return start;
      }
      const escapeLength = this.escapeLengthAt(pos);
      if (escapeLength > 0) {
        pos += escapeLength;
        continue;
      }
      const mayGoOn = pos === this.end || (buffer[pos] === Byte.Backslash && pos + 6 > this.end);
      const more = mayGoOn && this.more();
      pos += this.pos - start;
      if (!more) {
        this.pos = mayGoOn ? this.end : pos;
        this.failExpecting('a character or a valid escape');
      }
    }
  }

  private escapeLengthAt(pos: number): number {
    if (this.buffer[pos] !== Byte.Backslash) return 0;
    const next = this.buffer[pos + 1];
    if (next === Byte.Quote || next === Byte.Backslash) return 2;
    return ESCAPE.exec(this.buffer.toString('latin1', pos, Math.min(pos + 6, this.end)))?.[0].length ?? 0;
  }

  readNumber(): number {
    const negative = this.peek() === Byte.Minus;
    const { buffer } = this;
    const first = negative ? this.pos + 1 : this.pos;
    let pos = first;
    let byte = buffer[pos];
    let mantissa = 0;
    for (; byte >= Byte.Zero && byte <= Byte.Nine; byte = buffer[++pos]) {
      mantissa = mantissa * 10 + (byte - Byte.Zero);
    }
    const digits = pos - first;
    let decimals = 0;
    let wellFormed = digits === 1 || (digits > 1 && buffer[first] !== Byte.Zero);
    if (byte === Byte.Dot) {
      for (byte = buffer[++pos]; byte >= Byte.Zero && byte <= Byte.Nine; byte = buffer[++pos]) {
        mantissa = mantissa * 10 + (byte - Byte.Zero);
        decimals++;
      }
      wellFormed &&= decimals > 0;
    }
    const plain = byte !== Byte.LowerE && byte !== Byte.UpperE && pos < this.end;
    if (!wellFormed || !plain) return this.readAwkwardNumber();
    const start = this.pos;
    this.pos = pos;
    // Up to 15 digits, both operands are exact, so the quotient is correctly rounded.
    if (digits + decimals > 15) return Number(buffer.toString('latin1', start, pos));
    const value = decimals === 0 ? mantissa : mantissa / POWERS_OF_TEN[decimals];
    return negative ? -value : value;
  }

  /** One that has an exponent or a fault, or reaches past the window. */
  private readAwkwardNumber(): number {
    let length = 0;
    do {
      while (/[-+.eE\d]/.test(String.fromCharCode(this.buffer[this.pos + length]))) length++;
    } while (this.pos + length === this.end && this.more());
    const text = this.buffer.toString('latin1', this.pos, this.pos + length);
    if (!/^-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?$/.test(text)) {
      if (this.pos + length === this.end) this.pos = this.end;
      this.failExpecting('a valid number');
    }
    this.pos += length;
    return Number(text);
  }

  readLiteral(): boolean | null {
    const byte = this.peek();
    const value = byte === Byte.LowerT ? true : byte === Byte.LowerF ? false : null;
    const word = value === null ? 'null' : value ? 'true' : 'false';
    while (this.end - this.pos < word.length && this.more());
    for (let i = 0; i < word.length; i++) {
      if (this.buffer[this.pos] !== word.charCodeAt(i)) this.failExpecting(i === 0 ? 'a JSON value' : word);
      this.pos++;
    }
    return value;
  }
}

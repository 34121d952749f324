// Every byte of a profile passes through `scan`, so it is one loop over local variables, and calls nothing.
// Spread over a method for each token, the same work takes V8 four times as long, and as long again to compile.
import { MAX_DEPTH } from '../limits';
import { Byte, viewOf, Word } from './bytes';
import { Token, Tokens } from './tokens';

/** What the grammar lets come next, as flags. None: the text is complete. */
export const enum Next {
  Value = 1,
  Key = 2,
  Comma = 4,
  Colon = 8,
  Close = 16,
}

const enum Digits {
  Int32 = 9,
  Exact = 15,
}

const POWERS_OF_TEN = Float64Array.of(1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9);

const byByte = (valueOf: (character: string) => number): Uint8Array =>
  new Uint8Array(256).map((_, byte) => valueOf(String.fromCharCode(byte)));
/** By the byte after the backslash. 0 where that begins no escape. */
const ESCAPE_LENGTHS = byByte((letter) => (letter === 'u' ? 6 : '"\\/bfnrt'.includes(letter) ? 2 : 0));
const IS_HEX_DIGIT = byByte((character) => Number(/[0-9a-f]/i.test(character)));

/** Splits JSON into tokens. It accepts exactly what JSON.parse does, and stops before anything else. */
export class Tokenizer {
  /** Where the next scan begins. */
  pos = 0;
  /** The byte that ended the latest scan: `pos`, or one within the token that begins there. */
  stuckAt = 0;
  next: number = Next.Value;
  depth = 0;
  /** By depth: the byte that closes the array or object. */
  readonly closers = new Uint8Array(MAX_DEPTH + 1);

  /**
   * Fills `tokens`, and gives their count. Zeros must follow the text: they stop every loop as a stray byte would,
   * so none needs a bounds check. A number that reaches `openEnd` may go on there, and is not taken.
   */
  scan(bytes: Buffer, view: DataView, openEnd: number, tokens: Tokens): number {
    const { kinds, starts, ends, values } = tokens;
    const { closers } = this;
    let { pos, next, depth } = this;
    let closer = closers[depth];
    let afterComma = closer === Byte.CloseObject ? Next.Key : Next.Value;
    let afterValue = depth > 0 ? Next.Comma | Next.Close : 0;
    let start = pos;
    let count = 0;
    let lastLong = -1;
    while (count < starts.length) {
      let byte = view.getUint8(pos);
      if (byte === Byte.Comma && next & Next.Comma) {
        next = afterComma;
        byte = view.getUint8(++pos);
      } else if (byte === Byte.Colon && next === Next.Colon) {
        next = Next.Value;
        byte = view.getUint8(++pos);
      }
      start = pos;
      let kind: Token;
      let value = 0;

      if (byte === Byte.Quote && next & (Next.Value | Next.Key)) {
        for (pos++; ;) {
          // Sets the high bit of the first of four bytes that is a quote, a backslash or a control character.
          const word = view.getInt32(pos, true);
          const below =
            ((word ^ Word.Quotes) - Word.Ones) |
            ((word ^ Word.Backslashes) - Word.Ones) |
            (word - Word.Spaces);
          const stops = below & ~word & Word.HighBits;
          if (stops === 0) {
            pos += 4;
            continue;
          }
          pos += (31 - Math.clz32(stops & -stops)) >> 3;
          if (view.getUint8(pos) !== Byte.Backslash) break;
          let escape = ESCAPE_LENGTHS[view.getUint8(pos + 1)];
          for (let at = 2; at < escape; at++) escape *= IS_HEX_DIGIT[view.getUint8(pos + at)];
          if (escape === 0) break;
          pos += escape;
          value++;
        }
        if (view.getUint8(pos) !== Byte.Quote) break;
        pos++;
        kind = Token.String;
        next = next & Next.Key ? Next.Colon : afterValue;
      } else if (next & Next.Close && byte === closer) {
        pos++;
        closer = closers[--depth];
        afterComma = closer === Byte.CloseObject ? Next.Key : Next.Value;
        if (depth === 0) afterValue = 0;
        kind = Token.Close;
        next = afterValue;
      } else if (byte <= Byte.Space) {
        while (byte === Byte.Space || byte === Byte.LineFeed || byte === Byte.Return || byte === Byte.Tab)
          byte = view.getUint8(++pos);
        if (pos === start) break;
        continue;
      } else if (!(next & Next.Value)) {
        break;
      } else if (byte <= Byte.Nine) {
        const first = byte === Byte.Minus ? ++pos : pos;
        let digits = 0;
        // The unsigned comparison tests both ends of the range.
        for (; (byte = view.getUint8(pos) - Byte.Zero) >>> 0 < 10; pos++)
          digits = (Math.imul(digits, 10) + byte) | 0;
        if (pos === first || (pos > first + 1 && view.getUint8(first) === Byte.Zero)) break;
        let isShort = pos - first <= Digits.Int32;
        value = digits;
        if (view.getUint8(pos) === Byte.Dot) {
          const fraction = ++pos;
          for (digits = 0; (byte = view.getUint8(pos) - Byte.Zero) >>> 0 < 10; pos++)
            digits = (Math.imul(digits, 10) + byte) | 0;
          if (pos === fraction) break;
          isShort &&= pos - fraction <= Digits.Int32 && pos - first <= Digits.Exact;
          // With few digits, both operands are exact, so the quotient is correctly rounded.
          const scale = POWERS_OF_TEN[isShort ? pos - fraction : 0];
          value = (value * scale + digits) / scale;
        }
        if (first > start) value = -value;
        byte = view.getUint8(pos);
        const hasExponent = byte === Byte.LowerE || byte === Byte.UpperE;
        if (hasExponent) {
          byte = view.getUint8(++pos);
          const exponent = byte === Byte.Plus || byte === Byte.Minus ? ++pos : pos;
          while (view.getUint8(pos) >= Byte.Zero && view.getUint8(pos) <= Byte.Nine) pos++;
          if (pos === exponent) break;
        }
        if (pos === openEnd) break;
        if (hasExponent || !isShort) {
          value = NaN;
          lastLong = count;
        }
        kind = Token.Number;
        next = afterValue;
      } else if (byte === Byte.OpenArray || byte === Byte.OpenObject) {
        if (depth === MAX_DEPTH) break;
        pos++;
        closers[++depth] = closer = byte === Byte.OpenArray ? Byte.CloseArray : Byte.CloseObject;
        afterComma = byte === Byte.OpenArray ? Next.Value : Next.Key;
        afterValue = Next.Comma | Next.Close;
        kind = byte === Byte.OpenArray ? Token.OpenArray : Token.OpenObject;
        next = afterComma | Next.Close;
      } else {
        const word = view.getInt32(pos, true);
        const isFalse = word === Word.Fals && view.getUint8(pos + 4) === Byte.LowerE;
        if (!isFalse && word !== Word.Null && word !== Word.True) break;
        value = isFalse ? 0 : word === Word.True ? 1 : NaN;
        pos += isFalse ? 5 : 4;
        kind = Token.Literal;
        next = afterValue;
      }

      kinds[count] = kind;
      starts[count] = start;
      ends[count] = pos;
      values[count++] = value;
      start = pos;
    }
    kinds[count] = Token.Spent;
    readLongNumbers(bytes, tokens, lastLong);
    this.pos = start;
    this.stuckAt = pos;
    this.next = next;
    this.depth = depth;
    return count;
  }
}

/** `scan` leaves NaN for each, up to the token `last`. */
function readLongNumbers(bytes: Buffer, { kinds, starts, ends, values }: Tokens, last: number): void {
  for (let at = 0; at <= last; at++) {
    if (Number.isNaN(values[at]) && kinds[at] === Token.Number)
      values[at] = longNumber(bytes, starts[at], ends[at]);
  }
}

/** Ids and addresses are common, and need no string. */
function longNumber(bytes: Buffer, start: number, end: number): number {
  let value = 0;
  let pos = start;
  for (; bytes[pos] >= Byte.Zero && bytes[pos] <= Byte.Nine; pos++)
    value = value * 10 + (bytes[pos] - Byte.Zero);
  return pos === end && end - start <= Digits.Exact ? value : Number(bytes.toString('latin1', start, end));
}

// V8 optimises a function for the branches that it has seen taken, and starts over on meeting another.
// So `scan` is shown them all first.
const EVERY_BRANCH = Buffer.from(
  `[${'{"a\\n\\u00e9": [-1.5e+3, 2E4, 0, 12345678901234567.25, true, false, null, {}]},\r\n\t'.repeat(8)}1\0\0\0\0`,
);
new Tokenizer().scan(EVERY_BRANCH, viewOf(EVERY_BRANCH), -1, new Tokens(128));

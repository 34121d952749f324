/** Commas and colons are checked, but are no tokens. A key is a string like any other. */
export const enum Token {
  Number,
  /** null, true or false. */
  Literal,
  String,
  OpenArray,
  OpenObject,
  /** Of an array or an object. */
  Close,
  /** The end of the text. */
  End,
  /** Follows the last token of a batch. */
  Spent,
}

/** A batch of tokens, in columns. It is small enough to stay in the processor's cache. */
export class Tokens {
  readonly kinds: Uint8Array;
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  /** A number's value; NaN, 1 or 0 for null, true or false; the count of a string's escapes. */
  readonly values: Float64Array;

  constructor(capacity: number) {
    this.kinds = new Uint8Array(capacity + 1).fill(Token.Spent);
    this.starts = new Int32Array(capacity);
    this.ends = new Int32Array(capacity);
    this.values = new Float64Array(capacity);
  }
}

import { ProfileError } from '../errors';
import type { NextChunk } from '../io/file-bytes';
import { MAX_PARSED_BYTES, MIB } from '../limits';
import { Interner } from './interner';
import type { NumberList } from './number-list';
import { failWithSyntaxError, failExpecting, LONGEST_UNIT } from './syntax-errors';
import { Tokenizer } from './tokenizer';
import { Token, Tokens } from './tokens';
import { Window } from './window';

const BATCH_TOKENS = 2048;

/** Stands for a string, array or object where a number belongs. No index check lets it pass. */
const NOT_A_NUMBER = Infinity;

/**
 * A pull parser: the caller walks the document, and builds only what it needs.
 *
 *   for (let key = reader.firstKey(); key !== undefined; key = reader.nextKey()) ...one value...
 *   for (let more = reader.firstItem(); more; more = reader.nextItem()) ...one value...
 *
 * A hot loop may instead walk `tokens` itself from `at`, as long as it leaves `at` behind what it took.
 */
export class JsonReader {
  readonly window: Window;
  readonly tokens: Tokens;
  /** The index of the next token. */
  at = 0;
  private readonly tokenizer = new Tokenizer();
  private readonly texts: string[] = [];
  private readonly interner = new Interner((text) => this.texts.push(text) - 1);

  constructor(text: NextChunk | Buffer, batchTokens = BATCH_TOKENS) {
    this.window = new Window(text);
    this.tokens = new Tokens(batchTokens);
  }

  static of(chunks: Uint8Array[]): JsonReader {
    const length = chunks.reduce((sum, chunk) => sum + chunk.length, 0);
    let next = 0;
    return new JsonReader(() => chunks[next++], Math.min(length >> 3, BATCH_TOKENS) + 1);
  }

  /** Passes a byte order mark. */
  begin(): void {
    const { window, tokenizer } = this;
    while (window.end < 3 && !window.isLast) window.advance(0);
    const head = window.bytes.toString('hex', 0, 3);
    if (head === 'efbbbf') tokenizer.pos = 3;
    if (/^(fffe|feff)/.test(head)) throw new ProfileError('it is encoded as UTF-16, and a profile is UTF-8');
    if (this.peek() === Token.End) throw new ProfileError('the file is empty (no JSON at byte 0)');
  }

  /** After the one value, the tokenizer lets nothing pass but the end. */
  finish(): void {
    this.peek();
  }

  /** The kind of the next token. */
  peek(): Token {
    const kind = this.tokens.kinds[this.at];
    return kind === Token.Spent ? this.nextBatch() : kind;
  }

  firstKey(): string | undefined {
    this.open(Token.OpenObject);
    return this.nextKey();
  }

  nextKey(): string | undefined {
    return this.nextItem() ? this.readInterned() : undefined;
  }

  firstItem(): boolean {
    this.open(Token.OpenArray);
    return this.nextItem();
  }

  nextItem(): boolean {
    if (this.peek() !== Token.Close) return true;
    this.at++;
    return false;
  }

  atContainer(): boolean {
    const kind = this.peek();
    return kind === Token.OpenArray || kind === Token.OpenObject;
  }

  /** The string that `peek` has found. For keys and other strings that recur: each is remembered. */
  readInterned(): string {
    return this.texts[this.readId(this.interner)];
  }

  /** The id that `interner` has for the string that `peek` has found. */
  readId(interner: Interner): number {
    const { starts, ends } = this.tokens;
    const at = this.at++;
    return interner.idOf(this.window, starts[at], ends[at] - starts[at]);
  }

  /** Any value, as a table's cell: null becomes NaN, and a boolean 0 or 1. */
  readCell(): number {
    if (this.peek() <= Token.Literal) return this.tokens.values[this.at++];
    this.skipValue();
    return NOT_A_NUMBER;
  }

  /** Adds the items of an array to `cells`. `readObject` may consume those that are objects, and give their cells. */
  readCells(cells: NumberList, readObject?: () => number): void {
    const { kinds, values } = this.tokens;
    this.open(Token.OpenArray);
    for (;;) {
      const room = cells.reserve(kinds.length);
      let { length } = cells;
      let { at } = this;
      while (kinds[at] <= Token.Literal) room[length++] = values[at++];
      cells.length = length;
      this.at = at;
      if (!this.nextItem()) return;
      cells.push(readObject && kinds[this.at] === Token.OpenObject ? readObject() : this.readCell());
    }
  }

  /** Checks the next value, and builds nothing. */
  skipValue(): void {
    const { kinds } = this.tokens;
    let { at } = this;
    for (let depth = 0; ;) {
      const kind = kinds[at++];
      if (kind === Token.Spent) {
        at = 0;
        if (this.nextBatch() === Token.End) break;
        continue;
      }
      if (kind === Token.Close) depth--;
      else if (kind === Token.OpenArray || kind === Token.OpenObject) depth++;
      if (depth === 0) break;
    }
    this.at = at;
  }

  /** Runs `consume`, which takes one value, and gives that value's text. */
  capture(consume: () => void): Buffer {
    this.peek();
    this.window.beginCapture(this.tokens.starts[this.at]);
    consume();
    return this.window.endCapture(this.tokens.ends[this.at - 1]);
  }

  /** During a capture: where in its text the token that `peek` has found begins. */
  captureOffset(): number {
    return this.tokens.starts[this.at] - this.window.captureStart;
  }

  /** During a capture: where in its text the token that was just taken ends. */
  capturedLength(): number {
    return this.tokens.ends[this.at - 1] - this.window.captureStart;
  }

  /** The next value as JSON text. */
  readRaw(): Uint8Array {
    return this.capture(() => this.skipValue());
  }

  /** The next value as JSON.parse gives it. For small parts. */
  readValue(): unknown {
    return parseRaw(this.readRaw());
  }

  /** Throws an error that names the end of the token that was just taken. */
  fail(cause: string): never {
    this.window.fail(cause, this.tokens.ends[this.at - 1]);
  }

  /** Replaces the spent tokens, and gives the kind of the first new one. A fault shows only when its turn comes. */
  nextBatch(): Token {
    const { window, tokenizer, tokens } = this;
    this.at = 0;
    while (tokenizer.scan(window.bytes, window.view, window.isLast ? -1 : window.end, tokens) === 0) {
      if (!window.isLast && tokenizer.stuckAt + LONGEST_UNIT > window.end) {
        tokenizer.pos = window.advance(tokenizer.pos);
      } else if (tokenizer.pos === window.end && tokenizer.depth === 0) {
        return Token.End;
      } else {
        failWithSyntaxError(tokenizer, window);
      }
    }
    return tokens.kinds[0];
  }

  private open(kind: Token): void {
    if (this.peek() !== kind)
      failExpecting(
        kind === Token.OpenArray ? 'an array' : 'an object',
        this.window,
        this.tokens.starts[this.at],
      );
    this.at++;
  }
}

export function parseRaw(text: Uint8Array): unknown {
  if (text.length > MAX_PARSED_BYTES) {
    throw new ProfileError(`one of its tables is larger than the limit of ${MAX_PARSED_BYTES / MIB} MiB`);
  }
  return JSON.parse(Buffer.from(text.buffer, text.byteOffset, text.length).toString());
}

import { getHeapStatistics } from 'node:v8';
import { LimitError, ProfileError } from '../errors';
import type { NextChunk } from '../io/file-bytes';
import { readStored, type StoredText } from '../io/stored-text';
import { MAX_PARSED, MAX_PART_BYTES, MAX_SMALL, MAX_TRACKS, MIB, overBytes, overCount } from '../limits';
import { Interner } from './interner';
import { keyCounter } from './key-count';
import type { NumberList } from './number-list';
import { failWithSyntaxError, failExpecting, LONGEST_UNIT } from './syntax-errors';
import { Tokenizer } from './tokenizer';
import { Token, Tokens } from './tokens';
import { type Bound, type Overflow, Window } from './window';

const BATCH_TOKENS = 2048;
const PART: Bound = ['one of its tables', MAX_PART_BYTES];
const SMALL: Bound = ['its meta, or another small part,', MAX_SMALL.bytes];

/** What parsing a value would build. */
interface Size {
  values: number;
  /** Lists, objects and their members, which cost V8 the most. */
  structures: number;
}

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
  private readonly countKey = keyCounter();
  private smallValues = 0;
  private tracks = 0;

  constructor(text: NextChunk | Buffer, overflow?: Overflow, batchTokens = BATCH_TOKENS) {
    this.window = new Window(text, overflow);
    this.tokens = new Tokens(batchTokens);
  }

  static of(chunks: Uint8Array[]): JsonReader {
    const length = chunks.reduce((sum, chunk) => sum + chunk.length, 0);
    let next = 0;
    return new JsonReader(() => chunks[next++], undefined, Math.min(length >> 3, BATCH_TOKENS) + 1);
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
    if (!this.nextItem()) return undefined;
    const known = this.texts.length;
    const key = this.readInterned();
    if (this.texts.length > known) this.countKey(key);
    return key;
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

  /** Walks a list of threads, processes or counters. `visit` consumes each. */
  eachTrack(visit: (index: number) => void): void {
    for (let more = this.firstItem(), index = 0; more; more = this.nextItem(), index++) {
      if (++this.tracks > MAX_TRACKS)
        throw new LimitError(overCount('it', MAX_TRACKS, 'threads, processes and counters'));
      visit(index);
    }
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
  capture(bound: Bound, consume: () => void): Buffer | StoredText {
    this.peek();
    this.window.beginCapture(this.tokens.starts[this.at], bound);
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
    return this.textOf(() => this.skipValue());
  }

  /** Like `capture`, but always in memory, and also inside another capture. */
  textOf(consume: () => void): Uint8Array {
    if (!this.window.isCapturing) return inMemory(this.capture(PART, consume));
    this.peek();
    const start = this.captureOffset();
    consume();
    return this.window.copyCaptured(start, this.capturedLength());
  }

  /** The next value as JSON.parse gives it. For small parts. */
  readValue(): unknown {
    let size: Size;
    const text = inMemory(this.capture(SMALL, () => (size = this.measure(SMALL[0], MAX_SMALL.values))));
    if ((this.smallValues += size!.values) > MAX_SMALL.allValues) {
      throw new LimitError(overCount('it', MAX_SMALL.allValues, 'values outside its tables'));
    }
    return parseMeasured(text, size!);
  }

  /** Like `skipValue`, but it counts what parsing would build, and stops at a limit. */
  measure(what: string, maxValues: number): Size {
    const size = { values: 0, structures: 0 };
    const isObject = [false];
    let depth = 0;
    do {
      const kind = this.peek();
      if (kind === Token.End) break;
      this.at++;
      const opens = kind === Token.OpenArray || kind === Token.OpenObject;
      depth += opens ? 1 : kind === Token.Close ? -1 : 0;
      if (opens) isObject[depth] = kind === Token.OpenObject;
      // A key and its value count as one together.
      size.structures += opens ? 1 : kind !== Token.Close && isObject[depth] ? 0.5 : 0;
      if (kind !== Token.Close && ++size.values > maxValues)
        throw new LimitError(overCount(what, maxValues, 'values'));
      if (size.structures > MAX_PARSED.structures) {
        throw new LimitError(overCount(what, MAX_PARSED.structures, 'lists, objects and keys'));
      }
    } while (depth > 0);
    return size;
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

const inMemory = (text: Buffer | StoredText): Buffer => ('fd' in text ? readStored(text) : text);

export function parseRaw(text: Uint8Array): unknown {
  if (text.length <= MIB) return parseMeasured(text);
  if (text.length > MAX_PART_BYTES) throw new LimitError(overBytes(...PART));
  let at = 0;
  const reader = new JsonReader(() => (at < text.length ? text.subarray(at, (at += MIB / 4)) : undefined));
  return parseMeasured(text, reader.measure(PART[0], MAX_PARSED.values));
}

/** A worker that runs out of memory only ends itself, unless that happens inside JSON.parse. */
function parseMeasured(text: Uint8Array, size?: Size): unknown {
  if (size && text.length > MIB) {
    const { heap_size_limit: limit, used_heap_size: used } = getHeapStatistics();
    if (used + 3 * text.length + 32 * size.values + 128 * size.structures > limit) {
      throw new LimitError(
        `one of its parts won't fit within the limit of ${Math.round(limit / MIB)} MiB on Node's heap, which --max-old-space-size in NODE_OPTIONS raises`,
      );
    }
  }
  return JSON.parse(Buffer.from(text.buffer, text.byteOffset, text.length).toString());
}

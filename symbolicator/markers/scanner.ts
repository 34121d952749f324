// Marker payloads are most of a Firefox profile, and nearly all of their bytes are only passed on.
// So they are not parsed. A scan notes where each lies, its type, and where its top-level numbers are:
//
//   {"type":"Text","name":17,"stack":{...a backtrace...}}
//           └type┘        └┘ └──────────span────────────┘
//                        span
import type { Format } from '../interface/formats';
import { readStored, type StoredText } from '../io/stored-text';
import { Interner } from '../json/interner';
import { keyCounter } from '../json/key-count';
import { NumberList } from '../json/number-list';
import { type JsonReader, parseRaw } from '../json/reader';
import { Token } from '../json/tokens';
import { MAX_MARKER_BYTES } from '../limits';
import { copyAs } from '../memory/arena';
import { KeyedList } from '../model/keyed-list';
import type { JsonObject } from '../model/profile';
import { readBacktrace } from './backtrace';

/** Offsets into the records of `ScannedPayloads.payloads`. Spans run from `FirstSpan` up to `EndSpan`. */
export const enum Payload {
  Start,
  End,
  Type,
  FirstSpan,
  EndSpan,
  Size,
}

/** Offsets into the records of `ScannedPayloads.spans`. */
export const enum Span {
  Key,
  Start,
  End,
  Value,
  Size,
}

/** Keys of spans that are no top-level number. Other keys are indexes into `strings`, where -1 finds nothing. */
export const enum SpecialKey {
  /** Gecko's whole `stack` member. The value is the stack; the next two spans hold its time and thread. */
  Backtrace = -2,
  BacktracePart = -3,
  /** The processed format's `cause.stack`. */
  CauseStack = -4,
}

export interface ScannedPayloads {
  /** Empty if it was so long that it is `stored`. */
  text: Buffer;
  stored?: StoredText;
  strings: string[];
  payloads: Int32Array;
  spans: Float64Array;
}

// Scans don't nest, so one scratch space serves them all.
const payloads = NumberList.withRoom(2 ** 18);
const spans = NumberList.withRoom(2 ** 19);

/** Runs `walk`, which consumes a marker table, and calls `scan` at each payload to get that payload's index. */
export function scanPayloads(
  reader: JsonReader,
  family: Format['family'],
  walk: (scan: () => number) => void,
): ScannedPayloads {
  payloads.length = spans.length = 0;
  const scanner = new Scanner(reader, family === 'gecko');
  const text = reader.capture(["the text of one thread's markers", MAX_MARKER_BYTES], () =>
    walk(() => scanner.scan()),
  );
  const records = copyAs(Int32Array, payloads.view());
  payloads.clear();
  // No spread: it would give these objects several shapes, and V8 would compile the rewriter for each.
  return {
    text: 'fd' in text ? Buffer.alloc(0) : text,
    stored: 'fd' in text ? text : undefined,
    strings: scanner.strings.values,
    payloads: records,
    spans: spans.take(),
  };
}

class Scanner {
  readonly strings = new KeyedList<string>();
  private readonly countKey = keyCounter();
  private readonly interner = new Interner((string) => (this.countKey(string), this.strings.intern(string)));
  private readonly noType = this.strings.intern('');
  private readonly typeKey = this.strings.intern('type');
  private readonly stackKey: number;

  constructor(
    private readonly reader: JsonReader,
    private readonly isGecko: boolean,
  ) {
    this.stackKey = this.strings.intern(isGecko ? 'stack' : 'cause');
  }

  scan(): number {
    const { reader, interner } = this;
    const start = reader.captureOffset();
    const firstSpan = spans.length;
    let type = this.noType;
    for (reader.at++, passPlainMembers(reader); reader.nextItem(); passPlainMembers(reader)) {
      const keyStart = reader.captureOffset();
      const key = reader.readId(interner);
      const kind = reader.peek();
      if (kind === Token.Number) this.scanNumber(key);
      else if (kind === Token.String && key === this.typeKey) type = reader.readId(interner);
      else if (kind !== Token.OpenObject || key !== this.stackKey) reader.skipValue();
      else if (this.isGecko) this.scanBacktrace(keyStart);
      else this.scanCause();
    }
    const record = payloads.reserve(Payload.Size);
    const at = payloads.length;
    record[at + Payload.Start] = start;
    record[at + Payload.End] = reader.capturedLength();
    record[at + Payload.Type] = type;
    record[at + Payload.FirstSpan] = firstSpan;
    record[at + Payload.EndSpan] = spans.length;
    payloads.length += Payload.Size;
    return at / Payload.Size;
  }

  private scanNumber(key: number): void {
    this.addSpan(key, this.reader.captureOffset(), this.reader.readCell());
  }

  private scanBacktrace(start: number): void {
    const backtrace = readBacktrace(this.reader);
    if (!backtrace) return;
    this.addSpan(SpecialKey.Backtrace, start, backtrace.stack);
    this.addSpan(SpecialKey.BacktracePart, start, backtrace.time);
    this.addSpan(SpecialKey.BacktracePart, start, backtrace.tid);
  }

  private scanCause(): void {
    const { reader } = this;
    for (let key = reader.firstKey(); key !== undefined; key = reader.nextKey()) {
      if (key === 'stack' && reader.peek() === Token.Number) this.scanNumber(SpecialKey.CauseStack);
      else reader.skipValue();
    }
  }

  private addSpan(key: number, start: number, value: number): void {
    const record = spans.reserve(Span.Size);
    const at = spans.length;
    record[at + Span.Key] = key;
    record[at + Span.Start] = start;
    record[at + Span.End] = this.reader.capturedLength();
    record[at + Span.Value] = value;
    spans.length += Span.Size;
  }
}

/** Most members are a literal, or a string under a key that can't be `type`. Their keys need no decoding. */
function passPlainMembers(reader: JsonReader): void {
  const { kinds, starts, ends, values } = reader.tokens;
  let { at } = reader;
  for (; kinds[at] === Token.String; at += 2) {
    const mayBeType = ends[at] - starts[at] === '"type"'.length || values[at] > 0;
    if (kinds[at + 1] !== Token.Literal && (kinds[at + 1] !== Token.String || mayBeType)) break;
  }
  reader.at = at;
}

/** The place of a payload's span in `spans`, or -1. `key` is a SpecialKey or an index into `strings`. */
function findSpan({ payloads, spans }: ScannedPayloads, index: number, key: number): number {
  const record = index * Payload.Size;
  const end = payloads[record + Payload.EndSpan];
  for (let at = payloads[record + Payload.FirstSpan]; at < end; at += Span.Size) {
    if (spans[at + Span.Key] === key) return at;
  }
  return -1;
}

/** NaN if the payload has no such span. */
export function spanValue(scanned: ScannedPayloads, index: number, key: number): number {
  const at = findSpan(scanned, index, key);
  return at < 0 ? NaN : scanned.spans[at + Span.Value];
}

function textBetween({ text, stored }: ScannedPayloads, start: number, end: number): Buffer {
  return stored ? readStored(stored, start, Buffer.allocUnsafe(end - start)) : text.subarray(start, end);
}

export function parsePayload(scanned: ScannedPayloads, index: number): JsonObject {
  const { payloads } = scanned;
  const record = index * Payload.Size;
  return parseRaw(
    textBetween(scanned, payloads[record + Payload.Start], payloads[record + Payload.End]),
  ) as JsonObject;
}

const NO_BACKTRACE = Buffer.from('"stack":null');

/** A backtrace is most of its payload's text. */
export function parseWithoutBacktrace(scanned: ScannedPayloads, index: number): JsonObject {
  const at = findSpan(scanned, index, SpecialKey.Backtrace);
  if (at < 0) return parsePayload(scanned, index);
  const { payloads, spans } = scanned;
  const record = index * Payload.Size;
  const before = textBetween(scanned, payloads[record + Payload.Start], spans[at + Span.Start]);
  const after = textBetween(scanned, spans[at + Span.End], payloads[record + Payload.End]);
  return parseRaw(Buffer.concat([before, NO_BACKTRACE, after])) as JsonObject;
}

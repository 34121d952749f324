import { copyBytes } from '../memory/arena';
import { Byte, viewOf } from './bytes';
import { MAX_NUMBER_LENGTH, writeNumber, writeNumbers } from './write-numbers';

const NUMBERS_PER_STEP = 1024;
/** Below this, making a view of the bytes costs more than copying them by hand. */
const LONG_COPY_BYTES = 512;
const STEP_BYTES = 16;

/** Takes a buffer with the length of its content, and gives an empty one that holds a step of numbers. */
type Spill = (bytes: Buffer, length: number) => Buffer;

/** Builds JSON text as bytes, without making a string of each number. */
export class JsonWriter {
  length = 0;
  private view: DataView;

  /** When `bytes` is full it goes to `spill`, or else is replaced by a larger buffer. */
  constructor(
    public bytes: Buffer = Buffer.allocUnsafe(256),
    private readonly spill?: Spill,
  ) {
    this.view = viewOf(bytes);
  }

  written(): Uint8Array {
    return this.bytes.subarray(0, this.length);
  }

  byte(byte: number): void {
    this.reserve(1);
    this.bytes[this.length++] = byte;
  }

  ascii(text: string): void {
    if (text.length > LONG_COPY_BYTES) return this.raw(Buffer.from(text));
    this.reserve(text.length);
    for (let i = 0; i < text.length; i++) this.bytes[this.length++] = text.charCodeAt(i);
  }

  raw(text: Uint8Array): void {
    while (this.length + text.length > this.bytes.length) {
      const room = this.bytes.length - this.length;
      this.raw(text.subarray(0, room));
      text = text.subarray(room);
      this.makeRoom(text.length);
    }
    copyBytes(text, this.bytes, this.length);
    this.length += text.length;
  }

  /** Like `raw`, for one of many small parts of a text. */
  part(text: DataView, start: number, end: number): void {
    const length = end - start;
    if (length > LONG_COPY_BYTES || end + STEP_BYTES > text.byteLength)
      return this.raw(new Uint8Array(text.buffer, text.byteOffset + start, length));
    // The last step goes past the end, and what follows overwrites that.
    this.reserve(length + STEP_BYTES);
    const { view } = this;
    for (let from = start, to = this.length; from < end; from += STEP_BYTES, to += STEP_BYTES) {
      // Only NaN might not keep its bits, and no eight bytes of UTF-8 read as one.
      view.setFloat64(to, text.getFloat64(from, true), true);
      view.setFloat64(to + 8, text.getFloat64(from + 8, true), true);
    }
    this.length += length;
  }

  value(value: unknown): void {
    this.raw(toRaw(value));
  }

  /** NaN is written as null. Every other number reads back exactly. */
  number(value: number): void {
    this.reserve(MAX_NUMBER_LENGTH);
    this.length = writeNumber(this.view, this.length, value);
  }

  /** `nullValue` is written as null too. */
  numbers(values: Float64Array, nullValue = NaN): void {
    this.byte(Byte.OpenArray);
    for (let start = 0; start < values.length; start += NUMBERS_PER_STEP) {
      const step = values.subarray(start, start + NUMBERS_PER_STEP);
      this.reserve(step.length * (MAX_NUMBER_LENGTH + 1));
      this.length = writeNumbers(this.view, this.length, step, nullValue);
    }
    if (values.length > 0) this.length--;
    this.byte(Byte.CloseArray);
  }

  private reserve(count: number): void {
    if (this.length + count > this.bytes.length) this.makeRoom(count);
  }

  private makeRoom(count: number): void {
    if (this.spill) {
      this.bytes = this.spill(this.bytes, this.length);
      this.length = 0;
    } else {
      const larger = Buffer.allocUnsafe(Math.max(this.length + count, this.bytes.length * 2));
      larger.set(this.written());
      this.bytes = larger;
    }
    this.view = viewOf(this.bytes);
  }
}

// V8 optimises a method for the branches that it has seen taken, and starts over on meeting another.
// It begins to take note after a few calls.
for (let round = 0; round < 24; round++) {
  const writer = new JsonWriter(Buffer.alloc(0));
  writer.part(viewOf(new Uint8Array(STEP_BYTES * 2)), 0, round % 2 ? STEP_BYTES : STEP_BYTES * 2);
  writer.numbers(Float64Array.of(1, 1e4, 1e9, -12345.5, 1e-9, NaN));
}

export function toRaw(value: unknown): Uint8Array {
  return Buffer.from(JSON.stringify(value ?? null));
}

/** An array of values that are JSON text already. */
export function joinRaw(items: Uint8Array[]): Uint8Array {
  const comma = Buffer.from(',');
  const parts = items.flatMap((item, index) => (index > 0 ? [comma, item] : [item]));
  return Buffer.concat([Buffer.from('['), ...parts, Buffer.from(']')]);
}

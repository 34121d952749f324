import { Byte, viewOf } from './bytes';
import { MAX_NUMBER_LENGTH, writeNumber, writeNumbers } from './write-numbers';

const NUMBERS_PER_STEP = 1024;
/** Below this, making a view of the bytes costs more than copying them by hand. */
const LONG_COPY_BYTES = 512;

/** Builds JSON text as bytes, without making a string of each number. */
export class JsonWriter {
  length = 0;
  private bytes: Uint8Array;
  private view: DataView;

  constructor(capacity = 256) {
    this.bytes = Buffer.allocUnsafe(capacity);
    this.view = viewOf(this.bytes);
  }

  /** Gives what was written, and starts anew. */
  take(nextCapacity = 0): Uint8Array {
    const written = this.bytes.subarray(0, this.length);
    this.length = 0;
    this.moveTo(nextCapacity);
    return written;
  }

  byte(byte: number): void {
    this.reserve(1);
    this.bytes[this.length++] = byte;
  }

  ascii(text: string): void {
    this.reserve(text.length);
    for (let i = 0; i < text.length; i++) this.bytes[this.length++] = text.charCodeAt(i);
  }

  raw(text: Uint8Array): void {
    this.reserve(text.length);
    this.bytes.set(text, this.length);
    this.length += text.length;
  }

  /** Like `raw`, for one of many small parts of a text. */
  part(text: DataView, start: number, end: number): void {
    if (end - start > LONG_COPY_BYTES)
      return this.raw(new Uint8Array(text.buffer, text.byteOffset + start, end - start));
    this.reserve(end - start);
    const { view } = this;
    let to = this.length;
    let from = start;
    for (; from + 4 <= end; from += 4, to += 4) view.setInt32(to, text.getInt32(from, true), true);
    while (from < end) view.setUint8(to++, text.getUint8(from++));
    this.length = to;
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
    if (this.length + count > this.bytes.length)
      this.moveTo(Math.max(this.length + count, this.bytes.length * 2));
  }

  private moveTo(capacity: number): void {
    const bytes = Buffer.allocUnsafe(capacity);
    bytes.set(this.bytes.subarray(0, this.length));
    this.bytes = bytes;
    this.view = viewOf(bytes);
  }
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

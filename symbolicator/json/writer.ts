import { Byte } from './bytes';

const MILLION = 1e6;

/** Builds JSON text as bytes, without making a string of each number. */
export class JsonWriter {
  length = 0;
  private bytes: Uint8Array;

  constructor(capacity = 256) {
    this.bytes = Buffer.allocUnsafe(capacity);
  }

  /** Gives what was written, and starts anew. */
  take(nextCapacity = 0): Uint8Array {
    const written = this.bytes.subarray(0, this.length);
    this.bytes = Buffer.allocUnsafe(nextCapacity);
    this.length = 0;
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

  raw(text: Uint8Array, start = 0, end = text.length): void {
    const count = end - start;
    this.reserve(count);
    const { bytes } = this;
    // A view costs more than copying a few bytes one by one.
    if (count > 48) bytes.set(new Uint8Array(text.buffer, text.byteOffset + start, count), this.length);
    else for (let from = start, to = this.length; from < end;) bytes[to++] = text[from++];
    this.length += count;
  }

  value(value: unknown): void {
    this.raw(toRaw(value));
  }

  /** NaN is written as null. Every other number reads back exactly. */
  number(value: number): void {
    this.reserve(32);
    const size = Math.abs(value);
    const millionths = Math.round(size * MILLION);
    if (!(size < 2 ** 31 - 1 && millionths / MILLION === size)) {
      this.ascii(Number.isFinite(value) ? String(value) : 'null');
      return;
    }
    if (value < 0) this.bytes[this.length++] = Byte.Minus;
    const whole = size | 0;
    this.digits(whole, 1);
    if (whole === size) return;
    this.bytes[this.length++] = Byte.Dot;
    this.digits((millionths - whole * MILLION) | 0, 6);
    while (this.bytes[this.length - 1] === Byte.Zero) this.length--;
  }

  /** `nullValue` is written as null too. */
  numbers(values: Float64Array | Int32Array, nullValue = NaN): void {
    this.byte(Byte.OpenArray);
    for (let i = 0; i < values.length; i++) {
      if (i > 0) this.byte(Byte.Comma);
      const value = values[i];
      if (value === nullValue || Number.isNaN(value)) this.ascii('null');
      else this.number(value);
    }
    this.byte(Byte.CloseArray);
  }

  private digits(value: number, atLeast: number): void {
    let count = 1;
    for (let rest = value; rest >= 10; rest = (rest / 10) | 0) count++;
    const { bytes, length: start } = this;
    this.length += count > atLeast ? count : atLeast;
    for (let at = this.length - 1, rest = value; at >= start; at--, rest = (rest / 10) | 0) {
      bytes[at] = Byte.Zero + (rest % 10);
    }
  }

  private reserve(count: number): void {
    if (this.length + count <= this.bytes.length) return;
    const larger = Buffer.allocUnsafe(Math.max(this.length + count, this.bytes.length * 2));
    larger.set(this.bytes.subarray(0, this.length));
    this.bytes = larger;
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

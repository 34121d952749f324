// Each function writes at `at`, where there must be room, and gives the place after what it wrote.
import { Byte } from './bytes';

/** As in -0.0000012345678901234567. */
export const MAX_NUMBER_LENGTH = 25;

/** Writes each value with a comma after it. */
export function writeNumbers(bytes: Uint8Array, at: number, values: Float64Array, nullValue: number): number {
  for (let i = 0; i < values.length; i++) {
    at = writeNumber(bytes, at, values[i] === nullValue ? NaN : values[i]);
    bytes[at++] = Byte.Comma;
  }
  return at;
}

/** Nearly all numbers are small and whole, or milliseconds to the nanosecond. Those never become strings. */
export function writeNumber(bytes: Uint8Array, at: number, value: number): number {
  if (Number.isNaN(value)) return writeAscii(bytes, at, 'null');
  const size = Math.abs(value);
  const whole = size | 0;
  const millionths = whole === size ? 0 : ((size - whole) * 1e6 + 0.5) | 0;
  const isShort = whole === size || (size < 2 ** 31 && (whole * 1e6 + millionths) / 1e6 === size);
  if (!isShort) return writeAscii(bytes, at, JSON.stringify(value));
  if (value < 0) bytes[at++] = Byte.Minus;
  let count = 1;
  for (let rest = whole; rest >= 10; rest = (rest / 10) | 0) count++;
  at = writeDigits(bytes, at, whole, count);
  if (millionths === 0) return at;
  bytes[at] = Byte.Dot;
  at = writeDigits(bytes, at + 1, millionths, 6);
  while (bytes[at - 1] === Byte.Zero) at--;
  return at;
}

function writeDigits(bytes: Uint8Array, at: number, value: number, count: number): number {
  for (let place = at + count - 1; place >= at; place--) {
    const rest = (value / 10) | 0;
    bytes[place] = Byte.Zero + value - rest * 10;
    value = rest;
  }
  return at + count;
}

function writeAscii(bytes: Uint8Array, at: number, text: string): number {
  for (let i = 0; i < text.length; i++) bytes[at + i] = text.charCodeAt(i);
  return at + text.length;
}

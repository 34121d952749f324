// Each function writes at `at`, where there must be room, and gives the place after what it wrote.
import { Byte, Word } from './bytes';

/** As in -0.0000012345678901234567. It also covers the spare bytes that are written past a short number. */
export const MAX_NUMBER_LENGTH = 25;

/** The digits of 0000 to 9999, each as one little-endian number. */
const FOUR_DIGITS = new Int32Array(10_000);
for (let value = 0; value < FOUR_DIGITS.length; value++) {
  const higher = value === 0 ? 0x30303030 : FOUR_DIGITS[(value / 10) | 0];
  FOUR_DIGITS[value] = (higher >>> 8) | ((Byte.Zero + (value % 10)) << 24);
}

const LEADING_ZEROS = new Uint8Array(10_000).fill(1, 0, 1000).fill(2, 0, 100).fill(3, 0, 10);

/** Writes each value with a comma after it. */
export function writeNumbers(view: DataView, at: number, values: Float64Array, nullValue: number): number {
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    const whole = value | 0;
    if (whole === value && whole >= 0 && whole < 1e8) {
      // This is writeWhole again: most numbers come here, and two calls would double their cost.
      const high = (whole / 10_000) | 0;
      const lead = high > 0 ? high : whole;
      view.setInt32(at, FOUR_DIGITS[lead] >>> (LEADING_ZEROS[lead] * 8), true);
      at += 4 - LEADING_ZEROS[lead];
      view.setInt32(at, FOUR_DIGITS[whole - high * 10_000], true);
      at += high > 0 ? 4 : 0;
    } else if (value === nullValue || Number.isNaN(value)) at = writeNull(view, at);
    else at = writeNumber(view, at, value);
    view.setUint8(at++, Byte.Comma);
  }
  return at;
}

/** Nearly all numbers are small and whole, or milliseconds to the nanosecond. Those never become strings. */
export function writeNumber(view: DataView, at: number, value: number): number {
  const size = Math.abs(value);
  const whole = size | 0;
  const millionths = ((size - whole) * 1e6 + 0.5) | 0;
  if (!(size < 2 ** 31 && (whole * 1e6 + millionths) / 1e6 === size))
    return writeAscii(view, at, JSON.stringify(value));
  view.setUint8(at, Byte.Minus);
  at = writeWhole(view, value < 0 ? at + 1 : at, whole);
  if (millionths === 0) return at;
  const high = (millionths / 10_000) | 0;
  view.setInt32(at, ((FOUR_DIGITS[high] >>> 8) & ~0xff) | Byte.Dot, true);
  view.setInt32(at + 3, FOUR_DIGITS[millionths - high * 10_000], true);
  for (at += 7; view.getUint8(at - 1) === Byte.Zero;) at--;
  return at;
}

function writeWhole(view: DataView, at: number, value: number): number {
  const high = (value / 10_000) | 0;
  if (high === 0) return writeShort(view, at, value);
  at = high < 10_000 ? writeShort(view, at, high) : writeWhole(view, at, high);
  view.setInt32(at, FOUR_DIGITS[value - high * 10_000], true);
  return at + 4;
}

/** For a value below 10,000. */
function writeShort(view: DataView, at: number, value: number): number {
  const zeros = LEADING_ZEROS[value];
  view.setInt32(at, FOUR_DIGITS[value] >>> (zeros * 8), true);
  return at + 4 - zeros;
}

function writeNull(view: DataView, at: number): number {
  view.setInt32(at, Word.Null, true);
  return at + 4;
}

function writeAscii(view: DataView, at: number, text: string): number {
  for (let i = 0; i < text.length; i++) view.setUint8(at + i, text.charCodeAt(i));
  return at + text.length;
}

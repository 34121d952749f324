const SLOTS = 4096;
const MAX_LENGTH = 64;

/** Keys and marker types repeat millions of times. Finding one here costs far less than decoding it. */
const recent = new Array<string>(SLOTS).fill('');

/** Decodes UTF-8 that is likely to have been seen before. */
export function decodeWord(bytes: Buffer, start: number, end: number): string {
  const length = end - start;
  const mixed = bytes[start] * 31 + bytes[start + (length >> 1)] * 577 + bytes[end - 1] * 7919;
  const slot = (mixed + length * 131) & (SLOTS - 1);
  if (spells(bytes, start, end, recent[slot])) return recent[slot];
  const word = bytes.toString('utf8', start, end);
  // Only ASCII can be compared byte by byte.
  if (length < MAX_LENGTH && word.length === length) recent[slot] = word;
  return word;
}

function spells(bytes: Buffer, start: number, end: number, ascii: string): boolean {
  if (end - start !== ascii.length) return false;
  for (let i = 0; i < ascii.length; i++) if (bytes[start + i] !== ascii.charCodeAt(i)) return false;
  return true;
}

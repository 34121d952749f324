// Says why the tokenizer is stuck.
import { LimitError } from '../errors';
import { MAX_DEPTH } from '../limits';
import { Byte } from './bytes';
import { Next, type Tokenizer } from './tokenizer';
import type { Window } from './window';

/** An escape such as \u00e9 is the longest thing that is refused at its first byte. */
export const LONGEST_UNIT = 6;

const LITERALS = ['null', 'true', 'false'];

export function failWithSyntaxError(
  { pos, stuckAt, next, depth, closers }: Tokenizer,
  window: Window,
): never {
  const first = String.fromCharCode(window.bytes[pos]);
  const rest = window.bytes.toString('latin1', stuckAt, Math.min(stuckAt + LONGEST_UNIT, window.end));
  if (stuckAt > pos && first === '"') {
    const isCutOff = /^\\(u[0-9a-f]{0,3})?$/i.test(rest);
    failExpecting('a character or a valid escape', window, isCutOff ? window.end : stuckAt);
  }
  if (stuckAt > pos) failExpecting('a valid number', window, stuckAt < window.end ? pos : stuckAt);
  if (next & Next.Value) {
    if (first === '[' || first === '{')
      window.fail(`the JSON is nested deeper than the limit of ${MAX_DEPTH}`, pos, LimitError);
    const literal = LITERALS.find((word) => word[0] === first);
    const matching = literal ? [...literal].findIndex((letter, i) => letter !== rest[i]) : 0;
    failExpecting(literal ?? 'a JSON value', window, pos + matching);
  }
  if (next & Next.Comma) failExpecting(`',' or '${String.fromCharCode(closers[depth])}'`, window, pos);
  failExpecting(
    next & Next.Key ? 'a string' : next & Next.Colon ? "':'" : 'the end of the file',
    window,
    pos,
  );
}

export function failExpecting(what: string, window: Window, pos: number): never {
  if (pos >= window.end) window.fail('the JSON is cut off', window.end);
  const byte = window.bytes[pos];
  const printable = byte > Byte.Space && byte < 0x7f;
  const found = printable ? `'${String.fromCharCode(byte)}'` : `byte 0x${byte.toString(16)}`;
  window.fail(`expected ${what} but found ${found}`, pos);
}

// Finds placeholders in sound JSON without parsing it. Inside a string, their quotes would be escaped.
import { Byte } from '../json/bytes';

const DOLLAR = 0x24;
const LOWER_S = 0x73;
/** Enough for a placeholder of indented JSON. */
const REACH = 256;
const FROM_KEY = /^"\$s"\s*:\s*(-?[\d.eE+-]+)\s*\}/;

export interface Placeholder {
  start: number;
  end: number;
  slab: number;
}

export function* placeholdersIn(text: Buffer): Generator<Placeholder> {
  for (let at = text.indexOf(DOLLAR); at >= 0; at = text.indexOf(DOLLAR, at + 1)) {
    if (text[at - 1] !== Byte.Quote || text[at + 1] !== LOWER_S) continue;
    let start = at - 2;
    while (text[start] <= Byte.Space) start--;
    const match =
      text[start] === Byte.OpenObject && FROM_KEY.exec(text.toString('latin1', at - 1, at + REACH));
    if (match) yield { start, end: at - 1 + match[0].length, slab: Number(match[1]) };
  }
}

/** The slab that a whole value stands for, if it is a placeholder. */
export function slabOf(text: Buffer): number | undefined {
  const [first] = placeholdersIn(text.subarray(0, REACH));
  return first?.start === 0 ? first.slab : undefined;
}

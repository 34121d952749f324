import { Byte } from './bytes';
import type { JsonWriter } from './writer';

/** A member's value: JSON text, a column, a function that writes it, or plain data. Undefined is left out. */
export type Members = Record<string, unknown>;

/** Writes an object with its keys in order, so that the same content always gives the same bytes. */
export function writeObject(out: JsonWriter, members: Members): void {
  out.byte(Byte.OpenObject);
  writeMembers(out, members);
  out.byte(Byte.CloseObject);
}

export function writeMembers(out: JsonWriter, members: Members): void {
  const keys = Object.keys(members).filter((key) => members[key] !== undefined);
  for (const [index, key] of keys.sort().entries()) {
    if (index > 0) out.byte(Byte.Comma);
    if (/^\w*$/.test(key)) out.ascii(`"${key}"`);
    else out.value(key);
    out.byte(Byte.Colon);
    writeValue(out, members[key]);
  }
}

function writeValue(out: JsonWriter, value: unknown): void {
  if (typeof value === 'function') value();
  else if (typeof value === 'number') out.number(value);
  else if (!ArrayBuffer.isView(value)) out.value(value);
  else if ((value as Uint8Array).BYTES_PER_ELEMENT === 1) out.raw(value as Uint8Array);
  else out.numbers(value as Float64Array);
}

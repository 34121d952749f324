// Reads the functions of `Detail`, in symbolicator/interface/highlights.ts.
import { sourcePath } from '../../shared/source-names';

export interface Func {
  /** All of its fields. It is the same in every report. */
  key: string;
  kind: string;
  library: string;
  file: string;
  name: string;
}

export function parseFunction(key: string): Func {
  const [kind, library = '', file = '', , ...name] = key.split('\0');
  return { key, kind, library, file, name: name.join(' ') };
}

/** A profile's functions, as indexes into the report's. */
export function readIds(bytes: Uint8Array): Int32Array {
  const ids = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  for (let at = 1; at < ids.length; at++) ids[at] += ids[at - 1];
  return ids;
}

/** Gives the next of the LEB128 numbers at each call. */
export function numbersIn(bytes: Uint8Array, at = 0): () => number {
  return () => {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      if (at >= bytes.length) throw new Error('its data is damaged');
      value |= (bytes[at] & 0x7f) << shift;
      if (bytes[at++] < 0x80) return value;
    }
  };
}

export const has = (text: string, query: string): boolean => text.toLowerCase().includes(query);

/** Which of its fields has `query`, which is in lower case. Nameless code has no name to match. */
export function matchOf(
  { kind, name, file, library }: Func,
  query: string,
): 'name' | 'file' | 'library' | undefined {
  if (kind !== 'unresolved' && has(name, query)) return 'name';
  if (has(file, query) && (has(sourcePath(file), query) || file.toLowerCase() === query)) return 'file';
  return has(library, query) ? 'library' : undefined;
}

import type { NextChunk } from '../../io/file-bytes';
import { checkLimit } from './limits';

/** The lines of a text, without their ends or a byte order mark. The last is what follows the last line end. */
export function* linesOf(next: NextChunk): Generator<string> {
  const decoder = new TextDecoder();
  let rest = '';
  for (let chunk; (chunk = next());) {
    const lines = (rest + decoder.decode(chunk, { stream: true })).split('\n');
    rest = lines.pop()!;
    for (const line of lines) {
      checkLimit('characters in a line', line.length);
      yield line.trimEnd();
    }
    checkLimit('characters in a line', rest.length);
  }
  yield rest.trimEnd();
}

/** A part of a string keeps all of it alive. A name that is kept must not hold on to its chunk of the file. */
export const detached = (text: string): string => Buffer.from(text).toString();

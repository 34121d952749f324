// Windows editors and PowerShell start a text file with a byte order mark. samply reads only UTF-8 without one.
import { createReadStream } from 'node:fs';
import { markedEncoding, readHead } from '../../base';

/** A text file's content, as UTF-8 without a byte order mark. */
export async function* readUtf8(
  file: string,
  encoding = markedEncoding(readHead(file, 3)),
): AsyncGenerator<Buffer> {
  const input = createReadStream(file, { highWaterMark: 2 ** 20 });
  if (!encoding) return yield* input;
  const decoder = new TextDecoder(encoding);
  for await (const chunk of input) yield Buffer.from(decoder.decode(chunk, { stream: true }));
}

/** samply would take a lone CR, or a space before a line's end, for a part of the name. */
export function needsTidying(head: Buffer): boolean {
  const isUntidy = /^MODULE [^\r\n]*(\r+[^\r\n]|[ \t][\r\n])/.test(head.toString('latin1'));
  return isUntidy || markedEncoding(head) !== undefined;
}

/** A record whose name is empty, and which samply reads only with the space before that. */
const NAMELESS =
  /^(MODULE( \S+){3}|(FILE|INLINE_ORIGIN) \d+|FUNC( m)?( [\da-f]+){3}|PUBLIC( m)?( [\da-f]+){2})$/gm;

/** Far longer than any name. */
const MAX_LINE_LENGTH = 2 ** 24;

/** As `readUtf8`, with a plain line feed at each line's end. */
export async function* readTidy(file: string): AsyncGenerator<Buffer> {
  const decoder = new TextDecoder(markedEncoding(readHead(file, 3)));
  let rest = '';
  for await (const chunk of createReadStream(file, { highWaterMark: 2 ** 20 })) {
    const lines = (rest + decoder.decode(chunk, { stream: true })).split(/[\r\n]+/);
    rest = lines.pop()!;
    if (rest.length > MAX_LINE_LENGTH) throw new Error('a line is longer than the limit of 16 MiB');
    const text = lines
      .map((line) => line.trimEnd())
      .filter(Boolean)
      .join('\n');
    if (text) yield Buffer.from(`${text.replace(NAMELESS, '$& ')}\n`);
  }
  yield Buffer.from(rest.trimEnd());
}

// Windows editors and PowerShell start a text file with a byte order mark. samply reads only UTF-8 without one.
import { createReadStream } from 'node:fs';
import { readHead } from '../../base';

const BYTE_ORDER_MARKS = { 'utf-8': 'efbbbf', 'utf-16le': 'fffe', 'utf-16be': 'feff' };

/** The encoding that the file's byte order mark names, if it has one. */
export function markedEncoding(head: Buffer): string | undefined {
  const hex = head.toString('hex', 0, 3);
  return Object.entries(BYTE_ORDER_MARKS).find(([, mark]) => hex.startsWith(mark))?.[0];
}

/** A text file's content, as UTF-8 without a byte order mark. */
export async function* readUtf8(file: string): AsyncGenerator<Buffer> {
  const encoding = markedEncoding(readHead(file, 3));
  const input = createReadStream(file, { highWaterMark: 2 ** 20 });
  if (!encoding) return yield* input;
  const decoder = new TextDecoder(encoding);
  for await (const chunk of input) yield Buffer.from(decoder.decode(chunk, { stream: true }));
}

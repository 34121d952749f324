import { createReadStream, createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { Library } from '../../../symbolicator';

/** samply writes its list of libraries first, so this much holds it. */
const HEAD_BYTES = 16 << 20;
const STRING = String.raw`"(?:[^"\\]|\\.)*"`;
const LIBRARY = new RegExp(
  String.raw`\{"name":${STRING},"path":${STRING}(?:,"\w+":(?:${STRING}|null))*\}`,
  'g',
);

/** Copies samply's profile, with `changes` to the libraries that have these paths. */
export function restoreLibraries(
  input: string,
  output: string,
  changes: Map<string, Partial<Library>>,
): Promise<void> {
  // In latin1 each byte is one character, so a chunk that ends inside a character comes to no harm.
  const restore = (bytes: string): string => {
    const library = JSON.parse(Buffer.from(bytes, 'latin1').toString()) as Library;
    return Buffer.from(JSON.stringify({ ...library, ...changes.get(library.path) })).toString('latin1');
  };

  async function* replaceInHead(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    let isHead = true;
    for await (const chunk of chunks) {
      yield isHead ? Buffer.from(chunk.toString('latin1').replace(LIBRARY, restore), 'latin1') : chunk;
      isHead = false;
    }
  }
  return pipeline(
    createReadStream(input, { highWaterMark: HEAD_BYTES }),
    replaceInHead,
    createWriteStream(output),
  );
}

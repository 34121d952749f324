import { createReadStream, createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';

/** samply writes its list of libraries first, so this much holds it. */
const HEAD_BYTES = 16 << 20;
const LIBRARY_PATH = /("(?:path|debugPath)":)("(?:[^"\\]|\\.)*")/g;

/** Copies samply's profile, replacing the temporary paths of libraries. */
export function restorePaths(
  input: string,
  output: string,
  lastingPaths: Map<string, string>,
): Promise<void> {
  // In latin1 each byte is one character, so a chunk that ends inside a character comes to no harm.
  const asBytes = (text: string): string => Buffer.from(JSON.stringify(text)).toString('latin1');
  const replacements = new Map([...lastingPaths].map(([from, to]) => [asBytes(from), asBytes(to)]));

  async function* replaceInHead(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    let isHead = true;
    for await (const chunk of chunks) {
      const replace = (_: string, key: string, value: string): string =>
        key + (replacements.get(value) ?? value);
      yield isHead ? Buffer.from(chunk.toString('latin1').replace(LIBRARY_PATH, replace), 'latin1') : chunk;
      isHead = false;
    }
  }
  return pipeline(
    createReadStream(input, { highWaterMark: HEAD_BYTES }),
    replaceInHead,
    createWriteStream(output),
  );
}

// The first lines of a file, for the formats that are plain text.
import { unpackHead, withFileBytes } from '../io/file-bytes';
import type { TextStart } from './format';

/** Past perf's header, and the mappings that it may list first. */
const START_BYTES = 256 * 1024;

const isPlainText = (head: Buffer): boolean =>
  head.length > 0 &&
  !head.includes(0) &&
  !/^\uFEFF?\s*(\{\s*["}]|\[\s*[{"[\]])/.test(head.toString('utf8', 0, 256));

export function glimpseText(head: Buffer, name: string): TextStart | undefined {
  return isPlainText(head) ? split(head, name, true) : undefined;
}

export function readTextStart(file: string, raw: Buffer, name: string): TextStart | undefined {
  if (!isPlainText(unpackHead(raw))) return undefined;
  return withFileBytes(file, (next) => {
    let start = Buffer.alloc(0);
    for (let chunk; start.length < START_BYTES && (chunk = next());) start = Buffer.concat([start, chunk]);
    const isWhole = start.length < START_BYTES;
    const text = isWhole ? Buffer.concat([start, Buffer.from('\n')]) : start.subarray(0, START_BYTES);
    return split(text, name, false);
  });
}

function split(bytes: Buffer, name: string, isGlimpse: boolean): TextStart {
  const lines = new TextDecoder().decode(bytes).split('\n');
  const rest = lines.pop()!;
  return { name, lines: lines.map((line) => line.trimEnd()), rest, isGlimpse };
}

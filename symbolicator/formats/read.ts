import { allOf, type NextChunk, withFileBytes } from '../io/file-bytes';
import { withContent } from '../jslb/content';
import { JsonReader } from '../json/reader';
import { type Overflow, ZEROS } from '../json/window';
import type { Profile } from '../model/profile';
import type { Input } from './format';
import { REGISTRY } from './registry';

/** Reads a file, whose format `identify` has told, into the one model. Without its `wholeText`, it is streamed. */
export function readProfile(
  file: string,
  wholeText: Buffer | undefined,
  context: Pick<Input, 'format' | 'container' | 'spool' | 'onFrames'>,
): Profile {
  const entry = REGISTRY.find(({ family }) => family === context.format.family)!;
  const overflow = context.spool.overflow();
  return entry.read!({
    ...context,
    chunks: (read) => withFileBytes(file, read),
    bytes: () => wholeText?.subarray(0, -ZEROS) ?? withFileBytes(file, allOf),
    ranges: (read) => withContent(file, wholeText?.subarray(0, -ZEROS), context.spool, read),
    json: (read) =>
      wholeText ? readJson(wholeText, read) : withFileBytes(file, (next) => readJson(next, read, overflow)),
  });
}

function readJson<Result>(
  text: NextChunk | Buffer,
  read: (reader: JsonReader) => Result,
  overflow?: Overflow,
): Result {
  const reader = new JsonReader(text, overflow);
  reader.begin();
  const result = read(reader);
  reader.finish();
  return result;
}

import { allOf, withFileBytes } from '../io/file-bytes';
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
      wholeText ? readJson(new JsonReader(wholeText), read) : streamJson(file, read, overflow),
  });
}

export function streamJson<Result>(
  file: string,
  read: (reader: JsonReader) => Result,
  overflow?: Overflow,
): Result {
  return withFileBytes(file, (next) => readJson(new JsonReader(next, overflow), read));
}

function readJson<Result>(reader: JsonReader, read: (reader: JsonReader) => Result): Result {
  reader.begin();
  const result = read(reader);
  reader.finish();
  return result;
}

import { crc32 } from 'node:zlib';
import type { Format } from '../interface/formats';
import type { Resolver } from '../interface/resolver';
import { type NextChunk, withFileBytes } from '../io/file-bytes';
import { JsonReader } from '../json/reader';
import type { Profile } from '../model/profile';
import { REGISTRY } from './registry';

/** For another tool's format: reads the file, asks the resolver, and gives the function that makes the model. */
export async function prepareConversion(
  file: string,
  { family }: Format,
  resolver?: Resolver,
): Promise<(() => Profile) | undefined> {
  const entry = REGISTRY.find((each) => each.family === family)!;
  if (!entry.convert) return undefined;
  const chunks = <Result>(read: (next: NextChunk) => Result): Result => withFileBytes(file, read);
  const json = <Result>(read: (reader: JsonReader) => Result): Result =>
    chunks((next) => {
      const reader = new JsonReader(next);
      reader.begin();
      const result = read(reader);
      reader.finish();
      return result;
    });
  const build = await entry.convert({ chunks, json }, resolver);
  return () => {
    const profile = build();
    profile.meta.importedFrom = entry.title;
    Object.assign(profile.meta.profsymConverted!, { from: family, checksum: chunks(checksumOf) });
    return profile;
  };
}

function checksumOf(next: NextChunk): string {
  let [size, crc] = [0, 0];
  for (let chunk; (chunk = next()); size += chunk.length) crc = crc32(chunk, crc);
  return `${size}-${crc.toString(16)}`;
}

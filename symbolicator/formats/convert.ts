import { crc32 } from 'node:zlib';
import type { Format } from '../interface/formats';
import type { Resolver } from '../interface/resolver';
import { type NextChunk, withFileBytes } from '../io/file-bytes';
import type { Profile } from '../model/profile';
import { streamJson } from './read';
import { REGISTRY } from './registry';

/** For another tool's format: reads the file, asks the resolver, and gives the function that makes the model. */
export async function prepareConversion(
  file: string,
  { family }: Format,
  resolver?: Resolver,
): Promise<(() => Profile) | undefined> {
  const entry = REGISTRY.find((each) => each.family === family)!;
  if (!entry.convert) return undefined;
  const build = await entry.convert(
    { chunks: (read) => withFileBytes(file, read), json: (read) => streamJson(file, read) },
    resolver,
  );
  return () => {
    const profile = build();
    profile.meta.importedFrom = entry.title;
    const checksum = withFileBytes(file, checksumOf);
    Object.assign(profile.meta.profsymConverted!, { from: family, checksum });
    return profile;
  };
}

function checksumOf(next: NextChunk): string {
  let [size, crc] = [0, 0];
  for (let chunk; (chunk = next()); size += chunk.length) crc = crc32(chunk, crc);
  return `${size}-${crc.toString(16)}`;
}

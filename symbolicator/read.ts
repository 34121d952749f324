import type { Format } from './formats';
import { readGecko } from './gecko/read';
import { type NextChunk, withFileBytes } from './json/file-bytes';
import { JsonReader } from './json/reader';
import type { Profile } from './model/profile';
import type { Spool } from './model/spool';
import { readProcessed } from './processed/read';
import { readSimpleperf } from './simpleperf/read';

/** Reads a file, whose format `identify` has told, into the one model. */
export function readProfile(file: string, format: Format, spool: Spool): Profile {
  return withFileBytes(file, (nextChunk) => {
    if (format.family === 'simpleperf') return readSimpleperf(allOf(nextChunk));
    const reader = new JsonReader(nextChunk);
    reader.begin();
    const profile = (format.family === 'gecko' ? readGecko : readProcessed)(reader, format, spool);
    reader.finish();
    return profile;
  });
}

function allOf(nextChunk: NextChunk): Uint8Array {
  const chunks: Uint8Array[] = [];
  for (let chunk; (chunk = nextChunk());) chunks.push(Buffer.from(chunk));
  return Buffer.concat(chunks);
}

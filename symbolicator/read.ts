import type { Format } from './formats';
import { readGecko } from './gecko/read';
import { type NextChunk, withFileBytes } from './json/file-bytes';
import { JsonReader } from './json/reader';
import type { Profile } from './model/profile';
import type { Spool } from './model/spool';
import type { OnFrames } from './model/tables';
import { readProcessed } from './processed/read';
import { readSimpleperf } from './simpleperf/read';

/** Reads a file, whose format `identify` has told, into the one model. Without its `wholeText`, it is streamed. */
export function readProfile(
  file: string,
  format: Format,
  spool: Spool,
  onFrames: OnFrames,
  wholeText?: Buffer,
): Profile {
  if (format.family === 'simpleperf') return readSimpleperf(withFileBytes(file, allOf));
  const readJson = (text: NextChunk | Buffer): Profile => {
    const reader = new JsonReader(text);
    reader.begin();
    const profile =
      format.family === 'gecko'
        ? readGecko(reader, format, spool, onFrames)
        : readProcessed(reader, format, spool);
    reader.finish();
    return profile;
  };
  return wholeText ? readJson(wholeText) : withFileBytes(file, readJson);
}

function allOf(nextChunk: NextChunk): Uint8Array {
  const chunks: Uint8Array[] = [];
  for (let chunk; (chunk = nextChunk());) chunks.push(Buffer.from(chunk));
  return Buffer.concat(chunks);
}

import { open, rm } from 'node:fs/promises';
import { Byte } from '../json/bytes';
import { JsonWriter } from '../json/writer';
import { MIB } from '../limits';
import type { Profile } from '../model/profile';
import { WriteError } from '../profile-error';
import { gzipped } from './gzip';
import { writeMembers } from './members';
import { writeShared } from './shared';
import { writeThread } from './threads';

/** Writes processed format 70. If that fails, no file is left. */
export async function writeProfile(profile: Profile, file: string, gzip: boolean): Promise<void> {
  try {
    const handle = await open(file, 'w');
    try {
      const chunks = chunksOf(profile);
      for await (const chunk of gzip ? gzipped(chunks) : chunks) await handle.writeFile(chunk);
    } finally {
      await handle.close();
    }
  } catch (error) {
    await rm(file, { force: true }).catch(() => undefined);
    throw new WriteError(error);
  }
}

function* chunksOf({ meta, tables, threads, raw }: Profile): Generator<Uint8Array> {
  const out = new JsonWriter(2 * MIB);
  // With `meta` first, the start of the file tells what it is.
  out.ascii('{"meta":');
  out.value(meta);
  out.byte(Byte.Comma);
  writeMembers(out, { ...raw, libs: tables.libs.values, shared: () => writeShared(out, tables) });
  out.ascii(',"threads":[');
  for (const [index, thread] of threads.entries()) {
    if (out.length >= MIB) yield* inPieces(out.take(2 * MIB));
    if (index > 0) out.byte(Byte.Comma);
    writeThread(out, thread);
  }
  out.ascii(']}');
  yield* inPieces(out.take());
}

/** So that one large thread, too, is compressed on several cores. */
function* inPieces(bytes: Uint8Array): Generator<Uint8Array> {
  const size = Math.ceil(bytes.length / Math.max(1, Math.floor(bytes.length / MIB)));
  for (let start = 0; start < bytes.length; start += size) yield bytes.subarray(start, start + size);
}

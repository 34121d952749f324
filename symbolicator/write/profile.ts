import { closeSync, openSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { WriteError } from '../errors';
import { Byte } from '../json/bytes';
import { writeMembers } from '../json/write-object';
import type { Profile } from '../model/profile';
import { Output } from './output';
import { writeShared } from './shared';
import { writeThread } from './threads';

/** Writes processed format 70. If that fails, no file is left. */
export async function writeProfile(profile: Profile, file: string, gzip: boolean): Promise<void> {
  try {
    const fd = openSync(file, 'w');
    try {
      await writeTo(new Output(fd, gzip), profile);
    } finally {
      closeSync(fd);
    }
  } catch (error) {
    await rm(file, { force: true }).catch(() => undefined);
    throw new WriteError(error);
  }
}

async function writeTo(output: Output, { meta, tables, threads, raw }: Profile): Promise<void> {
  const out = output.writer;
  // With `meta` first, the start of the file tells what it is.
  out.ascii('{"meta":');
  out.value(meta);
  out.byte(Byte.Comma);
  writeMembers(out, { ...raw, libs: tables.libs.values, shared: () => writeShared(out, tables) });
  out.ascii(',"threads":[');
  for (const [index, thread] of threads.entries()) {
    await output.catchUp();
    if (index > 0) out.byte(Byte.Comma);
    writeThread(out, thread);
  }
  out.ascii(']}');
  await output.finish();
}

// Takes one wrapping off a file, and leaves what may hold profiles in temporary files.
import { errorText, isDiskFull } from '../../base';
import { type Compression, decompress } from '../archives/compression';
import { isTar, readTar } from '../archives/tar';
import { writeWhole } from '../archives/write-whole';
import { extractZipEntry, listZip, readZipEntryHead, type ZipEntry } from '../archives/zip';
import { readUtf8 } from '../binaries/text';
import { type Wrapping, WRAPPING_BYTES } from './wrapping';

/** An archive's entries have a `name`. What a compressed file or a text holds has none. */
export interface Unwrapper {
  isWanted(head: Buffer, name?: string): boolean;
  newFile(): string;
  /** Is told of all bytes that come out, wanted or not. Throws past a limit. */
  count(bytes: number): void;
  take(file: string, name?: string): void;
  lose(name: string, cause: string): void;
  signal: AbortSignal;
}

/** An error's message is the cause alone. What came before it has been taken. */
export async function unwrap(file: string, wrapping: Wrapping, to: Unwrapper): Promise<void> {
  switch (wrapping.kind) {
    case 'closed':
      throw new Error(`it is ${wrapping.title}, which profsym doesn't open`);
    case 'zip':
      return unwrapZipEntries(await listZip(file), to);
    case 'tar':
      return unwrapTar(file, undefined, to);
    case 'text':
      return unwrapStream(() => readUtf8(file, wrapping.encoding), to);
    case 'compressed': {
      const content = (): AsyncGenerator<Buffer> => decompress(file, wrapping.compression);
      const head = await headOf(content());
      return isTar(head) ? unwrapTar(file, wrapping.compression, to) : unwrapStream(content, to, head);
    }
  }
}

/** Finder and macOS's tar put a "._NAME" of attributes beside each file. */
export const isMacAttributes = (name: string): boolean => /^__MACOSX\/|(^|\/)\._[^/]*$/.test(name);

export async function unwrapZipEntries(entries: ZipEntry[], to: Unwrapper): Promise<void> {
  for (const entry of entries.filter(({ kind, name }) => kind === 'file' && !isMacAttributes(name))) {
    const lose = (error: unknown): void => {
      if (isDiskFull(error) || to.signal.aborted) throw error;
      to.lose(entry.name, errorText(error));
    };
    try {
      if (!to.isWanted(readZipEntryHead(entry, WRAPPING_BYTES), entry.name)) continue;
    } catch (error) {
      lose(error);
      continue;
    }
    to.count(entry.size);
    const file = to.newFile();
    await extractZipEntry(entry, file, to.signal).then(() => to.take(file, entry.name), lose);
  }
}

function unwrapTar(file: string, compression: Compression | undefined, to: Unwrapper): Promise<void> {
  return readTar(file, {
    compression,
    headBytes: WRAPPING_BYTES,
    signal: to.signal,
    choose({ name, head, size, refusal }) {
      to.count(size);
      if (isMacAttributes(name) || !to.isWanted(head, name)) return undefined;
      if (refusal) to.lose(name, refusal);
      return to.newFile();
    },
    written: ({ name }, target) => to.take(target, name.replace(/^\.\//, '')),
  });
}

async function unwrapStream(
  content: () => AsyncGenerator<Buffer>,
  to: Unwrapper,
  head?: Buffer,
): Promise<void> {
  if (!to.isWanted(head ?? (await headOf(content())))) return;
  async function* counted(): AsyncGenerator<Buffer> {
    for await (const chunk of content()) {
      to.count(chunk.length);
      yield chunk;
    }
  }
  const file = to.newFile();
  await writeWhole(counted(), file, to.signal);
  to.take(file);
}

export async function headOf(content: AsyncIterable<Buffer>, bytes = WRAPPING_BYTES): Promise<Buffer> {
  let head = Buffer.alloc(0);
  for await (const chunk of content) {
    head = Buffer.concat([head, chunk.subarray(0, bytes - head.length)]);
    if (head.length === bytes) break;
  }
  return head;
}

// The payload of an RPM package: cpio's "new ASCII" format, read as a tar is.
import { ChunkReader } from './chunk-reader';
import { decompress } from './compression';
import { MAX_ENTRIES, TOO_MANY } from './limits';
import type { TarEntry, TarPass } from './tar';
import { writeWhole } from './write-whole';

/** The magic number, then 13 fields of 8 hex digits. */
const HEADER = /^07070[12][\da-f]{104}$/i;
const MAX_NAME_BYTES = 4096;

export async function readCpio(file: string, pass: TarPass): Promise<void> {
  await using input = new ChunkReader(decompress(file, pass.compression, pass.range));
  const skipPadding = (end: number): Promise<void> => input.skipTo(Math.ceil(end / 4) * 4);
  for (let index = 0; !pass.isDone?.(); index++) {
    pass.signal.throwIfAborted();
    if (index >= MAX_ENTRIES) throw new Error(TOO_MANY);
    const header = (await input.read(110)).toString('latin1');
    if (header.startsWith('07070X')) {
      throw new Error("it is in RPM's format 6, or has a file of 4 GiB; unpack it with rpm2archive");
    }
    const [mode, size, nameSize] = [1, 6, 11].map((n) => parseInt(header.slice(6 + 8 * n, 14 + 8 * n), 16));
    if (!HEADER.test(header) || nameSize > MAX_NAME_BYTES) throw new Error('it is damaged');
    const name = (await input.read(nameSize)).toString().slice(0, -1);
    if (name === 'TRAILER!!!') return input.drain();
    await skipPadding(input.position);

    const end = input.position + size;
    // Of several hard links, only the last has the content.
    if ((mode & 0o170000) === 0o100000 && size > 0) {
      const entry: TarEntry = { index, name, size, head: await input.read(Math.min(size, pass.headBytes)) };
      const content = async function* (): AsyncGenerator<Buffer> {
        yield entry.head;
        yield* input.stream(size - entry.head.length);
      };
      const target = pass.choose(entry);
      if (target) {
        await writeWhole(content(), target, pass.signal);
        pass.written(entry, target);
      }
    }
    await skipPadding(end);
  }
}

import type { ReadEntry } from 'tar';
import { type Compression, decompress, type Range } from './compression';
import { MAX_ENTRIES, MAX_UNPACKED_BYTES, TOO_LARGE, TOO_MANY, pointsOutside } from './limits';
import { writeWhole } from './write-whole';

export interface TarEntry {
  /** Its place among the archive's files, which is the same on every pass. */
  index: number;
  /** Untrusted: never make a path of it. */
  name: string;
  size: number;
  head: Buffer;
  /** Why the entry can't be unpacked. */
  refusal?: string;
}

export interface TarPass {
  compression?: Compression;
  /** Where the archive lies, if not in all of the file. */
  range?: Range;
  headBytes: number;
  /** Sees each regular file, and names where to write it, if anywhere. Links are never followed. */
  choose(entry: TarEntry): string | undefined;
  /** The entry's file is complete. */
  written(entry: TarEntry, target: string): void;
  /** Ends the pass early. */
  isDone?(): boolean;
  signal: AbortSignal;
}

export function isTar(head: Buffer): boolean {
  return head.toString('latin1', 257, 262) === 'ustar';
}

/** Reads the archive from its start. An error's message is the cause alone. */
export async function readTar(file: string, pass: TarPass): Promise<void> {
  const { Parser } = await import('tar');
  const parser = new Parser({ strict: true, brotli: false, zstd: false });
  const reading = new Set<ReadEntry>();
  const work: Promise<void>[] = [];
  let failure: Error | undefined;
  let resume = (): void => {};
  const fail = (error: Error): void => {
    failure ??= error;
    resume();
  };

  let count = 0;
  parser.on('error', (error: Error) => fail(new Error(explain(error))));
  parser.on('drain', () => resume());
  parser.on('entry', (entry: ReadEntry) => {
    if (!['File', 'OldFile', 'ContiguousFile'].includes(entry.type) || failure) return void entry.resume();
    if (count >= MAX_ENTRIES) return fail(new Error(TOO_MANY));
    // Even skipping it would mean unpacking it.
    if (entry.size > MAX_UNPACKED_BYTES) return fail(new Error(`${entry.path}: ${TOO_LARGE}`));
    reading.add(entry);
    work.push(
      readEntry(entry, count++, pass)
        .catch(fail)
        .finally(() => reading.delete(entry)),
    );
  });

  try {
    for await (const chunk of decompress(file, pass.compression, pass.range)) {
      const drained = new Promise<void>((resolve) => (resume = resolve));
      if (!failure && !parser.write(chunk) && !failure) await drained;
      pass.signal.throwIfAborted();
      if (failure) throw failure;
      if (pass.isDone?.()) return;
    }
    parser.end();
    await Promise.all(work);
    if (failure) throw failure;
  } finally {
    for (const entry of reading) if (entry.blockRemain > 0) entry.destroy(new Error('it is cut off'));
    await Promise.all(work);
  }
}

async function readEntry(stream: ReadEntry, index: number, pass: TarPass): Promise<void> {
  const chunks: AsyncIterator<Buffer> = stream[Symbol.asyncIterator]();
  let head = Buffer.alloc(0);
  let rest: Buffer = head;
  while (head.length < pass.headBytes) {
    const { done, value } = await chunks.next();
    if (done) break;
    rest = value.subarray(pass.headBytes - head.length);
    head = Buffer.concat([head, value.subarray(0, pass.headBytes - head.length)]);
  }

  const { path: name, size } = stream;
  const refusal = pointsOutside(name) ? 'its name points outside its folder' : undefined;
  const entry: TarEntry = { index, name, size, head, refusal };
  const target = pass.choose(entry);
  if (!target || refusal) return void stream.resume();

  async function* content(): AsyncGenerator<Buffer> {
    let total = head.length + rest.length;
    yield* [head, rest];
    for (let next = await chunks.next(); !next.done; next = await chunks.next()) {
      total += next.value.length;
      yield next.value;
    }
    if (total < size) throw new Error('it is cut off');
  }
  await writeWhole(content(), target);
  pass.written(entry, target);
}

function explain(error: Error): string {
  if (/truncated/i.test(error.message)) return 'it is cut off';
  return `it is damaged, or no tar (${error.message})`;
}

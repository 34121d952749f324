import { spawn } from 'node:child_process';
import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { constants, createGunzip, gunzipSync } from 'node:zlib';
import { orUndefined } from '../../base';
import { isTooDense, TOO_DENSE } from '../../symbolicator';
import { CHUNK_BYTES } from './limits';

/** Each is also the name of its program. */
export type Compression = 'gzip' | 'xz' | 'zstd' | 'bzip2';

/** A part of a file. `end` is its last byte. */
export interface Range {
  start: number;
  end?: number;
}

const MAGIC: Record<Compression, string> = {
  gzip: '1f8b08',
  xz: 'fd377a585a',
  zstd: '28b52ffd',
  bzip2: '425a68',
};

export function compressionOf(head: Buffer): Compression | undefined {
  const hex = head.toString('hex', 0, 8);
  return (Object.keys(MAGIC) as Compression[]).find((name) => hex.startsWith(MAGIC[name]));
}

/** What the start of a gzip file unpacks to; nothing if it is damaged. */
export function gunzipHead(head: Buffer): Buffer {
  return orUndefined(() => gunzipSync(head, { finishFlush: constants.Z_SYNC_FLUSH })) ?? Buffer.alloc(0);
}

/** The file's content. An error's message is the cause alone. */
export async function* decompress(
  file: string,
  compression?: Compression,
  range?: Range,
): AsyncGenerator<Buffer> {
  const input = createReadStream(file, { ...range, highWaterMark: CHUNK_BYTES });
  if (!compression) yield* input;
  else yield* compression === 'gzip' ? gunzip(input) : decompressWith(compression, input);
}

/** A gzip file doesn't say how large it is. But one that is made to fill a disk soon shows by its ratio. */
export async function* gunzipSymbols(file: string): AsyncGenerator<Buffer> {
  const input = createReadStream(file, { highWaterMark: CHUNK_BYTES / 4 });
  let size = 0;
  for await (const chunk of gunzip(input)) {
    size += chunk.length;
    if (isTooDense(input.bytesRead, size)) throw new Error(TOO_DENSE);
    yield chunk;
  }
}

export async function* gunzip(input: AsyncIterable<Buffer>, chunkSize = CHUNK_BYTES): AsyncGenerator<Buffer> {
  const output = createGunzip({ chunkSize });
  // A failure destroys `output`, so its reader sees it.
  pipeline(input, output).catch(() => undefined);
  try {
    yield* output;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code?.startsWith('Z_')) throw error;
    const cause = code === 'Z_BUF_ERROR' ? 'it is cut off' : `its data is damaged (${message})`;
    throw new Error(cause, { cause: error });
  }
}

/** Node 20 has none of these built in. Should profsym be killed, the closed pipe ends the program. */
async function* decompressWith(program: Compression, input: Readable): AsyncGenerator<Buffer> {
  const child = spawn(program, ['-dc'], { stdio: ['pipe', 'pipe', 'ignore'], windowsHide: true });
  // A failure shows in the exit code.
  pipeline(input, child.stdin).catch(() => undefined);
  const failure = new Promise<string | undefined>((resolve) => {
    child.on('error', () =>
      resolve(`it needs the program ${program}; install that, or use a zip or a .tar.gz`),
    );
    child.on('close', (code) => resolve(code === 0 ? undefined : `${program} found it cut off or damaged`));
  });
  try {
    yield* child.stdout;
    const cause = await failure;
    if (cause) throw new Error(cause);
  } finally {
    input.destroy();
    child.kill();
  }
}

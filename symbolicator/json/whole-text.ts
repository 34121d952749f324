import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { constants, createGunzip } from 'node:zlib';
import { copyBytes } from '../memory/arena';
import { isGzip } from '../io/is-gzip';
import { ZEROS } from './window';

/**
 * Puts a file's content into `space`, and gives it with a window's zeros after it. Undefined if it doesn't fit,
 * or is odd in any way: streaming copes with that, or says what is wrong.
 */
export async function loadWholeText(file: string, space: Buffer): Promise<Buffer | undefined> {
  const maxBytes = space.length - ZEROS;
  const { size } = statSync(file);
  if (size > maxBytes || readInto(space, file) !== size) return undefined;
  let length = size;
  if (size >= 4 && isGzip(space)) {
    length = space.readUInt32LE(size - 4);
    if (length > maxBytes) return undefined;
    const packed = Buffer.allocUnsafeSlow(size);
    copyBytes(space.subarray(0, size), packed, 0);
    if ((await gunzipInto(space, packed)) !== length) return undefined;
  }
  return space.subarray(0, length + ZEROS).fill(0, length);
}

function readInto(space: Buffer, file: string): number {
  const fd = openSync(file, 'r');
  try {
    return readSync(fd, space);
  } finally {
    closeSync(fd);
  }
}

/** One step on Node's thread pool. Gives the unpacked length, or undefined unless that step did it all. */
function gunzipInto(space: Buffer, packed: Buffer): Promise<number | undefined> {
  const gunzip = createGunzip({ flush: constants.Z_FINISH });
  // Node has no option for the place to unpack to. If it ever ignores these, the check below notices.
  Object.assign(gunzip, { _outBuffer: space, _chunkSize: space.length });
  return new Promise((resolve) => {
    const settle = (chunk?: Buffer): void => {
      const isWhole = chunk?.buffer === space.buffer && gunzip.bytesWritten === packed.length;
      resolve(isWhole ? chunk.length : undefined);
      gunzip.destroy();
    };
    gunzip
      .on('data', settle)
      .on('end', settle)
      .on('error', () => settle());
    gunzip.end(packed);
  });
}

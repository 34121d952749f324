// The import reads only the form that `perf record -o FILE` writes. The others are turned into that.
import { open, rm } from 'node:fs/promises';
import { readHead } from '../../../base';
import { compressionOf, decompress } from '../../archives/compression';
import { TOO_LARGE } from '../../archives/limits';
import { writeWhole } from '../../archives/write-whole';
import { CaptureError } from './capture-error';
import { readLayout } from './perf-header';
import { rewriteCapture } from './rewrite-capture';

/** Gives `capture` if it is plain. Otherwise writes and gives a file that starts with `temp`. */
export async function plainCapture(capture: string, temp: string, signal: AbortSignal): Promise<string> {
  const source = await unpacked(capture, `${temp}.unpacked`, signal);
  const file = await open(source);
  try {
    const layout = await readLayout(file);
    if (layout.isPlain) return source;
    await rewriteCapture(file, layout, temp, signal);
  } finally {
    await file.close();
  }
  if (source !== capture) await rm(source);
  return temp;
}

/** Gives `capture`, or `target` if it was gzipped. */
export async function unpacked(capture: string, target: string, signal: AbortSignal): Promise<string> {
  if (compressionOf(readHead(capture, 8)) !== 'gzip') return capture;
  try {
    await writeWhole(decompress(capture, 'gzip'), target, signal);
    return target;
  } catch (error) {
    // What the system refuses has a code, and what zlib refuses has none.
    if (!(error instanceof Error) || 'code' in error) throw error;
    const nextStep = error.message === TOO_LARGE ? 'Unpack it first, with gunzip' : 'Copy it again';
    throw new CaptureError('unreadable', `The capture can't be unpacked: ${error.message}. ${nextStep}.`);
  }
}

// The import reads only the form that `perf record -o FILE` writes. The others are turned into that.
import { open, rename, rm } from 'node:fs/promises';
import { readHead } from '../../../base';
import { compressionOf, decompress } from '../../archives/compression';
import { TOO_LARGE } from '../../archives/limits';
import { writeWhole } from '../../archives/write-whole';
import { CaptureError } from './capture-error';
import { readLayout } from './perf-header';
import { rewriteCapture } from './rewrite-capture';

/** Gives `capture` if it is plain. Otherwise writes and gives `target`. */
export async function plainCapture(capture: string, target: string, signal: AbortSignal): Promise<string> {
  const source = await unpacked(capture, target, signal);
  const rewritten = `${target}.rewritten`;
  try {
    {
      await using file = await open(source);
      const layout = await readLayout(file);
      if (layout.isPlain) return source;
      await rewriteCapture(file, layout, rewritten, signal);
    }
    await rename(rewritten, target);
    return target;
  } finally {
    await rm(rewritten, { force: true });
  }
}

/** Gives `capture`, or `target` if it was gzipped. */
async function unpacked(capture: string, target: string, signal: AbortSignal): Promise<string> {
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

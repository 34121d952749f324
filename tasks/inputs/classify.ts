import { closeSync, openSync, readSync } from 'node:fs';
import path from 'node:path';
import { type Identity, isGzip } from '../../symbolicator';
import { type CaptureKind, isNamedLikeCapture, sniffCapture } from '../perf/import';

/** A `profile` may be a broken one: the symbolicator will say what is wrong with it. */
export type Work = { kind: 'profile'; gzip: boolean } | { kind: 'capture'; capture: CaptureKind };
export type Content = Work | { kind: 'look-alike'; reason: string } | { kind: 'other' };

export const HEAD_BYTES = 256;

const OWN_REPORT = /^\{\s*"version":\s*\d+,\s*"toolchain":/;
const JSON_START = /^\uFEFF?\s*([{[]|$)/;

/** Tells what a file or a zip's entry is. `identify` costs more than `head`, so it is asked only about JSON. */
export async function classify(
  { name, named }: { name: string; named: boolean },
  head: Buffer,
  identify: () => Identity | Promise<Identity>,
): Promise<Content> {
  const tooShortToTell = head.length < 10 && isNamedLikeCapture(path.posix.basename(name));
  const capture = sniffCapture(head) ?? (tooShortToTell ? 'perf-data' : undefined);
  if (capture) return { kind: 'capture', capture };
  const text = head.toString();
  if (OWN_REPORT.test(text) && !named) return { kind: 'other' };

  const gzip = isGzip(head);
  const expected = named || isNamedLikeProfile(name);
  if (!gzip && !expected && !JSON_START.test(text)) return { kind: 'other' };
  const identity = await identify();
  if (identity.kind === 'look-alike') return identity;
  if (identity.kind === 'unreadable') {
    return expected || identity.resemblesProfile ? { kind: 'profile', gzip } : { kind: 'other' };
  }
  return identity.format.family === 'simpleperf'
    ? { kind: 'capture', capture: 'simpleperf-trace' }
    : { kind: 'profile', gzip };
}

export function isNamedLikeProfile(name: string): boolean {
  return path.posix.basename(name).startsWith('profile_');
}

export function readHead(file: string): Buffer {
  const head = Buffer.alloc(HEAD_BYTES);
  const fd = openSync(file, 'r');
  try {
    return head.subarray(0, readSync(fd, head));
  } finally {
    closeSync(fd);
  }
}

// What may lie between a file's bytes and the profiles in it.
import { type Compression, compressionOf, gunzipHead } from '../archives/compression';
import { isTar } from '../archives/tar';
import { isZip } from '../archives/zip';

/** Enough for a tar's first header, also through gzip. */
export const WRAPPING_BYTES = 4096;

export type Wrapping =
  | { kind: 'zip' | 'tar' }
  | { kind: 'compressed'; compression: Compression }
  | { kind: 'text'; encoding: 'utf-16le' | 'utf-16be' }
  /** We know it, and don't open it. */
  | { kind: 'closed'; title: string };

/** By how each starts, in hex. */
const CLOSED = {
  '377abcaf271c': 'a 7z archive',
  '526172211a07': 'a RAR archive',
  '4d53434600000000': 'a cabinet',
  '04224d18': 'compressed with LZ4',
  '4c5a495001': 'compressed with lzip',
  '894c5a4f00': 'compressed with lzop',
  '5d00008000': 'compressed with LZMA',
  '1f9d90': 'compressed with compress',
  ff060000734e61507059: 'compressed with Snappy',
  fffe0000: 'text in UTF-32',
  '0000feff': 'text in UTF-32',
};

/** Undefined for a file that the symbolicator can be given as it is. It reads one layer of gzip itself. */
export function wrappingOf(head: Buffer, name: string): Wrapping | undefined {
  if (isZip(head)) return { kind: 'zip' };
  if (isTar(head)) return { kind: 'tar' };
  const compression = compressionOf(head);
  if (compression === 'gzip' && !isWrapped(gunzipHead(head))) return undefined;
  if (compression) return { kind: 'compressed', compression };

  const hex = head.toString('hex', 0, 10);
  const closed = Object.entries(CLOSED).find(([magic]) => hex.startsWith(magic));
  if (closed) return { kind: 'closed', title: closed[1] };
  // Windows PowerShell's `>` writes a byte order mark. Without one, JSON shows by its first two characters.
  if (/^(fffe|7b00..00)/.test(hex)) return { kind: 'text', encoding: 'utf-16le' };
  if (/^(feff|007b00)/.test(hex)) return { kind: 'text', encoding: 'utf-16be' };
  // Brotli has no mark of its own, and web builds are full of it.
  return /(^|\/)profile_[^/]*\.br$/.test(name)
    ? { kind: 'closed', title: 'compressed with Brotli' }
    : undefined;
}

const isWrapped = (head: Buffer): boolean => !!compressionOf(head) || !!wrappingOf(head, '');

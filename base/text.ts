/** UTF-8, unless a byte order mark says UTF-16, as Windows PowerShell's `>` writes. The mark is dropped. */
export function decodeText(bytes: Buffer): string {
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)] ?? 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

/** UTF-8, unless a byte order mark says UTF-16, as Windows PowerShell's `>` writes. The mark is dropped. */
export function decodeText(bytes: Buffer): string {
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)] ?? 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

/** Such as "a, b, c and 2 more". */
export function listOf(names: string[], most: number): string {
  const more = names.length > most ? ` and ${names.length - most} more` : '';
  return names.slice(0, most).join(', ') + more;
}

/** The first few lines, and one that counts the rest. */
export function firstFew(lines: string[], most: number): string[] {
  return lines.length > most ? [...lines.slice(0, most), `and ${lines.length - most} more`] : lines;
}

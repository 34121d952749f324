const BYTE_ORDER_MARKS = { 'utf-8': 'efbbbf', 'utf-16le': 'fffe', 'utf-16be': 'feff' };

/** The encoding that a text's byte order mark names, if it has one. */
export function markedEncoding(head: Buffer): string | undefined {
  const hex = head.toString('hex', 0, 3);
  return Object.entries(BYTE_ORDER_MARKS).find(([, mark]) => hex.startsWith(mark))?.[0];
}

/** UTF-8, unless a byte order mark says UTF-16, as Windows PowerShell's `>` writes. The mark is dropped. */
export function decodeText(bytes: Buffer): string {
  return new TextDecoder(markedEncoding(bytes)).decode(bytes);
}

/** Such as "a, b, c and 2 more". */
export function listSome(names: string[], most: number): string {
  const more = names.length > most ? ` and ${names.length - most} more` : '';
  return names.slice(0, most).join(', ') + more;
}

/** The first few lines, and one that counts the rest. */
export function firstFew(lines: string[], most: number): string[] {
  return lines.length > most ? [...lines.slice(0, most), `and ${lines.length - most} more`] : lines;
}

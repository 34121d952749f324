/** For a message: `a, b and 3 more`. */
export function listSome(items: string[], most: number): string {
  const more = items.length > most ? ` and ${items.length - most} more` : '';
  return items.slice(0, most).join(', ') + more;
}

/** The scheme is optional, and may follow a prefix such as `debuginfod:`. The query is not captured. */
const PARTS = /^((?:[a-z]+:)?https?:[/\\]+|(?:[a-z][\w+.-]*:)?\/\/)?([^/?#]*)([^?#]*)/i;

/** A URL fit for a log, however it was mistyped: without credentials, and without the query that signs it. */
export function withoutSecrets(url: string): string {
  const text = url.trim();
  const [, scheme = '', authority, path] = PARTS.exec(text)!;
  // A password with an unescaped "/", "?" or "#" runs on to a later "@", and then no part is safe to show.
  const mayRunOn = /@|:(?!\d+$)/.test(authority.replace(/^\[[\da-f:.]+\]/i, ''));
  if (mayRunOn && text.includes('@', scheme.length + authority.length)) return `${scheme}...`;
  return scheme + authority.slice(authority.lastIndexOf('@') + 1) + path;
}

// A location is what one --symbols names: a path or a URL. A URL may follow its kind, as in KIND:https://host/.
import { fileURLToPath } from 'node:url';
import { orUndefined, statOf, withoutSecrets } from '../../base';

const REMOTE = /^([a-z][a-z\d+.-]+:)?([a-z][a-z\d+.-]+:\/\/.*)/is;

/** USER:PASSWORD@ or TOKEN@, but not C:\@scope or node_modules/@scope. */
const CREDENTIALS = /^(?![a-z]:[/\\])(.*:.*|\/*[^/\\]+)@/is;

export function parseLocation(text: string): string {
  const location = statOf(text) ? text : text.trim();
  return orUndefined(() => fileURLToPath(location)) ?? location;
}

export function isRemote(location: string): boolean {
  return REMOTE.test(location);
}

/** A remote location without its kind. */
export function urlOf(location: string): string {
  return location.replace(REMOTE, '$2');
}

/** The parameters that sign a URL, for S3, Google, Azure and their like. Any other may choose the file. */
const SIGNING =
  /^(x-amz-|x-goog-|s(v|r|p|t|e|s|rt|pr|k[a-z]+)$)|sig|token|secret|pass|auth|cred|expire|(api|access).?key/i;

/** What tells one source from another in the cache, whoever asks. */
export function cacheNameOf(url: string): string {
  const { origin, pathname, searchParams } = new URL(url);
  const query = new URLSearchParams([...searchParams].filter(([name]) => !SIGNING.test(name)));
  return `${origin}${pathname.replace(/\/+$/, '')}?${query}`;
}

/** The location as a log or a report may show it. A path that does not exist may be a mistyped URL. */
export function placeOf(location: string): string {
  if (isRemote(location)) return withoutSecrets(location);
  if (statOf(location)) return location;
  const hidden = CREDENTIALS.exec(location)?.[0].length ?? 0;
  const [beforeQuery, query] = location.split('?');
  return `${hidden ? '***@' : ''}${beforeQuery.slice(hidden)}${query === undefined ? '' : '?***'}`;
}

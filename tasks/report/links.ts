import { parseRepositoryPath } from '../../symbolicator';
import type { ProfileReport, Report } from './report';

const PROFILER_ORIGIN = 'https://profiler.firefox.com';

/** Opens the profile at `url` in the Firefox Profiler. `file` picks the entry of a zip. */
export function profilerUrl(url: string, query: { file?: string; symbolServer?: string } = {}): string {
  const pairs = Object.entries(query).flatMap(([name, value]) => (value ? [`${name}=${encode(value)}`] : []));
  return `${PROFILER_ORIGIN}/from-url/${encode(url)}/${pairs.length > 0 ? '?' : ''}${pairs.join('&')}`;
}

/** A report is published, and its links go to the Profiler's host, so neither may hold credentials or a signature. */
export function publicUrl(url: string): string {
  return /[@?#]/.test(url) && URL.canParse(url) ? new URL(url).origin + new URL(url).pathname : url;
}

/** Where the result is served, if the report knows. */
export function resultUrl(report: Report, profile: ProfileReport): string | undefined {
  const base = profile.artifactUrl ?? report.artifactUrl;
  if (base === undefined || !URL.canParse(base)) return undefined;
  const url = new URL(base);
  if (url.protocol !== 'https:' && url.protocol !== 'http:') return undefined;
  url.pathname = `${url.pathname.replace(/\/+$/, '')}/${profile.output.split('/').map(encode).join('/')}`;
  return url.href;
}

/** The link that opens a result in the Firefox Profiler, if the report knows where it is served. */
export function profilerLink(report: Report, profile: ProfileReport): string | undefined {
  const url = resultUrl(report, profile);
  return url && profilerUrl(url, { file: profile.entry });
}

/** The web page of a line in a file such as `git:github.com/OWNER/REPO:PATH:REV`, on the hosts that the Profiler knows. */
export function sourceUrl(file: string, line: number | undefined): string | undefined {
  const named = parseRepositoryPath(file);
  if (!named?.rev) return undefined;
  const [vcs, repository] = named.repository.split(':');
  const [host, ...folders] = repository.split('/');
  const page = (view: string, anchor: string): string =>
    `https://${host}/${[...folders.map(encode), view].join('/')}/${encode(named.rev)}/` +
    `${named.path.split('/').map(encode).join('/')}${line ? `#${anchor}${line}` : ''}`;
  if (!/^[a-z\d.-]+$/i.test(host)) return undefined;
  if (vcs === 'hg') return page('file', 'l');
  if (host === 'github.com') return page('blob', 'L');
  return host.endsWith('.googlesource.com') ? page('+', '') : undefined;
}

/** encodeURIComponent throws on half a surrogate pair, which a file name can hold. */
function encode(text: string): string {
  return encodeURIComponent(Buffer.from(text).toString());
}

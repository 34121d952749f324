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

/** encodeURIComponent throws on half a surrogate pair, which a file name can hold. */
function encode(text: string): string {
  return encodeURIComponent(Buffer.from(text).toString());
}

// The Profiler fetches source by names such as `git:github.com/OWNER/REPO:PATH:REV`.
import { encodePath } from './format';

const IN_REPOSITORY = /^(git|hg):([^:/]+)([^:]*):(.+):([^:]*)$/;
const IN_ARCHIVE = /^(?:s3|cargo):[^:]+:(?:[^:]+:)?([^:]+):?$/;

/** Without its repository and revision. */
export function sourcePath(file: string): string {
  return IN_REPOSITORY.exec(file)?.[4] ?? IN_ARCHIVE.exec(file)?.[1] ?? file;
}

/** The web page of a line, on the hosts that the Profiler knows. */
export function sourceUrl(file: string, line: number | undefined): string | undefined {
  const [, vcs, host, folders, path, rev] = IN_REPOSITORY.exec(file) ?? [];
  if (!rev || !/^[a-z\d.-]+$/i.test(host)) return undefined;
  const page = (view: string, anchor: string): string =>
    `https://${host}${encodePath(folders)}/${view}/${encodePath(rev).replaceAll('/', '%2F')}/` +
    `${encodePath(path)}${line ? `#${anchor}${line}` : ''}`;
  if (vcs === 'hg') return page('file', 'l');
  if (host === 'github.com') return page('blob', 'L');
  return host.endsWith('.googlesource.com') ? page('+', '') : undefined;
}

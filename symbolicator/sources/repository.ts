/** A file at a revision, as the Profiler names it: `git:github.com/OWNER/REPO:PATH:REV`. */
export interface RepositoryPath {
  /** Such as `git:github.com/OWNER/REPO`. */
  repository: string;
  path: string;
  rev: string;
}

/** The Profiler splits a name at colons, and puts the parts into a URL without escaping them. */
const UNSAFE = /[:?#%]/;

/**
 * Turns a clone URL, `HOST/PATH` or GitHub's `OWNER/REPO` into the Profiler's form, without any credentials.
 * Undefined if the Profiler can't fetch from that host.
 */
export function nameRepository(repo: string): string | undefined {
  const saysHg = /^hg:/.test(repo);
  const [first, ...rest] = repo
    .trim()
    .replace(/^(hg|git):(?!\/\/)/, '')
    .replace(/^[a-z+]+:\/\/(?:[^/]*@)?([^/:]*)(?::\d*)?/i, '$1')
    .replace(/^(?:[^/]*@)?([^/:]+):/, '$1/')
    .replace(/(\.git)?\/*$/, '')
    .split('/');
  const isShort = !first.includes('.') && rest.length === 1 && !repo.includes(':');
  const host = isShort ? 'github.com' : first.toLowerCase().replace(/^www\./, '');
  const path = (isShort ? [first, ...rest] : rest).join('/');
  if (path === '' || UNSAFE.test(path)) return undefined;
  if (saysHg || /^hg[.-]/.test(host)) return `hg:${host}/${path}`;
  return host === 'github.com' || host.endsWith('.googlesource.com') ? `git:${host}/${path}` : undefined;
}

export function formatRepositoryPath({ repository, path, rev }: RepositoryPath): string | undefined {
  return UNSAFE.test(path) || UNSAFE.test(rev) ? undefined : `${repository}:${path}:${rev}`;
}

export function parseRepositoryPath(filename: string): RepositoryPath | undefined {
  const [vcs, repo, path, rev, ...rest] = filename.split(':');
  if ((vcs !== 'git' && vcs !== 'hg') || rev === undefined || rest.length > 0) return undefined;
  return { repository: `${vcs}:${repo}`, path, rev };
}

import type { SourceOptions } from '../interface/source-options';
import type { Profile } from '../model/profile';
import { locateBuildPaths } from './build-paths';
import { Checkout, VERSION_CONTROL } from './checkout';
import { embedSources } from './embed';
import { formatRepositoryPath, nameRepository, parseRepositoryPath } from './repository';

/** `https://`, `resource://`, `cargo:` and the like, but not a drive letter. */
const HAS_SCHEME = /^[a-z][a-z0-9+.-]+:/i;

/** Makes the Profiler's source view work without the build machine. True if it changed anything. */
export function applySources(profile: Profile, { root, repo, rev, embedBytes }: SourceOptions): boolean {
  const repository = repo ? nameRepository(repo) : undefined;
  if (!(repository && rev) && !embedBytes) return false;
  const sources = profile.tables.sources.values;
  const checkout = new Checkout(root);

  /** By source index: the path inside the checkout. */
  const paths = new Map<number, string>();
  const built: number[] = [];
  sources.forEach(({ filename }, index) => {
    const named = parseRepositoryPath(filename);
    if (!HAS_SCHEME.test(filename)) built.push(index);
    // The checkout's text is not that of another repository or revision.
    else if (
      named &&
      named.repository === (repository ?? named.repository) &&
      named.rev === (rev ?? named.rev)
    ) {
      paths.set(index, named.path);
    }
  });

  // Where an earlier run has renamed the project's files, those that are left are not the project's.
  const mayInfer = !(repository && rev && paths.size > 0);
  const filenames = built.map((index) => sources[index].filename);
  let changed = false;
  locateBuildPaths(filenames, root, checkout, mayInfer).forEach((path, position) => {
    if (path === undefined || VERSION_CONTROL.test(path)) return;
    paths.set(built[position], path);
    const filename = repository && rev ? formatRepositoryPath({ repository, path, rev }) : undefined;
    if (filename === undefined) return;
    sources[built[position]].filename = filename;
    changed = true;
  });

  if (embedBytes && paths.size > 0 && embedSources(profile, paths, checkout, embedBytes)) changed = true;
  return changed;
}

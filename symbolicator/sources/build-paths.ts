import path from 'node:path';
import type { Checkout } from './checkout';

/** Where compilers and package managers keep code that is not the project's, whatever its name. */
const FOREIGN =
  /^\/(usr\/(local\/)?(include|lib|go)|rustc|nix)\/|\/(\.cargo|\.rustup|pkg\/mod|sysroot[^/]*)\//;
/** Bounds the look-ups for each path of a hostile profile. */
const MAX_FOLDERS = 24;

/** A path from any system, with forward slashes and without `.` or `..`. */
function normalize(file: string): string {
  return path.posix.normalize(file.replace(/^\\\\\?\\/, '').replaceAll('\\', '/'));
}

const hasDrive = (file: string): boolean => /^[a-z]:\//i.test(file);
const isAbsolute = (file: string): boolean => file.startsWith('/') || hasDrive(file);

/** `folder` ends in a slash. */
function below(folder: string, file: string): string | undefined {
  const head = file.slice(0, folder.length);
  const isSame = hasDrive(folder) ? head.toLowerCase() === folder.toLowerCase() : head === folder;
  return isSame && file.length > folder.length ? file.slice(folder.length) : undefined;
}

/**
 * The folder that stood for the checkout when the binaries were built elsewhere: the one under which
 * most of `files` are found again. Most of its files must be, so that one common name can't mislead.
 */
function inferBuildRoot(files: string[], checkout: Checkout): string | undefined {
  const votes = new Map<string, { found: number; all: number }>();
  for (const file of files) {
    const parts = file.split('/');
    for (let cut = Math.max(1, parts.length - MAX_FOLDERS); cut < parts.length; cut++) {
      const folder = `${parts.slice(0, cut).join('/')}/`;
      const vote = votes.get(folder) ?? { found: 0, all: 0 };
      vote.all++;
      if (checkout.find(parts.slice(cut).join('/'))) vote.found++;
      votes.set(folder, vote);
    }
  }
  return [...votes]
    .filter(([, { found, all }]) => found * 2 >= all)
    .sort(([a, first], [b, second]) => second.found - first.found || a.length - b.length)[0]?.[0];
}

/** For each of the paths that a compiler recorded, its path inside the checkout, if it has one. */
export function locateBuildPaths(
  filenames: string[],
  root: string,
  checkout: Checkout,
  mayInfer: boolean,
): (string | undefined)[] {
  // A relative path starts in the build folder, and `..` leads from there to the sources.
  const files = filenames.map((name) => normalize(name).replace(/^(\.\.\/)+/, ''));
  const given = isAbsolute(normalize(root)) ? root : path.resolve(root);
  const roots = [given, checkout.realRoot ?? given].map((folder) => normalize(`${folder}/`));
  const belowRoots = (file: string): string | undefined =>
    roots.map((folder) => below(folder, file)).find((relative) => relative !== undefined);

  if (mayInfer && checkout.realRoot !== undefined && !files.some(belowRoots)) {
    const candidates = files.filter((file) => isAbsolute(file) && !FOREIGN.test(file));
    const inferred = inferBuildRoot(candidates, checkout);
    if (inferred !== undefined) {
      return files.map((file) => {
        const relative = isAbsolute(file) ? below(inferred, file) : file;
        return relative !== undefined && !FOREIGN.test(file) && checkout.find(relative)
          ? relative
          : undefined;
      });
    }
  }
  return files.map((file) => (isAbsolute(file) ? belowRoots(file) : checkout.find(file) && file));
}

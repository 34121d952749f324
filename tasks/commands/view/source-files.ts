// samply's /source/v1 reads any path that a binary names, and a downloaded binary can name any path.
// So samply is never asked: source comes from the source root, by the rules of `--embed-sources`.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { type Context, runProgram } from '../../../base';
import { Checkout, locateBuildPaths, parseRepositoryPath } from '../../../symbolicator';

const MAX_BYTES = 32 * 2 ** 20;

/** The text of the file that a profile calls `file`. It rejects with words that the Profiler shows. */
export async function readSource(file: string, root: string | undefined, context: Context): Promise<string> {
  if (root === undefined) throw new Error('Start profsym view in the checkout, or give it --source-root.');
  const checkout = new Checkout(root);
  const named = parseRepositoryPath(file);
  const relative = named?.path ?? locateBuildPaths([file], root, checkout, true)[0];
  const isGit = named?.repository.startsWith('git:') && existsSync(path.join(root, '.git'));
  if (named && isGit && checkout.find(named.path)) return readRevision(named.path, named.rev, root, context);

  const text = relative === undefined ? undefined : checkout.read(relative, MAX_BYTES);
  if (text !== undefined) return text;
  throw new Error(`${file} is not a source file below ${root}. Give profsym view the right --source-root.`);
}

/** The working copy may have moved on, and its lines would then be the wrong ones. */
async function readRevision(
  file: string,
  rev: string,
  root: string,
  { env, signal }: Context,
): Promise<string> {
  const blob = `${rev}:${path.posix.normalize(file)}`;
  const git = await runProgram('git', ['cat-file', 'blob', '--end-of-options', blob], {
    cwd: root,
    env: { ...env, GIT_NO_LAZY_FETCH: '1' },
    signal,
    timeoutMs: 30_000,
  }).catch(() => undefined);
  if (git && !git.failure) return git.stdout;
  throw new Error(`git has no ${file} at ${rev} in ${root}. Fetch that revision there.`);
}

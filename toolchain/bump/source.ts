import type { Context } from '../../base';
import { git } from '../build/git';
import { registryChecksum } from '../build/registry';
import { ToolchainError } from '../error';
import type { Pin } from '../pins/schema';

/** The checksum or the commit of another version. */
export async function bumpedSource(
  { source, version: pinned }: Pin,
  version: string,
  { revision }: { revision?: string },
  context: Context,
): Promise<Pin['source']> {
  if (source.kind === 'package' || (version === pinned && !revision)) return source;
  if (source.kind === 'crate')
    return { ...source, sha256: await registryChecksum(source.crate, version, context) };
  const names = revision ? [revision] : [`v${version}`, version];
  return { ...source, revision: await findCommit(source.url, names, context) };
}

async function findCommit(url: string, names: string[], context: Context): Promise<string> {
  if (/^([0-9a-f]{40}|[0-9a-f]{64})$/i.test(names[0])) return names[0].toLowerCase();
  const lines = (await git(['ls-remote', url], process.cwd(), context)).split(/\r?\n/);
  const commits = new Map(lines.map((line) => line.split('\t').reverse() as [string, string]));
  // An annotated tag is an object of its own, and ^{} names its commit.
  const refs = names.flatMap((name) => [
    `refs/tags/${name}^{}`,
    `refs/tags/${name}`,
    `refs/heads/${name}`,
    name,
  ]);
  const commit = refs.map((ref) => commits.get(ref)).find(Boolean);
  if (commit) return commit;
  throw new ToolchainError(
    `The repository has no tag or branch named ${names.join(' or ')}. Give --revision, with a tag, a branch or a full hash.`,
  );
}

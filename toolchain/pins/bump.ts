import { git } from '../build/git';
import { changedInputs, packagedSymbolicator } from '../build/package';
import { registryChecksum } from '../build/registry';
import { canonicalJson } from '../digest';
import { ToolchainError } from '../error';
import type { Host } from '../host';
import { isPublished, versionSchema, type Pin } from './schema';

export interface BumpOptions {
  packageRoot: string;
  allowDowngrade?: boolean;
  /** For a git source: a full hash, a tag or a branch. Default: the version's tag. */
  revision?: string;
}

/** The pin of another version, without archives; or `old` itself, if there is nothing to change. */
export async function bumpPin(
  name: string,
  old: Pin,
  given: string,
  options: BumpOptions,
  host: Host,
): Promise<Pin> {
  const { default: semver } = await import('semver');
  const version = given.replace(/^v/, '');
  if (!semver.valid(version) || !versionSchema.safeParse(version).success) {
    throw new ToolchainError(
      `"${given}" is no exact semver version. Give one such as ${semver.inc(old.version, 'patch')}.`,
    );
  }
  if (semver.lt(version, old.version) && !options.allowDowngrade) {
    throw new ToolchainError(
      `${name} ${version} is older than the pinned ${old.version}. To go back, add --allow-downgrade.`,
    );
  }
  if (options.revision && old.source.kind !== 'git') {
    throw new ToolchainError(`--revision is for a git source, and that of ${name} is a ${old.source.kind}.`);
  }

  const pin = { ...old, version, ...(await sourceOf(old, version, options, host)) };
  if (canonicalJson(pin) === canonicalJson(old)) return old;
  const sameSource = canonicalJson(pin.source) === canonicalJson(old.source);
  if (version === old.version && sameSource) return pin;
  if (version === old.version && isPublished(old)) throw new ToolchainError(changedInputs(name, version));
  return { ...pin, archives: undefined };
}

async function sourceOf(
  old: Pin,
  version: string,
  { packageRoot, revision }: BumpOptions,
  host: Host,
): Promise<Pick<Pin, 'source' | 'formats'>> {
  const { source } = old;
  if (source.kind === 'package') {
    const { facts } = await packagedSymbolicator(packageRoot);
    return { source: facts.source, formats: facts.formats };
  }
  if (version === old.version && !revision) return { source };
  if (source.kind === 'crate') {
    return { source: { ...source, sha256: await registryChecksum(source.crate, version, host) } };
  }
  const names = revision ? [revision] : [`v${version}`, version];
  return { source: { ...source, revision: await findCommit(source.url, names, host) } };
}

async function findCommit(url: string, names: string[], host: Host): Promise<string> {
  if (/^([0-9a-f]{40}|[0-9a-f]{64})$/i.test(names[0])) return names[0].toLowerCase();
  const lines = (await git(['ls-remote', url], process.cwd(), host)).split(/\r?\n/);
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

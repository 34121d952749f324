// The recipe for a git revision with the user's own commands.
import { existsSync } from 'node:fs';
import { cp, mkdir } from 'node:fs/promises';
import path from 'node:path';
import { runCommand } from '../command';
import { withoutSecrets } from '../download/failure';
import { ToolchainError } from '../error';
import type { Host } from '../host';
import { patchesOf, type Source } from '../pins/schema';
import { entryFile } from '../platform';
import type { BuildJob, Provenance } from './job';
import { readLicenseTexts } from './licenses';
import { readLockedDependencies } from './lock-files';
import { applyChange, readChanges } from './patch';

export async function buildRevision(
  job: BuildJob & { platform: string },
  source: Source<'git'>,
  host: Host,
): Promise<Provenance> {
  const { name, pin, platform } = job;
  const cwd = await checkOutPatched(job, source, host);
  const time = await git(['log', '-1', '--format=%ct'], cwd, host);
  const env = { SOURCE_DATE_EPOCH: time.trim(), PROFSYM_PLATFORM: platform };
  for (const command of source.commands) await runCommand([command], { cwd, env, shell: true }, host);

  for (const [to, from] of Object.entries(source.files)) {
    const spell = (file: string): string => (to === pin.entry ? entryFile(file, platform) : file);
    const built = path.join(cwd, spell(from));
    if (!existsSync(built)) {
      throw new ToolchainError(`The commands of ${name} left no ${spell(from)}. Check the pin's "files".`);
    }
    await cp(built, path.join(job.toolDir, spell(to)), { recursive: true, dereference: true });
  }
  return {
    source,
    inputs: {},
    tool: {
      name,
      version: pin.version,
      licenseTexts: await readLicenseTexts(cwd),
      patches: source.patches && patchesOf(source).map(([file]) => file),
    },
    dependencies: await readLockedDependencies(cwd),
  };
}

/** Gives the checkout's folder. */
export async function checkOutPatched(
  job: Omit<BuildJob, 'toolDir'>,
  source: Source<'git'>,
  host: Host,
): Promise<string> {
  const changes = await readChanges(job);
  const dir = path.join(job.workDir, 'checkout');
  await checkOut(source, dir, host);
  for (const change of changes) await applyChange(change, (name) => path.join(dir, name));
  return dir;
}

async function checkOut({ url, revision }: Source<'git'>, dir: string, host: Host): Promise<void> {
  const remote = existsSync(url) ? path.resolve(url) : url;
  await mkdir(dir);
  await git(['init', '--quiet'], dir, host);
  try {
    // Not every server hands out a single commit.
    await git(['fetch', '--quiet', '--depth=1', remote, revision], dir, host).catch(() =>
      git(['fetch', '--quiet', '--tags', remote, '+refs/heads/*:refs/remotes/origin/*'], dir, host),
    );
    await git(['-c', 'core.autocrlf=false', 'checkout', '--quiet', '--detach', revision], dir, host);
  } catch (error) {
    if (!(error instanceof ToolchainError)) throw error;
    const message = `Can't check out ${revision} of ${url}. Check the pin's "url" and "revision". ${error.message}`;
    throw new ToolchainError(message.replaceAll(url, withoutSecrets(url)));
  }
}

export function git(args: string[], cwd: string, host: Host): Promise<string> {
  // Inside a git hook, these would turn every command on the user's own repository.
  const env = { GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined };
  return runCommand(['git', ...args], { cwd, env, ifMissing: 'git is not on the PATH. Install it.' }, host);
}

// The recipe for a git revision with the user's own commands.
import { existsSync } from 'node:fs';
import { cp, mkdir } from 'node:fs/promises';
import path from 'node:path';
import { type Context, withoutSecrets } from '../../base';
import { ToolchainError } from '../error';
import { patchesOf, type Source } from '../pins/schema';
import { entryFile } from '../platform';
import { readLicenseTexts } from './licenses';
import { readLockedDependencies } from './lock-files';
import { applyChange, readChanges } from './patch';
import { runStep } from './run-step';
import type { BuildSpec, Provenance } from './spec';

export async function buildRevision(
  spec: BuildSpec & { platform: string },
  source: Source<'git'>,
  context: Context,
): Promise<Provenance> {
  const { name, pin, platform } = spec;
  const cwd = await checkOutPatched(spec, source, context);
  const time = await git(['log', '-1', '--format=%ct'], cwd, context);
  const env = { SOURCE_DATE_EPOCH: time.trim(), PROFSYM_PLATFORM: platform };
  for (const command of source.commands) await runStep([command], { cwd, env, shell: true }, context);

  for (const [to, from] of Object.entries(source.files)) {
    const spell = (file: string): string => (to === pin.entry ? entryFile(file, platform) : file);
    const built = path.join(cwd, spell(from));
    if (!existsSync(built)) {
      throw new ToolchainError(`The commands of ${name} left no ${spell(from)}. Check the pin's "files".`);
    }
    await cp(built, path.join(spec.toolDir, spell(to)), { recursive: true, dereference: true });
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
  spec: Omit<BuildSpec, 'toolDir'>,
  source: Source<'git'>,
  context: Context,
): Promise<string> {
  const changes = await readChanges(spec);
  const dir = path.join(spec.workDir, 'checkout');
  await checkOut(source, dir, context);
  for (const change of changes) await applyChange(change, (name) => path.join(dir, name));
  return dir;
}

async function checkOut({ url, revision }: Source<'git'>, dir: string, context: Context): Promise<void> {
  const remote = existsSync(url) ? path.resolve(url) : url;
  await mkdir(dir);
  await git(['init', '--quiet'], dir, context);
  try {
    // Not every server hands out a single commit.
    await git(['fetch', '--quiet', '--depth=1', remote, revision], dir, context).catch(() =>
      git(['fetch', '--quiet', '--tags', remote, '+refs/heads/*:refs/remotes/origin/*'], dir, context),
    );
    await git(['-c', 'core.autocrlf=false', 'checkout', '--quiet', '--detach', revision], dir, context);
  } catch (error) {
    if (!(error instanceof ToolchainError)) throw error;
    const message = `Can't check out ${revision} of ${url}. Check the pin's "url" and "revision". ${error.message}`;
    throw new ToolchainError(message.replaceAll(url, withoutSecrets(url)));
  }
}

export function git(args: string[], cwd: string, context: Context): Promise<string> {
  // Inside a git hook, these would turn every command on the user's own repository.
  const env = { GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined };
  return runStep(['git', ...args], { cwd, env, ifMissing: 'git is not on the PATH. Install it.' }, context);
}

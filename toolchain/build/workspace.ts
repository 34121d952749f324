// Lays out what cargo builds: the crate or its shim as the root, and the patched dependencies inside it.
// cargo hashes a path into the symbols unless it lies inside the workspace, and builds would then differ.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { type Context, renamePatiently } from '../../base';
import { FailedCheck } from '../error';
import { readPinnedInput } from '../pins/local-inputs';
import type { Source } from '../pins/schema';
import { type CrateSources, type PatchedCrate, unpackPatched } from './patched-crates';
import { cargo, type Crate, lockedCrates } from './registry';
import type { BuildSpec } from './spec';

export interface Workspace {
  dir: string;
  patched: PatchedCrate[];
}

export async function prepareWorkspace(
  spec: BuildSpec,
  source: Source<'crate'>,
  context: Context,
): Promise<Workspace> {
  const { shim } = source;
  const shimDir = shim && (await copyShim([shim.path, shim.sha256], spec));
  const sources = await unpackPatched(spec, source, context);
  const { root, dependencies } = sources;
  const dir = shimDir ?? root.dir;

  const manifest = await readFile(path.join(dir, 'Cargo.toml'), 'utf8');
  // Or else cargo would look for a workspace in the folders above.
  const lines = /^\[workspace\]/m.test(manifest) ? [manifest] : [manifest, '[workspace]'];
  for (const crate of dependencies) {
    const inner = `patched/${crate.name}-${crate.version}`;
    await mkdir(path.join(dir, 'patched'), { recursive: true });
    await renamePatiently(crate.dir, (crate.dir = path.join(dir, inner)));
    const key = `${crate.name}-${crate.version}`.replace(/\W/g, '_');
    lines.push(`[patch.crates-io.${key}]`, `package = "${crate.name}"`, `path = "${inner}"`);
  }
  await writeFile(path.join(dir, 'Cargo.toml'), `${lines.join('\n')}\n`);
  if (shim || source.patches) await relock(dir, sources, context);
  return { dir, patched: [root, ...dependencies].filter(({ patches }) => patches.length > 0) };
}

async function copyShim(pinned: [string, string], spec: BuildSpec): Promise<string> {
  const { file, texts } = await readPinnedInput(pinned, spec);
  if (!texts['Cargo.toml'])
    throw new FailedCheck(`The shim ${file} has no Cargo.toml. Check the pin's "shim".`);
  const dir = path.join(spec.workDir, 'shim');
  for (const [name, text] of Object.entries(texts)) {
    await mkdir(path.dirname(path.join(dir, name)), { recursive: true });
    await writeFile(path.join(dir, name), text);
  }
  return dir;
}

/** Fits the crate's lock file to the workspace, and makes sure that no version moved. */
async function relock(dir: string, { root, dependencies }: CrateSources, context: Context): Promise<void> {
  const before = new Set((await lockedCrates(root.dir)).map(({ sha256 }) => sha256));
  let lock = await readFile(path.join(root.dir, 'Cargo.lock'), 'utf8').catch(() => '');
  // Locked as a folder, a patched crate keeps the versions of its own dependencies.
  for (const { sha256 } of dependencies) {
    lock = lock.replace(new RegExp(`^source = .+\\s+checksum = "${sha256}"\\r?\\n`, 'm'), '');
  }
  await writeFile(path.join(dir, 'Cargo.lock'), lock);
  const args = ['update', '--workspace', '--manifest-path', path.join(dir, 'Cargo.toml')];
  await cargo(args, { cwd: path.dirname(dir) }, context);

  const after = await lockedCrates(dir);
  const titles = (crates: Crate[]): string => crates.map((one) => `${one.name} ${one.version}`).join(', ');
  const added = after.filter(({ sha256 }) => !before.has(sha256));
  if (added.length > 0) {
    throw new FailedCheck(
      `The build needs ${titles(added)}, which the Cargo.lock of ${titles([root])} does not hold, so nothing ` +
        `was built. Use what it locks, or patch ${root.name}/Cargo.lock too.`,
    );
  }
  const unpatched = after.filter(({ sha256 }) => dependencies.some((one) => one.sha256 === sha256));
  if (unpatched.length > 0) {
    throw new FailedCheck(
      `cargo would build ${titles(unpatched)} without its patches. A patch must keep a crate's name and version.`,
    );
  }
}

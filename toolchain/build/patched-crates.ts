// In a crate's patch, the first folder of each path names a crate: the pinned one, or one that it locks.
import path from 'node:path';
import type { Context } from '../../base';
import type { Source } from '../pins/schema';
import { applyChange, type Change, readChanges, StalePatch } from './patch';
import { type Crate, lockedCrates, unpackCrate } from './registry';
import type { BuildSpec } from './spec';

export interface PatchedCrate extends Crate {
  dir: string;
  patches: string[];
}

export interface CrateSources {
  root: PatchedCrate;
  /** Only those that a patch changes. */
  dependencies: PatchedCrate[];
}

/** Unpacks the pinned crate and each dependency that a patch names, and applies the patches. Compiles nothing. */
export async function unpackPatched(
  spec: Omit<BuildSpec, 'toolDir'>,
  source: Source<'crate'>,
  context: Context,
): Promise<CrateSources> {
  const changes = await readChanges(spec);
  const unpack = async (crate: Crate): Promise<PatchedCrate> => ({
    ...crate,
    dir: await unpackCrate(crate, spec, context),
    patches: [],
  });
  const root = await unpack({ name: source.crate, version: spec.pin.version, sha256: source.sha256 });
  // These come first, since they may change the lock file.
  const isOfRoot = (change: Change): boolean => folderOf(change) === root.name;
  for (const change of changes.filter(isOfRoot)) await applyTo(root, change);

  const dependencies = new Map<string, PatchedCrate>();
  for (const change of changes.filter((one) => !isOfRoot(one))) {
    const locked = await lockedCrateOf(change, root);
    const id = `${locked.name}@${locked.version}`;
    if (!dependencies.has(id)) dependencies.set(id, await unpack(locked));
    await applyTo(dependencies.get(id)!, change);
  }
  return { root, dependencies: [...dependencies.values()] };
}

const folderOf = ({ from, to }: Change): string => (from ?? to)!.split('/')[0];

async function applyTo(crate: PatchedCrate, change: Change): Promise<void> {
  await applyChange(change, (name) => {
    const [folder, ...inner] = name.split('/');
    if (folder === folderOf(change) && inner.length > 0) return path.join(crate.dir, ...inner);
    throw new StalePatch(change.patch, `${name} is not inside the folder of ${crate.name}`);
  });
  if (!crate.patches.includes(change.patch)) crate.patches.push(change.patch);
}

async function lockedCrateOf(change: Change, root: PatchedCrate): Promise<Crate> {
  const folder = folderOf(change);
  const withVersion = ({ name, version }: Crate): string => `${name}-${version}`;
  const matches = (await lockedCrates(root.dir)).filter((one) =>
    [one.name, withVersion(one)].includes(folder),
  );
  if (matches.length === 1) return matches[0];
  throw new StalePatch(
    change.patch,
    matches.length === 0
      ? `its folder ${folder}/ names neither ${root.name} nor a crate in its Cargo.lock`
      : `its folder ${folder}/ must be one of ${matches.map(withVersion).join(', ')}`,
  );
}

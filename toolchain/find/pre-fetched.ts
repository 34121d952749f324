import path from 'node:path';
import { type Context, isFile } from '../../base';
import { contentsDigest, readManifest } from '../archive/manifest';
import { digestFiles, treeDigest } from '../digest';
import { FailedCheck } from '../error';
import { makeExecutable } from '../executable';
import { isNative } from '../platform';
import type { Slot } from '../store/slot';
import type { Tool } from './tool';
import { describeUnpinned, notPinned } from './unpinned';

/** The copy that a Taskcluster task fetched before it started, at MOZ_FETCHES_DIR/NAME/ENTRY. */
export async function findPreFetched(
  { name, entry, pin, archive }: Pick<Slot, 'name' | 'entry'> & Partial<Slot>,
  requirePinned: boolean | undefined,
  context: Context,
): Promise<Tool | undefined> {
  if (!context.env.MOZ_FETCHES_DIR) return undefined;
  const dir = path.resolve(context.env.MOZ_FETCHES_DIR, name);
  const found = { name, path: path.join(dir, entry), origin: 'pre-fetched' as const };
  if (!isFile(found.path)) return undefined;

  const manifest = await readManifest(dir);
  const files = archive || manifest || pin?.packaged ? await digestFiles(dir) : {};
  const tree = treeDigest(files);
  const digest = archive
    ? archive.tree === tree && archive.sha256
    : files[entry] === pin?.packaged && pin?.packaged;
  const pinned = pin && digest;
  if (!pinned) {
    const mismatch = archive && `the tree digest of ${dir} is ${tree}, but the pin says ${archive.tree}`;
    if (manifest && manifest.contents !== contentsDigest(files)) {
      throw new FailedCheck(
        `The pre-fetched ${name} was changed or damaged after it was built: ` +
          `${mismatch ?? `${dir} does not match its manifest`}. Fetch it again, or remove that folder.`,
      );
    }
    if (requirePinned) throw notPinned(name, mismatch ?? `the pins have no archive to compare ${dir} with`);
    if (mismatch)
      context.log.warn(`The pre-fetched ${name} is another build, and runs unpinned: ${mismatch}.`);
    else if (pin && manifest && manifest.version !== pin.version) {
      context.log.warn(
        `The pre-fetched ${name} is ${manifest.version}, and runs in place of the pinned ${pin.version}.`,
      );
    }
  }
  if (isNative(entry)) await makeExecutable(found.path);
  return pinned
    ? { ...found, version: pin.version, digest, pinned: true }
    : describeUnpinned({ ...found, version: manifest?.version }, context);
}

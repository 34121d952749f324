import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { type Context, removeAll, renamePatiently } from '../../base';
import { archiveName } from '../archive/manifest';
import { unpack } from '../archive/unpack';
import { buildForThisMachine } from '../build/recipes';
import { digestFiles, treeDigest } from '../digest';
import { downloadArchive } from '../download/archive';
import { FailedCheck, insteadOfBuilding, ToolchainError } from '../error';
import type { PinPaths } from '../pins/paths';
import type { Archive } from '../pins/schema';
import { archivePlatform } from '../platform';
import { restoreSlot, saveSlot, type ToolCache } from './ci-cache';
import { inspect } from './inspect';
import { tryLock, waitForLock } from './lock';
import { stampOf, writeReceipt } from './receipt';
import type { Slot } from './slot';
import { clearStaging, makeStaging } from './staging';
import { fetchUpstream } from './upstream';

export interface InstallOptions {
  /** False forbids a source build. */
  build?: boolean;
  cache?: ToolCache;
  pinPaths: PinPaths;
  /** The way out if it can't be built. Default: `insteadOfBuilding`. */
  instead?: string;
}

/** Fills an empty or damaged slot, and says from where. */
export async function install(
  slot: Slot,
  options: InstallOptions,
  context: Context,
): Promise<'store' | 'ci-cache' | 'download' | 'source-build'> {
  const { build, cache, instead = insteadOfBuilding(slot.name) } = options;
  const isDownload = slot.archive ?? slot.upstream;
  const release = await waitForLock(slot.dir, slot.title, context);
  try {
    const found = await inspect(slot);
    if (found.state === 'sound') return 'store';
    if (found.state === 'damaged') {
      context.log.warn(`${slot.title} in ${slot.dir} is damaged, and will be replaced: ${found.problem}.`);
    }
    await clearStaging(slot.dir);
    await removeAll(slot.dir);

    if (cache && (await restoreSlot(slot, cache, context))) return 'ci-cache';
    if (!isDownload && build === false) {
      throw new ToolchainError(
        `${slot.title} has no archive for ${archivePlatform(slot.pin.entry)}, and --no-build forbids building it. ` +
          `Drop --no-build, or ${instead}.`,
      );
    }
    await fill(slot, options, context);
    if (cache) await saveSlot(slot, cache, context);
    return isDownload ? 'download' : 'source-build';
  } finally {
    await release();
  }
}

/** Clears a slot that is not sound, and fills it from the CI cache alone, unless another process is at work on it. */
export async function restoreIfFree(
  slot: Slot,
  cache: ToolCache | undefined,
  context: Context,
): Promise<boolean> {
  const release = await tryLock(slot.dir);
  if (!release) return false;
  try {
    if ((await inspect(slot)).state === 'sound') return true;
    await removeAll(slot.dir);
    return !!cache && (await restoreSlot(slot, cache, context));
  } finally {
    await release();
  }
}

/** Puts the tool together beside its slot, then renames, so that a kill leaves all of it or nothing. */
async function fill(slot: Slot, { pinPaths, instead }: InstallOptions, context: Context): Promise<void> {
  const { name, pin } = slot;
  const staging = await makeStaging(slot.dir);
  try {
    const ready = path.join(staging, 'ready');
    const toolDir = path.join(ready, name);
    await mkdir(toolDir, { recursive: true });
    if (slot.archive) await fetchInto(ready, slot, slot.archive, context);
    else if (slot.upstream) await fetchUpstream(ready, slot, slot.upstream, context);
    else await buildForThisMachine({ name, pin, pinPaths, instead, workDir: staging, toolDir }, context);
    const [stamp, files] = [await stampOf(toolDir), await digestFiles(toolDir)];
    const tree = treeDigest(files);
    if (slot.archive && tree !== slot.archive.tree) {
      throw new FailedCheck(
        `The archive of ${slot.title} unpacks to the tree digest ${tree}, but the pin says ${slot.archive.tree}. ` +
          'Nothing was installed. Pin it again with `profsym pins record`.',
      );
    }
    await writeReceipt(ready, { tree, stamp, files });
    await renamePatiently(ready, slot.dir).catch(async (error: unknown) => {
      // A process that took our lock for stale may have been quicker.
      if ((await inspect(slot)).state !== 'sound') throw error;
    });
  } finally {
    await removeAll(staging);
  }
}

async function fetchInto(dir: string, slot: Slot, archive: Archive, context: Context): Promise<void> {
  context.log.info(`Fetching ${slot.title} (${(archive.size / 1e6).toFixed(1)} MB).`);
  const name = archiveName(slot.name, slot.pin.version, archivePlatform(slot.pin.entry));
  const file = path.join(dir, '..', name);
  await downloadArchive(slot.title, archive, file, context);
  await unpack(file, dir);
}

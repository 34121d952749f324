import path from 'node:path';
import { type Context, errorText, removeAll } from '../../base';
import { glibcVersion } from '../platform';
import { inspect } from './inspect';
import type { Slot } from './slot';

/**
 * A CI engine's cache. `restore` fills `dir` and says whether it had the key. Either may fail.
 * A `save` after a successful `restore` means that the restored copy was corrupt.
 */
export interface ToolCache {
  restore(dir: string, key: string): Promise<boolean>;
  save(dir: string, key: string): Promise<void>;
}

/** Whether the slot now holds a verified copy from the cache. If not, it is empty. */
export async function restoreSlot(slot: Slot, cache: ToolCache, context: Context): Promise<boolean> {
  let hit = false;
  try {
    hit = await cache.restore(slot.dir, cacheKey(slot));
  } catch (error) {
    context.log.warn(`The cache could not restore ${slot.title}: ${errorText(error)}`);
  }
  const found = await inspect(slot);
  if (found.state === 'sound') return true;
  await removeAll(slot.dir);
  if (hit) {
    const problem = found.state === 'damaged' ? found.problem : 'it is empty';
    context.log.warn(`The cache's copy of ${slot.title} is corrupt, and is not used: ${problem}.`);
  }
  return false;
}

export async function saveSlot(slot: Slot, cache: ToolCache, context: Context): Promise<void> {
  try {
    await cache.save(slot.dir, cacheKey(slot));
  } catch (error) {
    context.log.warn(`The cache could not save ${slot.title}: ${errorText(error)}`);
  }
}

function cacheKey(slot: Slot): string {
  // A source build needs the glibc that it was linked with, and one cache serves several runner images.
  const glibc = slot.archive || slot.upstream ? undefined : glibcVersion();
  return `profsym-${path.basename(slot.dir)}${glibc ? `-glibc${glibc}` : ''}`;
}

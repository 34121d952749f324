import path from 'node:path';
import { messageOf } from '../error';
import { remove } from '../files';
import type { Host } from '../host';
import { inspect, type Slot } from './slot';

/** A CI engine's cache. `restore` fills `dir` and says whether it had the key. Either may fail. */
export interface ToolCache {
  restore(dir: string, key: string): Promise<boolean>;
  save(dir: string, key: string): Promise<void>;
}

/** A cache's entries can't be replaced, so a sound copy of a corrupt one goes under the next key. */
const KEY_SUFFIXES = ['', '-2', '-3'];

/** Restores the slot, or else gives the key under which to save it, if there is one. */
export async function restoreSlot(
  slot: Slot,
  cache: ToolCache,
  host: Host,
): Promise<{ restored: boolean; freeKey?: string }> {
  for (const suffix of KEY_SUFFIXES) {
    const key = cacheKey(slot) + suffix;
    const hit = await cache.restore(slot.dir, key).catch((error: unknown) => {
      host.log.warn(`The cache could not restore ${slot.title}: ${messageOf(error)}`);
      return false;
    });
    const found = await inspect(slot);
    if (found.state === 'sound') return { restored: true };
    await remove(slot.dir);
    if (!hit) return { restored: false, freeKey: key };
    const problem = found.state === 'damaged' ? found.problem : 'it is empty';
    host.log.warn(`The cache's copy of ${slot.title} is corrupt, and is not used: ${problem}.`);
  }
  return { restored: false };
}

export async function saveSlot(slot: Slot, cache: ToolCache, key: string, host: Host): Promise<void> {
  await cache.save(slot.dir, key).catch((error: unknown) => {
    host.log.warn(`The cache could not save ${slot.title}: ${messageOf(error)}`);
  });
}

function cacheKey(slot: Slot): string {
  const key = `profsym-${path.basename(slot.dir)}`;
  if (slot.archive) return key;
  // A source build needs the glibc that it was linked with, and one cache serves several runner images.
  const { header } = process.report.getReport() as { header: { glibcVersionRuntime?: string } };
  return header.glibcVersionRuntime ? `${key}-glibc${header.glibcVersionRuntime}` : key;
}

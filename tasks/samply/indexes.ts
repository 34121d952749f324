// samply reads all of a .sym to index it, and names the index for the library and id alone. So it only ever
// sees this run's folder, and indexes go between that and the cache by the content of their files.
import { mkdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { oncePerKey, readHead, statOf, versionOf } from '../../base';
import type { Cache, Key } from '../symbols';
import { linkFile, needsIndex, samplyCacheDir, stagedPaths, type StagedFile } from './stage';

/** "SYMINDEX", and version 1. */
const MAGIC = 'SYMINDEX\x01\0\0\0';

export class Indexes {
  private readonly restored = new Map<string, Promise<void>>();
  private readonly awaited: { key: Key; places: string[]; file: string; version: string }[] = [];

  constructor(
    private readonly dir: string,
    private readonly cache: Cache,
  ) {}

  /** Puts a staged file's index where both backends look, if an earlier run made it. */
  async restore(file: StagedFile, alias: string): Promise<void> {
    if (!needsIndex(file) || !this.cache.isOn) return;
    const { indexed } = stagedPaths(this.dir, alias, file.breakpadId);
    // Without one, samply only takes longer.
    return oncePerKey(this.restored, indexed, () => this.fetch(file.path, indexed).catch(() => {}));
  }

  /** Once samply has ended. */
  save(): void {
    for (const { key, places, file, version } of this.awaited.splice(0)) {
      const index = places.find(isWhole);
      // A build may write the file again while a run uses it.
      if (index && versionOf(statOf(file)) === version) this.cache.put(key, index);
    }
  }

  private async fetch(file: string, staged: string): Promise<void> {
    const inLayout = staged.split(path.sep).slice(-3);
    const native = path.join(samplyCacheDir(this.dir), 'symbols/breakpad-symindex', ...inLayout);
    const places = [`${staged}.symindex`, `${native}index`];
    const version = versionOf(statOf(file));
    const key = ['symindex', MAGIC, ...(await this.cache.keyOfContent(file))];
    const index = await this.cache.get(key);
    if (!index) return void this.awaited.push({ key, places, file, version });
    for (const place of places) {
      mkdirSync(path.dirname(place), { recursive: true });
      linkFile(index, place);
    }
  }
}

/** It ends with 16 bytes for each symbol. The header has their number at 36, and their offset at 44. */
function isWhole(index: string): boolean {
  const head = statOf(index) ? readHead(index, 48) : Buffer.alloc(0);
  if (head.length < 48 || !head.toString('latin1').startsWith(MAGIC)) return false;
  return head.readUInt32LE(44) + 16 * head.readUInt32LE(36) === statSync(index).size;
}

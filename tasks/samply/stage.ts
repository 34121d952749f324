// samply takes the first file that has the right name and id, and looks afresh on every request. So we choose
// the file, link it into a private folder under a name of its own, and ask samply for that name.
import { randomBytes } from 'node:crypto';
import { copyFileSync, linkSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import type { SymbolFile } from '../symbols';
import { baseName } from '../symbols/names';

export type StagedFile = Pick<SymbolFile, 'path' | 'name' | 'moduleName' | 'breakpadId' | 'format' | 'size'>;

export interface Stage {
  /** Stages a file, once, and gives the name to ask samply for. */
  add(file: StagedFile): string;
  /** Puts `companion` where samply looks for a part of that file: under its name and `suffix`. */
  addCompanion(file: StagedFile, suffix: string, companion: string): void;
}

/** No staged name may end like a companion's. */
const COMPANION_SUFFIX = /\.(?=(binary|dwo|dwp|dwz|o)$)/i;

export function stageFolders(dir: string): { breakpad: string; flat: string; store: string } {
  const below = (name: string): string => path.join(dir, name);
  return { breakpad: below('breakpad'), flat: below('flat'), store: below('store') };
}

/** Where a native samply keeps what it makes, given the environment of `cleanEnvironment`. */
export function samplyCacheDir(dir: string): string {
  return path.resolve(dir, 'home', process.platform === 'darwin' ? 'Library/Caches' : 'cache', 'samply');
}

export function stagedPaths(
  dir: string,
  alias: string,
  id: string,
): Record<'indexed' | 'flat' | 'stored', string> {
  const { breakpad, flat, store } = stageFolders(dir);
  const sym = `${alias.replace(/(\.pdb)+$/, '')}.sym`;
  return {
    indexed: path.join(breakpad, alias, id, sym),
    flat: path.join(flat, alias),
    stored: path.join(store, alias, id, alias),
  };
}

/** With `asStore`, files also lie as in a Microsoft symbol store, where samply takes any format that is called a PDB. */
export function createStage(dir: string, asStore = false): Stage {
  for (const folder of Object.values(stageFolders(dir))) mkdirSync(folder, { recursive: true });
  const aliases = new Map<string, string>();
  const taken = new Set<string>();
  // On Windows samply may ignore the private cache, and its indexes are keyed by name and id alone.
  // A samply that answers anyone must not tell them a program's functions for guessing its name.
  const prefix = process.platform === 'win32' || asStore ? `${randomBytes(12).toString('hex')}-` : '';

  function claimAlias(file: StagedFile): string {
    const name = baseName(file.moduleName ?? file.name)
      .slice(0, 60)
      .replace(/[^\w.+-]|^\.|\.$/g, '_')
      .replace(COMPANION_SUFFIX, '_');
    for (let n = 0; ; n++) {
      const alias = `${prefix}${n > 0 ? `${n}-` : ''}${name || '_'}${asStore ? '.pdb' : ''}`;
      const claims = [`${alias}/${file.breakpadId}`, ...(needsIndex(file) ? [] : [alias])];
      if (claims.some((claim) => taken.has(claim.toLowerCase()))) continue;
      claims.forEach((claim) => taken.add(claim.toLowerCase()));
      return alias;
    }
  }

  function add(file: StagedFile): string {
    const key = `${file.breakpadId} ${file.path}`;
    if (aliases.has(key)) return aliases.get(key)!;
    const alias = claimAlias(file);
    const { indexed, flat, stored } = stagedPaths(dir, alias, file.breakpadId);
    for (const target of needsIndex(file) ? [indexed] : asStore ? [flat, stored] : [flat]) {
      mkdirSync(path.dirname(target), { recursive: true });
      linkFile(file.path, target);
    }
    aliases.set(key, alias);
    return alias;
  }

  return {
    add,
    addCompanion: (file, suffix, companion) =>
      linkFile(companion, stagedPaths(dir, add(file), file.breakpadId).flat + suffix),
  };
}

/** A native samply keeps a .sym's index only in the Breakpad layout. A small file is read again faster than that. */
export function needsIndex({ format, size }: StagedFile): boolean {
  return format === 'breakpad' && size > 2 ** 19;
}

/** Windows lets few users make a symbolic link, and a hard link can't cross disks. */
export function linkFile(file: string, target: string): void {
  rmSync(target, { force: true });
  try {
    symlinkSync(path.resolve(file), target);
  } catch {
    try {
      linkSync(file, target);
    } catch {
      copyFileSync(file, target);
    }
  }
}

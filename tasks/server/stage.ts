// samply takes the first file that has the right name and id, and looks afresh on every request. So we choose
// the file, link it into a private folder under a name of its own, and ask samply for that name.
import { randomBytes } from 'node:crypto';
import { copyFileSync, linkSync, mkdirSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import type { SymbolFile } from '../symbols';
import { baseName } from '../symbols/names';

export function stageFolders(dir: string): { breakpad: string; flat: string } {
  const folders = { breakpad: path.join(dir, 'breakpad'), flat: path.join(dir, 'flat') };
  for (const folder of Object.values(folders)) mkdirSync(folder, { recursive: true });
  return folders;
}

/** Gives a function that stages a file, once, and returns the name to ask samply for. */
export function createStage(dir: string): (file: SymbolFile) => string {
  const { breakpad, flat } = stageFolders(dir);
  const aliases = new Map<string, string>();
  const taken = new Set<string>();
  // On Windows samply may ignore the private cache, and its indexes are keyed by name and id alone.
  const prefix = process.platform === 'win32' ? `${randomBytes(4).toString('hex')}-` : '';

  const claimAlias = (file: SymbolFile): string => {
    const name = baseName(file.moduleName ?? file.name)
      .replace(/[^\w.+-]|^\.|\.$/g, '_')
      .slice(0, 60);
    for (let n = 0; ; n++) {
      const alias = `${prefix}${n > 0 ? `${n}-` : ''}${name || '_'}`;
      const claims = [`${alias}/${file.breakpadId}`, ...(needsIndex(file) ? [] : [alias])];
      if (claims.some((claim) => taken.has(claim.toLowerCase()))) continue;
      claims.forEach((claim) => taken.add(claim.toLowerCase()));
      return alias;
    }
  };

  return (file) => {
    const key = `${file.breakpadId} ${file.path}`;
    if (aliases.has(key)) return aliases.get(key)!;
    let alias = claimAlias(file);
    if (needsIndex(file)) {
      const folder = path.join(breakpad, alias, file.breakpadId);
      mkdirSync(folder, { recursive: true });
      linkFile(file.path, path.join(folder, `${alias.replace(/(\.pdb)+$/, '')}.sym`));
    } else if (needsNeighbours(file)) {
      const real = realpathSync(file.path);
      symlinkSync(path.dirname(real), path.join(flat, alias));
      alias += `/${path.basename(real)}`;
    } else {
      linkFile(file.path, path.join(flat, alias));
    }
    aliases.set(key, alias);
    return alias;
  };
}

/** samply keeps a .sym's index only in the Breakpad layout. A small file is read again faster than that. */
function needsIndex({ format, size }: SymbolFile): boolean {
  return format === 'breakpad' && size > 2 ** 19;
}

/** A .dwp, .dwo files and dwz's common file lie at paths relative to the ELF, so its whole folder is linked. */
function needsNeighbours({ format, richness }: SymbolFile): boolean {
  return format === 'elf' && richness === 'lines' && process.platform !== 'win32';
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

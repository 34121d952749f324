import { type Dirent, opendirSync, readdirSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { errorText, once, statOf } from '../../../base';
import { type Entry, entryOnDisk } from '../entry';
import { idOfFolder, isArchiveName } from '../names';
import type { Workspace } from '../workspace';
import { Catalog } from './catalog';
import type { SourceKind } from './source';

export const folder: SourceKind = {
  matches: (location) => statOf(location)?.isDirectory() ?? false,
  check: (dir) => opendirSync(dir).closeSync(),
  open: catalogFolder,
};

/** Follows links, as build folders are full of them, but enters each real folder once. */
async function catalogFolder(root: string, workspace: Workspace): Promise<Catalog> {
  const catalog = new Catalog();
  const entered = new Set<string>();
  let archive: string | undefined;

  const childrenOf = (dir: string): { name: string; file: string; isFolder: boolean }[] => {
    try {
      const real = realpathSync.native(dir);
      if (entered.has(real)) return [];
      entered.add(real);
      return readdirSync(dir, { withFileTypes: true })
        .sort((a, b) => (a.name < b.name ? -1 : 1))
        .map((child) => ({
          name: child.name,
          file: path.join(dir, child.name),
          isFolder: isFolder(dir, child),
        }))
        .filter(({ name, isFolder }) => !(isFolder && ['.git', '.hg'].includes(name)));
    } catch (error) {
      const status = dir === root ? 'unreachable' : 'missing';
      catalog.problem ??= { status, detail: `${dir} can't be listed: ${errorText(error)}` };
      return [];
    }
  };

  const admit = (name: string, file: string): boolean => {
    catalog.addName({ name, unpack: async () => file });
    return catalog.admits(name);
  };

  const walk = async (dir: string, prefix: string): Promise<void> => {
    for (const { name, file, isFolder } of childrenOf(dir)) {
      if (!isFolder && !admit(prefix + name, file)) continue;
      await workspace.yieldToEventLoop();
      if (!isFolder && isArchiveName(name)) archive ??= file;
      const id = idOfFolder(name);
      if (!isFolder) catalog.add(entryOnDisk(prefix + name, file, workspace));
      else if (!id) await walk(file, `${prefix}${name}/`);
      else {
        const listing = once(() => filesBelow(file, `${prefix}${name}/`));
        catalog.addUnread([id], path.basename(dir), listing);
      }
    }
  };
  const filesBelow = (dir: string, prefix: string): Entry[] =>
    childrenOf(dir).flatMap(({ name, file, isFolder }) => {
      if (isFolder) return filesBelow(file, `${prefix}${name}/`);
      return admit(prefix + name, file) ? entryOnDisk(prefix + name, file, workspace) : [];
    });

  await walk(root, '');
  if (catalog.isEmpty && archive) {
    const detail = `archives in a folder are not opened; if ${archive} holds the symbols, name it in --symbols`;
    catalog.problem ??= { status: 'missing', detail };
  }
  return catalog;
}

/** A link may lead to nothing, or to itself. */
function isFolder(dir: string, child: Dirent): boolean {
  const target = child.isSymbolicLink() ? statOf(path.join(dir, child.name)) : child;
  return target?.isDirectory() ?? false;
}

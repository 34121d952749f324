import path from 'node:path';
import { entryOnDisk, parseHead } from '../entry';
import { isPerfMapName, isScriptName } from '../names';
import { Catalog } from './catalog';
import type { SourceKind } from './source';

/** One binary or symbol file. */
export const singleFile: SourceKind = {
  matches: (file, head) =>
    head !== undefined && (isPerfMapName(file) || isScriptName(file) || !parseHead(head).failure),
  async open(file, workspace) {
    const catalog = new Catalog();
    const name = path.basename(file);
    catalog.add(entryOnDisk(name, file, workspace));
    catalog.addName({ name, unpack: async () => file });
    return catalog;
  },
};

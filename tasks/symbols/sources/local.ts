import { statSync } from 'node:fs';
import path from 'node:path';
import { once, readHead } from '../../../base';
import { compressionOf, gunzipHead } from '../../archives/compression';
import { isTar } from '../../archives/tar';
import { isZip } from '../../archives/zip';
import { entryOnDisk, glimpseOfHead, HEAD_BYTES } from '../entry';
import type { Scratch } from '../scratch';
import { Catalog } from './catalog';
import { catalogFolder } from './folder';
import { causeOf, type Source, statusOfError, Unusable } from './source';
import { catalogTar } from './tar';
import { catalogZip } from './zip';

export type LocalKind = 'folder' | 'zip' | 'tar' | 'symbol file';

/** By content. Undefined for a file that is none of these. */
export function kindOf(file: string): LocalKind | undefined {
  if (statSync(file).isDirectory()) return 'folder';
  const head = readHead(file, HEAD_BYTES);
  if (isZip(head)) return 'zip';
  const compression = compressionOf(head);
  if (compression === 'gzip' ? isTar(gunzipHead(head)) : compression || isTar(head)) return 'tar';
  return glimpseOfHead(head).failure ? undefined : 'symbol file';
}

export const NO_ARCHIVE = 'it is no zip, no tar and no symbol file';

/** A folder, an archive or one file. `obtain` gives its path, and is called at the first search. */
export function catalogSource(place: string, obtain: () => Promise<string>, scratch: Scratch): Source {
  const { log, signal } = scratch.context;
  const catalog = once(async () => {
    try {
      const made = await makeCatalog(await obtain(), scratch);
      if (made.trouble && made.trouble.status !== 'missing' && !signal.aborted)
        log.warn(`Symbols in ${place}: ${made.trouble.detail}.`);
      return made;
    } catch (error) {
      if (!signal.aborted) log.warn(`Can't use the symbols at ${place}: ${causeOf(error)}.`);
      throw error instanceof Unusable ? error : new Unusable(statusOfError(error), causeOf(error));
    }
  });
  return {
    place,
    search: async (library) => (await catalog()).search(library),
    named: async (name) => (await catalog()).named(name),
    filesNamed: async (name) => (await catalog()).filesNamed(name),
  };
}

async function makeCatalog(file: string, scratch: Scratch): Promise<Catalog> {
  switch (kindOf(file)) {
    case 'folder':
      return catalogFolder(file, scratch);
    case 'zip':
      return catalogZip(file, scratch);
    case 'tar':
      return catalogTar(file, compressionOf(readHead(file, 8)), scratch);
    case 'symbol file': {
      const catalog = new Catalog();
      catalog.add(entryOnDisk(path.basename(file), file, scratch));
      catalog.addName({ name: path.basename(file), unpack: async () => file });
      return catalog;
    }
    default:
      throw new Error(NO_ARCHIVE);
  }
}

import { digestFile, once } from '../../../base';
import { extractZipEntry, isZip, listZip, readZipEntryHead, type ZipEntry } from '../../archives/zip';
import { dataStart } from '../../archives/zip-content';
import { type HeadInfo, parseHead, HEAD_BYTES, makeEntry } from '../entry';
import type { Workspace } from '../workspace';
import { Catalog } from './catalog';
import type { SourceKind } from './source';

/** A smaller file is unpacked about as fast as it is found in the cache. */
const CACHED_BYTES = 4 * 2 ** 20;

export const zip: SourceKind = {
  matches: (_, head) => head !== undefined && isZip(head),
  check: listZip,
  open: catalogZip,
};

async function catalogZip(file: string, workspace: Workspace): Promise<Catalog> {
  const catalog = new Catalog();
  for (const entry of await listZip(file)) {
    if (entry.kind !== 'file') continue;
    const unpack = once(() => extract(entry, workspace));
    catalog.addName({ name: entry.name, unpack });
    if (!catalog.admits(entry.name)) continue;
    await workspace.yieldToEventLoop();
    const look = (): HeadInfo => parseHead(readZipEntryHead(entry, HEAD_BYTES));
    catalog.add(makeEntry(entry.name, look, unpack, workspace));
  }
  return catalog;
}

/** The key is the packed content, since a CI job fetches the same zip anew. */
async function extract(entry: ZipEntry, workspace: Workspace): Promise<string> {
  const { cache, context } = workspace;
  const unpack = (): Promise<string> =>
    workspace.write((file) => extractZipEntry(entry, file, context.signal));
  if (entry.size < CACHED_BYTES || !cache.isOn) return unpack();
  const digest = await digestFile(entry.zip, dataStart(entry), entry.compressedSize);
  const key = ['unzipped', digest, `${entry.size} ${entry.crc32}`];
  const cached = await cache.get(key);
  if (cached) return cached;
  const file = await unpack();
  cache.put(key, file);
  return file;
}

import { once } from '../../../base';
import { extractZipEntry, listZip, readZipEntryHead } from '../../archives/zip';
import { type Glimpse, glimpseOfHead, HEAD_BYTES, makeEntry } from '../entry';
import type { Scratch } from '../scratch';
import { Catalog } from './catalog';

export async function catalogZip(file: string, scratch: Scratch): Promise<Catalog> {
  const catalog = new Catalog();
  for (const entry of await listZip(file)) {
    if (entry.kind !== 'file') continue;
    const unpack = once(async (): Promise<string> => {
      const target = scratch.newFile();
      await extractZipEntry(entry, target, scratch.context.signal);
      return target;
    });
    catalog.addName({ name: entry.name, unpack });
    if (!catalog.admits(entry.name)) continue;
    await scratch.letOthersRun();
    const look = (): Glimpse => glimpseOfHead(readZipEntryHead(entry, HEAD_BYTES));
    catalog.add(makeEntry(entry.name, look, unpack, scratch));
  }
  return catalog;
}

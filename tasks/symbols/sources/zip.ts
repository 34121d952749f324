import { once } from '../../../base';
import { extractZipEntry, isZip, listZip, readZipEntryHead } from '../../archives/zip';
import { type HeadInfo, parseHead, HEAD_BYTES, makeEntry } from '../entry';
import type { Workspace } from '../workspace';
import { Catalog } from './catalog';
import type { SourceKind } from './source';

export const zip: SourceKind = {
  matches: (_, head) => head !== undefined && isZip(head),
  check: listZip,
  open: catalogZip,
};

async function catalogZip(file: string, workspace: Workspace): Promise<Catalog> {
  const catalog = new Catalog();
  for (const entry of await listZip(file)) {
    if (entry.kind !== 'file') continue;
    const unpack = once(async (): Promise<string> => {
      const target = workspace.newFile();
      await extractZipEntry(entry, target, workspace.context.signal);
      return target;
    });
    catalog.addName({ name: entry.name, unpack });
    if (!catalog.admits(entry.name)) continue;
    await workspace.yieldToEventLoop();
    const look = (): HeadInfo => parseHead(readZipEntryHead(entry, HEAD_BYTES));
    catalog.add(makeEntry(entry.name, look, unpack, workspace));
  }
  return catalog;
}

import { type ZipEntry, extractZipEntry, listZip, readZipEntry } from '../../archives/zip';
import { HEAD_BYTES, idsInHead, makeEntry } from '../entry';
import { mayHoldSymbols } from '../names';
import type { Scratch } from '../scratch';
import { Catalog } from './catalog';

export async function catalogZip(file: string, scratch: Scratch): Promise<Catalog> {
  const { signal } = scratch.context;
  const catalog = new Catalog();
  for (const entry of await listZip(file)) {
    if (entry.kind !== 'file' || !mayHoldSymbols(entry.name)) continue;
    signal.throwIfAborted();
    const unpack = async (): Promise<string> => {
      const target = scratch.newFile();
      await extractZipEntry(entry, target, signal);
      return target;
    };
    await catalog.add(makeEntry(entry.name, async () => idsInHead(await headOf(entry)), unpack, scratch));
  }
  return catalog;
}

async function headOf(entry: ZipEntry): Promise<Buffer> {
  let head = Buffer.alloc(0);
  for await (const chunk of readZipEntry(entry, HEAD_BYTES)) {
    head = Buffer.concat([head, chunk]);
    if (head.length >= HEAD_BYTES) break;
  }
  return head.subarray(0, HEAD_BYTES);
}

// A tar can only be read from its start, and libraries are asked for one by one. So the first pass keeps what
// is wanted already and what is cheap to keep, and each later pass serves everything asked for meanwhile.
import type { Compression } from '../../archives/compression';
import { type TarEntry, readTar } from '../../archives/tar';
import { type Glimpse, HEAD_BYTES, glimpseOfHead, makeEntry } from '../entry';
import type { Scratch } from '../scratch';
import { Catalog } from './catalog';
import { causeOf, statusOfError } from './source';

const CHEAP_FILE_BYTES = 4 * 2 ** 20;
const CHEAP_TOTAL_BYTES = 128 * 2 ** 20;

export async function catalogTar(
  file: string,
  compression: Compression | undefined,
  scratch: Scratch,
): Promise<Catalog> {
  const unpacked = new Map<number, string>();
  const pass = (choose: (entry: TarEntry) => boolean, isDone?: () => boolean): Promise<void> =>
    readTar(file, {
      compression,
      headBytes: HEAD_BYTES,
      choose: (entry) => (choose(entry) ? scratch.newFile() : undefined),
      written: ({ index }, target) => unpacked.set(index, target),
      isDone,
      signal: scratch.context.signal,
    });

  const asked = new Set<number>();
  let lastPass: Promise<unknown> = Promise.resolve();
  const unpack = (index: number): Promise<string> => {
    if (unpacked.has(index)) return Promise.resolve(unpacked.get(index)!);
    asked.add(index);
    const result = lastPass.then(async () => {
      const isDue = (each: number): boolean => asked.has(each) && !unpacked.has(each);
      if (isDue(index)) {
        await pass(
          (entry) => isDue(entry.index),
          () => unpacked.has(index) && ![...asked].some((each) => isDue(each) && each > index),
        ).catch((error) => {
          if (isDue(index)) throw error;
        });
      }
      if (isDue(index)) throw new Error('the archive has changed');
      return unpacked.get(index)!;
    });
    lastPass = result.catch(() => undefined);
    return result;
  };

  const catalog = new Catalog();
  let isUnread = true;
  let allowance = CHEAP_TOTAL_BYTES;
  try {
    await pass(({ index, name, size, head, refusal }) => {
      isUnread = false;
      if (!refusal) catalog.addName({ name, unpack: () => unpack(index) });
      if (!catalog.admits(name)) return false;
      const glimpse = refusal ? { ids: [], failure: refusal } : glimpseOfHead(head);
      const look = (): Glimpse => glimpse;
      catalog.add(makeEntry(name.replace(/^\.\//, ''), look, () => unpack(index), scratch));
      if (glimpse.failure) return false;
      // A file whose start shows no id would likely cost a second pass.
      if (glimpse.ids.length === 0 || glimpse.ids.some((id) => scratch.wanted.has(id))) return true;
      return size <= CHEAP_FILE_BYTES && (allowance -= size) >= 0;
    });
  } catch (error) {
    // What came before the damage is still good.
    if (isUnread) throw error;
    catalog.trouble = {
      status: statusOfError(error),
      detail: `only a part could be read: ${causeOf(error)}`,
    };
  }
  return catalog;
}

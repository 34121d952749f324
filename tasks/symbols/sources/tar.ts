// A tar, or a package's payload, can only be read from its start, and libraries are asked for one by one. So the first pass keeps what
// is wanted already and what is cheap to keep, and each later pass serves everything asked for meanwhile.
import { errorText } from '../../../base';
import { compressionOf, gunzipHead } from '../../archives/compression';
import { isPackage, payloadOf } from '../../archives/packages';
import { isTar, type TarEntry } from '../../archives/tar';
import { type HeadInfo, HEAD_BYTES, parseHead, makeEntry } from '../entry';
import { statusOfError } from '../errors';
import type { Workspace } from '../workspace';
import { Catalog } from './catalog';
import type { SourceKind } from './source';

const CHEAP_FILE_BYTES = 4 * 2 ** 20;
const CHEAP_TOTAL_BYTES = 128 * 2 ** 20;

export const tar: SourceKind = {
  matches(_, head = Buffer.alloc(0)) {
    if (isPackage(head)) return true;
    const compression = compressionOf(head);
    // Only gzip can be looked into without another program.
    return compression === 'gzip' ? isTar(gunzipHead(head)) : compression !== undefined || isTar(head);
  },
  check: payloadOf,
  open: catalogTar,
};

async function catalogTar(file: string, workspace: Workspace): Promise<Catalog> {
  const { read, ...payload } = await payloadOf(file);
  const unpacked = new Map<number, string>();
  const pass = (choose: (entry: TarEntry) => boolean, isDone?: () => boolean): Promise<void> =>
    read(file, {
      ...payload,
      headBytes: HEAD_BYTES,
      choose: (entry) => (choose(entry) ? workspace.newFile() : undefined),
      written: ({ index }, target) => unpacked.set(index, target),
      isDone,
      signal: workspace.context.signal,
    }).catch(workspace.rethrow);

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
  let budget = CHEAP_TOTAL_BYTES;
  try {
    await pass(({ index, name, size, head, refusal }) => {
      isUnread = false;
      if (!refusal) catalog.addName({ name, unpack: () => unpack(index) });
      if (!catalog.admits(name)) return false;
      const headInfo = refusal ? { ids: [], failure: refusal } : parseHead(head);
      const look = (): HeadInfo => headInfo;
      catalog.add(makeEntry(name.replace(/^\.\//, ''), look, () => unpack(index), workspace));
      if (headInfo.failure) return false;
      // A file whose start shows no id would likely cost a second pass.
      if (headInfo.ids.length === 0 || headInfo.ids.some((id) => workspace.requestedIds.has(id))) return true;
      return size <= CHEAP_FILE_BYTES && (budget -= size) >= 0;
    });
  } catch (error) {
    // What came before the corrupt part is still good.
    if (isUnread) throw error;
    catalog.problem = {
      status: statusOfError(error),
      detail: `only a part could be read: ${errorText(error)}`,
    };
  }
  return catalog;
}

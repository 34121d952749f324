import { errorText, once, readHead } from '../../base';
import type { LibraryStatus } from '../../symbolicator';
import { isCabinet, readCabinet } from '../archives/cabinet';
import { compressionOf, gunzipHead, gunzipSymbols } from '../archives/compression';
import { writeWhole } from '../archives/write-whole';
import { readSymbolFile, type SymbolFileInfo } from '../binaries';
import { Bytes } from '../binaries/bytes';
import { parseSymbolFile } from '../binaries/read';
import { needsTidying, readTidy } from '../binaries/text';
import type { FileFormat } from '../binaries/types';
import { statusOfError } from './errors';
import type { Workspace } from './workspace';

/** Enough for the id of nearly every ELF, thin Mach-O and .sym file. */
export const HEAD_BYTES = 8 * 1024;

/** A file in a folder, in an archive or on a server. */
export interface Entry {
  /** Its path within the source, with forward slashes. */
  name: string;
  /** What can be learnt without unpacking it. */
  peek(): HeadInfo;
  /** Puts it on disk if need be, once, and reads its headers. */
  inspect(): Promise<Inspection>;
}

/** `status` is 'corrupt' unless given. */
interface Failure {
  failure: string;
  status?: LibraryStatus;
}

/** Without a failure, empty `ids` mean that only the whole file can tell. */
export type HeadInfo = { ids: string[]; format?: FileFormat; moduleName?: string } & Partial<Failure>;

export type Inspection =
  | { path: string; info: SymbolFileInfo; failure?: undefined }
  /** `info` is what could be read before the corrupt part. */
  | (Failure & { info?: SymbolFileInfo });

export function idsOf(info?: SymbolFileInfo): string[] {
  return info?.builds.map((build) => build.breakpadId) ?? [];
}

export function parseHead(head: Buffer): HeadInfo {
  // It may hold a binary instead, but a search for either takes both.
  if (isCabinet(head)) return { ids: [], format: 'pdb' };
  const content = compressionOf(head) === 'gzip' ? gunzipHead(head) : head;
  const info = parseSymbolFile(Bytes.of(content));
  if (info) return { ids: idsOf(info), format: info.format, moduleName: info.moduleName };
  return { ids: [], failure: content.length === 0 && head.length > 0 ? 'it is damaged' : whatElse(content) };
}

/** `unpack` gives the file's path on disk. It is not called for a file that starts like no symbol file. */
export function makeEntry(
  name: string,
  look: () => HeadInfo,
  unpack: () => Promise<string>,
  workspace: Workspace,
): Entry {
  const peek = once((): HeadInfo => {
    try {
      return look();
    } catch (error) {
      return { ids: [], ...failureOf(error) };
    }
  });
  const inspect = once(async (): Promise<Inspection> => {
    const { failure, status } = peek();
    return failure ? { failure, status } : inspectWhole(unpack, workspace).catch(failureOf);
  });
  return { name, peek, inspect };
}

export function entryOnDisk(name: string, file: string, workspace: Workspace): Entry {
  const look = (): HeadInfo => {
    const headInfo = parseHead(readHead(file, HEAD_BYTES));
    return headInfo.failure || headInfo.ids.length > 0
      ? headInfo
      : { ...headInfo, ids: idsOf(readSymbolFile(file)) };
  };
  return makeEntry(name, look, async () => file, workspace);
}

async function inspectWhole(unpack: () => Promise<string>, workspace: Workspace): Promise<Inspection> {
  let path = await unpack();
  const convert = (read: (file: string) => AsyncIterable<Buffer>): Promise<string> =>
    workspace.write((target) => writeWhole(read(path), target, workspace.context.signal));
  const isPacked = isCabinet(readHead(path, 8));
  if (isPacked) path = await convert(readCabinet);
  if (compressionOf(readHead(path, 8)) === 'gzip') path = await convert(gunzipSymbols);
  if (needsTidying(readHead(path, HEAD_BYTES))) path = await convert(readTidy);
  const info = readSymbolFile(path);
  if (!info)
    return { failure: isPacked ? 'it holds no binary and no symbol file' : 'it changed while it was read' };
  return info.corruption ? { failure: info.corruption, info } : { path, info };
}

function failureOf(error: unknown): Failure {
  return { failure: errorText(error), status: statusOfError(error) };
}

function whatElse(head: Buffer): string {
  const text = head.toString('utf8', 0, 256).trimStart();
  if (head.length === 0) return 'it is empty';
  if (text.startsWith('<')) return 'it is a web page or XML, not symbols';
  if (text.startsWith('version https://git-lfs')) return 'it is a Git LFS pointer; fetch the file itself';
  return 'it is no binary and no symbol file';
}

import type { LibraryStatus } from '../../symbolicator';
import { compressionOf, decompress, gunzipHead } from '../archives/compression';
import { writeWhole } from '../archives/write-whole';
import { errorText } from '../system/errors';
import { Bytes } from './formats/bytes';
import type { SymbolFileInfo } from './formats/types';
import { once } from './once';
import type { Scratch } from './scratch';
import { statusOfError } from './sources/source';
import { parseSymbolFile, readHead, readSymbolFile } from './symbol-file';

/** Enough for the id of nearly every ELF, Mach-O and .sym file. */
export const HEAD_BYTES = 8 * 1024;

/** A file in a folder, in an archive or on a server. */
export interface Entry {
  /** Its path within the source, with forward slashes. */
  name: string;
  /** The ids that its first bytes show. See `idsInHead`. */
  peek(): Promise<string[] | undefined>;
  /** Puts it on disk if need be, once, and reads its headers. */
  inspect(): Promise<Inspection>;
}

export type Inspection =
  | { path: string; info: SymbolFileInfo; failure?: undefined }
  /** `status` is 'corrupt' unless given. `info` is what could be read before the damage. */
  | { failure: string; status?: LibraryStatus; info?: SymbolFileInfo };

/** Empty for a file that holds no symbols; undefined if only the whole file can tell. */
export function idsInHead(head: Buffer): string[] | undefined {
  const info = parseSymbolFile(Bytes.of(compressionOf(head) === 'gzip' ? gunzipHead(head) : head));
  if (!info) return [];
  return info.builds.length > 0 ? info.builds.map((build) => build.breakpadId) : undefined;
}

/** `unpack` gives the file's path on disk. */
export function makeEntry(
  name: string,
  peek: () => Promise<string[] | undefined>,
  unpack: () => Promise<string>,
  scratch: Scratch,
): Entry {
  return {
    name,
    peek: once(() => peek().catch(() => [])),
    inspect: once(() =>
      inspect(unpack, scratch).catch((error) => ({
        failure: errorText(error),
        status: statusOfError(error),
      })),
    ),
  };
}

export function entryOnDisk(name: string, file: string, scratch: Scratch): Entry {
  return makeEntry(
    name,
    async () => idsInHead(readHead(file, HEAD_BYTES)),
    async () => file,
    scratch,
  );
}

async function inspect(unpack: () => Promise<string>, scratch: Scratch): Promise<Inspection> {
  let path = await unpack();
  if (compressionOf(readHead(path, 8)) === 'gzip') {
    const packed = path;
    path = scratch.newFile();
    await writeWhole(decompress(packed, 'gzip'), path, scratch.context.signal);
  }
  const info = readSymbolFile(path);
  if (!info) return { failure: whatElse(readHead(path, 256)) };
  return info.damage ? { failure: info.damage, info } : { path, info };
}

function whatElse(head: Buffer): string {
  const text = head.toString().trimStart();
  if (head.length === 0) return 'it is empty';
  if (text.startsWith('<')) return 'it is a web page or XML, not symbols';
  if (text.startsWith('version https://git-lfs')) return 'it is a Git LFS pointer; fetch the file itself';
  return 'it is no binary and no symbol file';
}

// A page on disk can't read its neighbours, so the user gives it files. It keeps them until it is closed.
import { unzipSync } from 'fflate';

export type Read = () => Promise<ArrayBuffer>;

/** By their path in a folder or an artifact's zip, from a leading slash. */
const inFolders = new Map<string, Read>();
/** By the path of the result for which each was given. */
const single = new Map<string, Read>();

const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

export function unzipEntry(zip: ArrayBuffer, entry: string): ArrayBuffer {
  const [bytes] = Object.values(unzipSync(new Uint8Array(zip), { filter: ({ name }) => name === entry }));
  if (!bytes) throw new Error(`the zip has no ${entry}`);
  return bytes.slice().buffer;
}

/** Takes what was given for the result at `wanted`: that file, a folder, or the zip of a whole artifact. */
export async function addFiles(files: [path: string, file: File][], wanted: string): Promise<void> {
  for (const [path, file] of files) {
    if (path.includes('/')) inFolders.set(`/${path}`, () => file.arrayBuffer());
    else if (path === baseName(wanted)) single.set(wanted, () => file.arrayBuffer());
    else if (/\.zip$/i.test(path)) {
      const note = ({ name }: { name: string }): boolean =>
        !inFolders.set(`/${path}/${name}`, async () => unzipEntry(await file.arrayBuffer(), name));
      unzipSync(new Uint8Array(await file.arrayBuffer()), { filter: note });
    }
  }
}

/** Inputs and other runs often have a result's name. So the one beside this page wins, or else the least deep. */
export function findFile(wanted: string): Read | undefined {
  const ending = `/${wanted.replace(/^(\.\.\/)+/, '')}`;
  const page = decodeURIComponent(baseName(location.pathname));
  const rank = (path: string): number =>
    inFolders.has(`${path.slice(0, -ending.length)}/${page}`) ? 0 : path.split('/').length;
  const [best, next] = [...inFolders.keys()]
    .filter((path) => path.endsWith(ending))
    .sort((a, b) => rank(a) - rank(b));
  return single.get(wanted) ?? (next && rank(next) === rank(best) ? undefined : inFolders.get(best));
}

/** Chrome lets a page on disk read a dropped folder only by handles, and the others have only entries. */
type Item = DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle | null> };

/** The files of a drop, with those in its folders. */
export async function droppedFiles({ items }: DataTransfer): Promise<[string, File][]> {
  // The items are gone after the first wait.
  const dropped = [...items].map((item: Item) => {
    const entry = item.webkitGetAsEntry();
    return { entry, file: item.getAsFile(), handle: entry?.isDirectory && item.getAsFileSystemHandle?.() };
  });
  const files: [string, File][] = [];
  async function walkHandle(handle: FileSystemHandle, path: string): Promise<void> {
    if (handle instanceof FileSystemFileHandle) return void files.push([path, await handle.getFile()]);
    for await (const inner of (handle as FileSystemDirectoryHandle).values())
      await walkHandle(inner, `${path}/${inner.name}`);
  }
  async function walkEntry(entry: FileSystemEntry): Promise<void> {
    if (entry.isFile) {
      const file = await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle));
      return void files.push([entry.fullPath.slice(1), file]);
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const some = (): Promise<FileSystemEntry[]> => new Promise((...settle) => reader.readEntries(...settle));
    for (let entries; (entries = await some()).length > 0;) await Promise.all(entries.map(walkEntry));
  }
  for (const { entry, file, handle } of dropped) {
    const folder = await handle;
    if (folder) await walkHandle(folder, folder.name);
    else if (entry?.isDirectory) await walkEntry(entry);
    else if (file) files.push([file.name, file]);
  }
  return files;
}

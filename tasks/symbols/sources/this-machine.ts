// The profile names these paths, so only headers are read there, and a file is used only if its id matches.
import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { once, openFile, orUndefined, readAt } from '../../../base';
import { readSymbolFile, type SymbolFileInfo } from '../../binaries';
import { type Entry, entryOnDisk } from '../entry';
import { baseName, isSystemPath } from '../names';
import type { Workspace } from '../workspace';
import type { Candidates, Source, IdentifiedLibrary } from './source';

const DEBUG_ROOT = '/usr/lib/debug';
const VDSO_NAME = /^(\[vdso\]|linux-(vdso|gate)\.so\.1)$/;

/** The library's own path, the debug files that belong beside it, and the system's debug files. */
export function thisMachine(workspace: Workspace): Source {
  const vdso = once(async () => {
    const image = orUndefined(readOwnVdso);
    return image ? workspace.write((file) => writeFile(file, image)) : '';
  });

  async function search(library: IdentifiedLibrary): Promise<Candidates> {
    const entries: Entry[] = [];
    const paths = new Set([library.path, library.debugPath, ...debugFilesOf(library)]);
    const isVdso = VDSO_NAME.test(library.name);
    if (isVdso) paths.add(await vdso());
    // The set grows while it is walked.
    for (const file of paths) {
      const info = readIfLocal(file);
      const build = info?.builds.find(({ breakpadId }) => breakpadId === library.id);
      if (!info || !build) continue;
      entries.push(entryOnDisk(isVdso ? library.name : file, file, workspace));
      if (!build.hasCode) continue;
      [...byBuildId(build.codeId), ...byDebugLink(file, info.debugLink)].forEach((each) => paths.add(each));
    }
    if (entries.length > 0 || !readIfLocal(library.path)?.builds.length) return { entries };
    // Another build of the user's own binary is a mistake to report. Another build of libc is just another machine.
    return isSystemPath(library.path)
      ? { entries, problem: { status: 'missing', detail: `${library.path} is another build` } }
      : { entries, sameName: () => [entryOnDisk(library.path, library.path, workspace)] };
  }
  return { place: 'this machine', search };
}

function debugFilesOf({ path: file, debugName, codeId }: IdentifiedLibrary): string[] {
  const dir = path.dirname(file);
  const name = path.basename(file);
  return [
    path.join(dir, baseName(debugName)),
    `${file}.debug`,
    `${file}.dbg`,
    path.join(`${file}.dSYM`, 'Contents/Resources/DWARF', name),
    ...byBuildId(codeId),
  ];
}

function byBuildId(codeId?: string | null): string[] {
  const id = codeId?.toLowerCase() ?? '';
  return /^[\da-f]{4,}$/.test(id) ? [`${DEBUG_ROOT}/.build-id/${id.slice(0, 2)}/${id.slice(2)}.debug`] : [];
}

function byDebugLink(binary: string, link?: string): string[] {
  if (!link) return [];
  const dir = path.dirname(binary);
  const folders = [dir, path.join(dir, '.debug'), path.join(DEBUG_ROOT, dir)];
  return [link, ...folders.map((folder) => path.join(folder, baseName(link)))];
}

function readIfLocal(file: string): SymbolFileInfo | undefined {
  // On Windows, \\host\share would reach out to the network.
  if (!path.isAbsolute(file) || /^[/\\]{2}/.test(file)) return undefined;
  return orUndefined(() => readSymbolFile(file));
}

/** Linux maps this library into every process and keeps no file of it. Elsewhere, this throws. */
function readOwnVdso(): Buffer {
  const range = /^(\w+)-(\w+) .*\[vdso\]$/m.exec(readFileSync('/proc/self/maps', 'utf8'))!;
  const [start, end] = [range[1], range[2]].map((hex) => BigInt(`0x${hex}`));
  using memory = openFile('/proc/self/mem');
  return readAt(memory.fd, start, Number(end - start));
}

// Where the other parts of a library's debug information may be. samply checks that a candidate is the right one.
import { realpathSync } from 'node:fs';
import path from 'node:path';
import { checksumFile, isFile } from '../../base';
import { rethrowWriteError } from './errors';
import { baseName, sharedParts } from './names';
import type { SymbolFile } from './search-source';
import type { NamedFile, Source } from './sources/source';

/** Each costs a request, and a wrong one is rare once they are sorted by their paths. */
const MAX_CANDIDATES = 8;
/** A build may leave its binaries in bin/Release/, and its objects in a folder beside bin/. */
const FOLDERS_UP = 3;

/** On Windows, \\host\share would reach out to the network. */
function isLocalFile(file: string): boolean {
  return !/^[/\\]{2}/.test(file) && isFile(file);
}

export function packageBeside({ path: file }: SymbolFile): string | undefined {
  return [`${file}.dwp`, file.replace(/(\.debug|\.dbg)?$/, '.dwp')].find(isLocalFile);
}

/** The .dwp that is named for the library, and lies nearest to its symbol file. */
export async function findPackage(
  file: SymbolFile,
  libraryName: string,
  sources: Source[],
): Promise<string | undefined> {
  const own = baseName(file.name);
  const names = new Set([own, own.replace(/\.(debug|dbg)$/, ''), baseName(libraryName)]);
  const found = await Promise.all([...names].map((name) => filesNamed(`${name}.dwp`, sources)));
  const nearness = ({ name }: NamedFile): number => sharedParts(name.split('/'), file.name.split('/'));
  const [nearest] = found.flat().sort((a, b) => nearness(b) - nearness(a));
  return nearest?.unpack().catch(rethrowWriteError);
}

/** The files that may be the one that `file` calls `recorded`, likeliest first. */
export async function* filesLike(
  recorded: string,
  file: SymbolFile,
  sources: Source[],
): AsyncGenerator<string> {
  const parts = recorded.split(/[/\\]/).filter((part) => part !== '' && part !== '.');
  const seen = new Set<string>();
  const isNew = (each: string | undefined): each is string =>
    each !== undefined &&
    seen.size < MAX_CANDIDATES &&
    isLocalFile(each) &&
    seen.size < seen.add(realpathSync(each)).size;

  const folder = path.dirname(realpathSync(file.path));
  const inPlace = path.resolve(folder, recorded);
  if (isNew(inPlace)) yield inPlace;

  const likeness = ({ name }: NamedFile): number =>
    sharedParts(name.split('/').reverse(), parts.toReversed());
  const sameName = await filesNamed(baseName(recorded), sources);
  for (const candidate of sameName.sort((a, b) => likeness(b) - likeness(a)).slice(0, MAX_CANDIDATES)) {
    const unpacked = await candidate.unpack().catch(rethrowWriteError);
    if (isNew(unpacked)) yield unpacked;
  }
  // The build folder may have moved as a whole, though no source covers all of it.
  for (let up = 0; up <= FOLDERS_UP; up++) {
    for (let first = 0; first < parts.length; first++) {
      const moved = path.join(folder, ...Array<string>(up).fill('..'), ...parts.slice(first));
      if (isNew(moved)) yield moved;
    }
  }
}

/** Without a build id, only the checksum in a binary's debug link ties a debug file to it. */
export async function findByDebugLink(binary: SymbolFile, sources: Source[]): Promise<string | undefined> {
  const name = baseName(binary.debugLink ?? '');
  const folder = path.dirname(path.resolve(binary.path));
  const usual = [path.join(folder, '.debug', name), path.join('/usr/lib/debug', folder, name)];
  for (const candidates of [usual.filter(isLocalFile), filesLike(name, binary, sources)]) {
    for await (const file of candidates) {
      const { checksum } = await checksumFile(file);
      if (checksum === binary.debugLinkChecksum) return file;
    }
  }
  return undefined;
}

export async function unpackNamed(name: string, sources: Source[]): Promise<string[]> {
  const files = await filesNamed(name, sources);
  const paths = await Promise.all(files.map((file) => file.unpack().catch(rethrowWriteError)));
  return paths.filter((file) => file !== undefined);
}

async function filesNamed(name: string, sources: Source[]): Promise<NamedFile[]> {
  const found = await Promise.all(
    sources.map((source) => source.filesNamed?.(name).catch(rethrowWriteError)),
  );
  return found.flatMap((files) => files ?? []);
}

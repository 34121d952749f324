import { type Entry, idsOf } from '../entry';
import { isWindowsId } from '../../binaries/ids';
import {
  baseName,
  idInPath,
  isBuildStep,
  isPerfMapName,
  isScriptName,
  isSystemPath,
  mayHoldSymbols,
  stemOf,
} from '../names';
import type { Candidates, IdentifiedLibrary, NamedFile, SymbolIndex } from './source';

type Listing = () => Entry[];

/** A store may hold thousands of builds of one library. A few explain a miss well enough. */
const MAX_SAME_NAME = 20;
/** So many files are opened although their names say that they are something else. */
const MAX_UNLIKELY_FILES = 2000;

/** The files of a folder or an archive, by id and by name. */
export class Catalog implements SymbolIndex {
  problem: Candidates['problem'];
  private readonly byId = new Map<string, Listing[]>();
  private readonly byStem = new Map<string, Listing[]>();
  /** Files that must be unpacked to learn their ids, such as a PDB in a zip. */
  private readonly unidentified: Entry[] = [];
  private readonly byName = new Map<string, NamedFile[]>();
  private unlikelyFilesLeft = MAX_UNLIKELY_FILES;

  get isEmpty(): boolean {
    return this.byId.size === 0 && this.unidentified.length === 0;
  }

  /** Whether a file of this name is worth opening. Ask once for each file. */
  admits(name: string): boolean {
    return mayHoldSymbols(name) || (!isBuildStep(name) && this.unlikelyFilesLeft-- > 0);
  }

  /** A file at NAME/ID/ is taken at its word until it is wanted. Any other has its start read now. */
  add(entry: Entry): void {
    const claimed = idInPath(entry.name);
    const listing = (): Entry[] => [entry];
    if (claimed) return this.addUnread([claimed], entry.name, listing);
    const { ids, failure, moduleName } = entry.peek();
    if (ids.length === 0 && !failure) this.unidentified.push(entry);
    this.addUnread(ids, entry.name, listing);
    if (moduleName && stemOf(moduleName) !== stemOf(entry.name)) this.addUnread([], moduleName, listing);
  }

  /** Lists a file that another may name as a part of its debug information. It is not opened. */
  addName(file: NamedFile): void {
    if ([isBuildStep, mayHoldSymbols, isPerfMapName, isScriptName].some((test) => test(file.name)))
      append(this.byName, baseName(file.name), file);
  }

  async filesNamed(name: string): Promise<NamedFile[]> {
    return this.byName.get(name) ?? [];
  }

  /** For a NAME/ID folder, which need not be listed until it is wanted. */
  addUnread(ids: string[], name: string, listing: Listing): void {
    for (const id of ids) append(this.byId, id, listing);
    append(this.byStem, stemOf(name), listing);
  }

  async search({ id, debugName, name, path }: IdentifiedLibrary): Promise<Candidates> {
    const stems = [debugName, name].map(stemOf);
    const hasName = (entry: Entry): boolean => stems.includes(stemOf(entry.name));
    // Nearly every run misses some system library, which must not cost the unpacking of everything.
    const mayBeRenamed = (entry: Entry): boolean =>
      !isSystemPath(path) && /^(pe|pdb)$/.test(entry.peek().format ?? '') === isWindowsId(id);
    return {
      entries: [...list(this.byId.get(id) ?? []), ...(await withId(id, this.unidentified.filter(hasName)))],
      renamed: () => withId(id, this.unidentified.filter(mayBeRenamed)),
      sameName: () => this.withStemOf(debugName, name),
      problem: this.problem,
    };
  }

  async named(name: string): Promise<Entry[]> {
    return this.withStemOf(name);
  }

  private withStemOf(...names: string[]): Entry[] {
    const stems = [...new Set(names.map(stemOf))].filter(Boolean);
    return list(stems.flatMap((stem) => this.byStem.get(stem)?.slice(0, MAX_SAME_NAME) ?? []));
  }
}

async function withId(id: string, entries: Entry[]): Promise<Entry[]> {
  const matches: Entry[] = [];
  for (const entry of entries) if (idsOf((await entry.inspect()).info).includes(id)) matches.push(entry);
  return matches;
}

function append<Item>(map: Map<string, Item[]>, key: string, item: Item): void {
  if (!map.get(key)?.push(item)) map.set(key, [item]);
}

function list(listings: Listing[]): Entry[] {
  return listings.flatMap((listing) => listing());
}

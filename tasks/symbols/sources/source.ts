import type { Library, LibraryStatus } from '../../../symbolicator';
import type { Entry } from '../entry';
import type { Workspace } from '../workspace';

export interface IdentifiedLibrary extends Library {
  /** Its Breakpad id, checked and normalised. */
  id: string;
  /** It came with a Linux distribution, as far as its path tells. */
  isPublic: boolean;
}

/** A server sends one file at a time, and is asked only for the kind that is needed. */
export type Wanted = 'symbols' | 'binary';

/** One kind of thing that `--symbols` can name. `kinds.ts` lists them. */
export interface SourceKind {
  /** `location` is a path or a URL. `head` is a file's start; a folder and a URL have none. */
  matches(location: string, head?: Buffer): boolean;
  /** Throws the cause if the source can't work at all. It runs before any work, and must not use the network. */
  check?(location: string): unknown;
  /** Called once, at the first search. */
  open(location: string, workspace: Workspace): Promise<SymbolIndex>;
}

/** What an open source can be asked. */
export interface SymbolIndex {
  /** Set if a part could not be listed. */
  problem?: Candidates['problem'];
  /** Rejects with a `SourceError` if the source as a whole can't be searched. */
  search(library: IdentifiedLibrary, wanted: Wanted): Promise<Candidates>;
  /** The files that go by a library's name, whatever their ids. A server can't list them. */
  named?(name: string): Promise<Entry[]>;
  /** The files of exactly this name, whatever they hold. */
  filesNamed?(name: string): Promise<NamedFile[]>;
}

/** One place that may hold symbols. */
export interface Source extends SymbolIndex {
  /** As reports show it: free of credentials. */
  place: string;
  /** Whether it may hear of this library at all. By default it may. */
  covers?(library: IdentifiedLibrary): boolean;
}

export interface NamedFile {
  /** Its path within the source, with forward slashes. */
  name: string;
  /** Gives its path on disk. */
  unpack(): Promise<string>;
}

export interface Candidates {
  /** Files that have the library's id, or lie where it should be. */
  entries: Entry[];
  /** More that have its id, but are costly to find. Only asked for if `entries` are not enough. */
  renamed?(): Promise<Entry[]>;
  /** Files that have its name. Only asked for if no file has its id. */
  sameName?(): Entry[];
  /** Why the search may have missed something. */
  problem?: { status: LibraryStatus; detail: string };
}

import { errorText, isDiskFull } from '../../../base';
import type { Library, LibraryStatus } from '../../../symbolicator';
import type { Entry } from '../entry';

/** A library, with its id checked and normalised. */
export type Wanted = Library & { id: string };

/** One place that may hold symbols. */
export interface Source {
  /** As reports show it: free of credentials. */
  place: string;
  /** Rejects with `Unusable` if the source as a whole can't be searched. */
  search(library: Wanted): Promise<Leads>;
  /** The files that go by a library's name, whatever their ids. A server can't list them. */
  named?(name: string): Promise<Entry[]>;
  /** The files of exactly this name, whatever they hold. */
  filesNamed?(name: string): Promise<NamedFile[]>;
}

export interface NamedFile {
  /** Its path within the source, with forward slashes. */
  name: string;
  /** Gives its path on disk. */
  unpack(): Promise<string>;
}

export interface Leads {
  /** Files that have the library's id, or lie where it should be. */
  entries: Entry[];
  /** More that have its id, but are costly to find. Only asked for if `entries` are not enough. */
  renamed?(): Promise<Entry[]>;
  /** Files that have its name. Only asked for if no file has its id. */
  namesakes?(): Entry[];
  /** Why the search may have missed something. */
  trouble?: { status: LibraryStatus; detail: string };
}

/** A refusal by the system, such as a full disk, says nothing against the file itself. */
export function statusOfError(error: unknown): LibraryStatus {
  const { syscall, code } = error as NodeJS.ErrnoException;
  if (!syscall) return 'corrupt';
  return code === 'ENOENT' || code === 'ELOOP' ? 'missing' : 'unreachable';
}

/** Sources are only read, so a full disk is the one that they are unpacked to. */
export function causeOf(error: unknown): string {
  const cause = errorText(error);
  return isDiskFull(error)
    ? `no room to unpack it: ${cause}; set TMPDIR (TEMP on Windows) to a larger disk`
    : cause;
}

export class Unusable extends Error {
  constructor(
    readonly status: LibraryStatus,
    cause: string,
  ) {
    super(cause);
  }
}

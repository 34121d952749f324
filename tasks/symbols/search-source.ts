import { statSync } from 'node:fs';
import { errorText } from '../../base';
import type { LibraryStatus, Place } from '../../symbolicator';
import { type Build, buildIdsDiffer, type SymbolFileInfo } from '../binaries';
import { digestOfCode } from '../binaries/code-digest';
import { type Entry, idsOf } from './entry';
import { rethrowWriteError, SourceError } from './errors';
import type { Candidates, IdentifiedLibrary, Source, Wanted } from './sources/source';

/** A whole file on disk that has the library's id. */
export interface SymbolFile extends Omit<SymbolFileInfo, 'builds' | 'corruption'>, Build {
  path: string;
  size: number;
  /** Its name within its source. */
  name: string;
  /** It ends before an address that is wanted, as a .sym does that was cut at a line's end. */
  fallsShort: boolean;
  /** As its library's `isPublic`, which also holds for the files that it refers to. */
  isPublic: boolean;
  /** The line of `lookedIn` that tells of it. */
  place: Place;
}

export interface Found {
  files: SymbolFile[];
  lookedIn: Place[];
}

export interface Search {
  library: IdentifiedLibrary;
  wanted: Wanted;
  highestAddress?: number;
  /** Whether this file makes it needless to look further. */
  isEnough(file: SymbolFile): boolean;
  /** Entries to leave unopened. */
  skip?(entry: Entry): boolean;
  /** Files that looked sound but proved unusable, by path, with the cause. */
  rejected: Map<string, string>;
}

/** What one source has for one library. It gives at least one place. */
export async function searchSource(source: Source, search: Search): Promise<Found> {
  const result = new SourceSearch(source.place, search);
  try {
    await result.examineAll(await source.search(search.library, search.wanted));
  } catch (error) {
    rethrowWriteError(error);
    result.note(error instanceof SourceError ? error.status : 'unreachable', errorText(error));
  }
  return { files: result.files, lookedIn: result.lookedIn };
}

class SourceSearch {
  readonly files: SymbolFile[] = [];
  readonly lookedIn: Place[] = [];
  private readonly otherBuilds: string[] = [];
  private readonly seen = new Set<Entry>();

  constructor(
    private readonly place: string,
    private readonly search: Search,
  ) {}

  note(status: LibraryStatus, detail?: string): Place {
    const place = { place: this.place, status, ...(detail && { detail }) };
    this.lookedIn.push(place);
    return place;
  }

  async examineAll({ entries, renamed, sameName, problem }: Candidates): Promise<void> {
    await this.examine(entries);
    if (renamed && !this.files.some(this.search.isEnough)) await this.examine(await renamed());
    if (this.files.length > 0) return;

    const named = sameName?.() ?? [];
    await this.examine(named.filter((entry) => !entry.peek().failure));
    if (this.files.length > 0) return;
    if (this.otherBuilds.length > 0) {
      const more = this.otherBuilds.length > 1 ? '; other builds of that name are there too' : '';
      this.note('mismatch', `${this.otherBuilds[0]}${more}`);
    }
    // A launcher script may share the library's name, so it explains a miss only if nothing else does.
    if (this.lookedIn.length === 0) await this.examine(named.slice(0, 1));
    if (this.lookedIn.length === 0 || problem) this.note(problem?.status ?? 'missing', problem?.detail);
  }

  private async examine(entries: Entry[]): Promise<void> {
    for (const entry of entries) {
      if (this.seen.has(entry) || this.search.skip?.(entry)) continue;
      this.seen.add(entry);
      if (!this.isOtherBuild(entry, entry.peek().ids)) await this.open(entry);
    }
  }

  private isOtherBuild({ name }: Entry, ids: string[]): boolean {
    if (ids.length === 0 || ids.includes(this.search.library.id)) return false;
    this.otherBuilds.push(
      `${name} is from build ${ids.join(' and ')}, but build ${this.search.library.id} was profiled`,
    );
    return true;
  }

  private async open(entry: Entry): Promise<void> {
    const { library, highestAddress = 0, rejected } = this.search;
    const { name } = entry;
    const fail = (cause: string, status?: LibraryStatus): void =>
      void this.note(status ?? 'corrupt', `${name}: ${cause}`);

    const inspection = await entry.inspect();
    if (this.isOtherBuild(entry, idsOf(inspection.info))) return;
    if (inspection.failure !== undefined) return fail(inspection.failure, inspection.status);
    const { path } = inspection;
    const { builds, ...info } = inspection.info;
    const build = builds.find(({ breakpadId }) => breakpadId === library.id);
    const fallsShort = highestAddress >= (info.endAddress ?? Infinity);
    if (!build) return fail('it has no build id');
    if (buildIdsDiffer(build.codeId, library.codeId)) {
      return void this.otherBuilds.push(
        `${name} is from build ${build.codeId}, but build ${library.codeId} was profiled`,
      );
    }
    if (info.format === 'elf' && !build.codeId && library.codeId && digestOfCode(path) !== library.codeId) {
      return void this.otherBuilds.push(`${name} has no build id, and other code than the one that ran`);
    }
    if (rejected.has(path)) return fail(rejected.get(path)!);
    if (fallsShort && info.endsMidLine) return fail('it is cut off');

    const place =
      build.richness === 'exports'
        ? this.note('exports-only', `${name} is stripped`)
        : this.note(
            'resolved',
            fallsShort ? `${name} ends before a sampled address; it may be cut off` : name,
          );
    const [{ size }, { isPublic }] = [statSync(path), library];
    this.files.push({ ...info, ...build, path, size, name, fallsShort, isPublic, place });
  }
}

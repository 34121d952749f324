import { statSync } from 'node:fs';
import type { LibraryStatus, Place } from '../../symbolicator';
import { errorText } from '../system/errors';
import type { Entry } from './entry';
import type { Build, SymbolFileInfo } from './formats/types';
import { type Source, Unusable, type Wanted } from './sources/source';

/** A whole file on disk that has the library's id. */
export interface SymbolFile extends Omit<SymbolFileInfo, 'builds' | 'damage'>, Build {
  path: string;
  size: number;
  /** Its name within its source. */
  name: string;
  /** The line of `lookedIn` that tells of it. */
  place: Place;
}

export interface Found {
  files: SymbolFile[];
  lookedIn: Place[];
}

export interface Search {
  library: Wanted;
  /** Entries to leave unopened. */
  skip?(entry: Entry): boolean;
  /** Files that looked sound but proved unusable, by path, with the cause. */
  rejected: Map<string, string>;
}

/** What one source has for one library. It gives at least one place. */
export async function searchSource(source: Source, search: Search): Promise<Found> {
  const { library, rejected, skip = () => false } = search;
  const found: Found = { files: [], lookedIn: [] };
  const note = (status: LibraryStatus, detail?: string): Place => {
    const place = { place: source.place, status, ...(detail && { detail }) };
    found.lookedIn.push(place);
    return place;
  };
  const otherBuilds: string[] = [];

  const examine = async (entry: Entry): Promise<void> => {
    const { name } = entry;
    const inspection = await entry.inspect();
    const ids = inspection.info?.builds.map((build) => build.breakpadId) ?? [];
    if (ids.length > 0 && !ids.includes(library.id)) return void otherBuilds.push(hasId(name, ids));
    if (inspection.failure !== undefined)
      return void note(inspection.status ?? 'corrupt', `${name}: ${inspection.failure}`);
    if (ids.length === 0) return void note('corrupt', `${name}: it has no build id`);

    const { path, info } = inspection;
    if (rejected.has(path)) return void note('corrupt', `${name}: ${rejected.get(path)}`);
    const { builds, ...rest } = info;
    const build = builds[ids.indexOf(library.id)];
    const place =
      build.richness === 'exports' ? note('exports-only', `${name} is stripped`) : note('resolved', name);
    found.files.push({ ...rest, ...build, path, size: statSync(path).size, name, place });
  };

  try {
    const leads = await source.search(library);
    const entries = leads.entries.filter((entry) => !skip(entry));
    // Unpacked together, but noted in order, so that a report is the same on every run.
    await Promise.all(entries.map((entry) => entry.inspect()));
    for (const entry of entries) await examine(entry);

    if (found.files.length === 0) {
      const noSymbols: Entry[] = [];
      for (const entry of new Set(await leads.namesakes?.())) {
        if (entries.includes(entry) || skip(entry)) continue;
        const ids = await entry.peek();
        if (ids?.length === 0) noSymbols.push(entry);
        else if (ids && !ids.includes(library.id)) otherBuilds.push(hasId(entry.name, ids));
        else await examine(entry);
      }
      // A launcher script may share the library's name, so it explains a miss only if nothing else does.
      if (noSymbols.length > 0 && found.lookedIn.length + otherBuilds.length === 0)
        await examine(noSymbols[0]);
    }
    if (found.files.length === 0 && otherBuilds.length > 0) {
      const more = otherBuilds.length > 1 ? '; other builds of that name are there too' : '';
      note('mismatch', `${otherBuilds[0]}, not ${library.id}${more}`);
    }
    if (found.lookedIn.length === 0 || (leads.trouble && found.files.length === 0)) {
      note(leads.trouble?.status ?? 'missing', leads.trouble?.detail);
    }
  } catch (error) {
    note(error instanceof Unusable ? error.status : 'unreachable', errorText(error));
  }
  return found;
}

function hasId(name: string, ids: string[]): string {
  return `${name} has the id ${ids.join(' and ')}`;
}

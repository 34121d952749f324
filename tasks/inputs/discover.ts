import { errorText, readHead, statOf } from '../../base';
import { isZip } from '../archives/zip';
import type { RunOptions } from '../commands/run-options';
import type { Places } from '../commands/validate-options';
import type { Batch } from '../pipeline/run-batch';
import type { Report } from '../report/report';
import { htmlFileOf } from '../report/write';
import { classify, isNamedLikeProfile, type Work } from './classify';
import { type ListedFile, listFiles, type Listing } from './list-files';
import { searchZip, type ZipMember } from './search-zip';
import { isWrittenSince } from './snapshot';

/** A file that holds work. It is `broken` if it should, but can't even be opened. */
export type Input = ListedFile &
  (Work | { kind: 'zip'; members: ZipMember[] } | { kind: 'broken'; message: string });

export interface Found {
  inputs: Input[];
  skipped: Report['skipped'];
}

/** The files to look at: all but the run's own results and symbols, and what is older than `since`. */
export function listCandidates(
  { paths, reportFile }: Places,
  { out, symbols = [], since }: RunOptions,
): Listing {
  const symbolArchives = symbols.filter((source) => statOf(source)?.isFile());
  const listing = listFiles(paths, [htmlFileOf(reportFile), ...symbolArchives, ...(out ? [out] : [])]);
  return since ? { ...listing, files: listing.files.filter((file) => isWrittenSince(since, file)) } : listing;
}

/** Finds the profiles and captures among the files, and inside those that are zips, by their content. */
export async function discover(listing: Listing, batch: Batch): Promise<Found> {
  const found: Found = { inputs: [], skipped: [...listing.skipped] };
  for (const listed of listing.files) {
    batch.context.signal.throwIfAborted();
    const expected = listed.named || isNamedLikeProfile(listed.name);
    const skip = (reason: string): unknown => found.skipped.push({ input: listed.name, reason });
    try {
      const head = readHead(listed.file, 256);
      if (isZip(head)) {
        const { members, skipped } = await searchZip(listed.file, batch);
        found.skipped.push(...skipped.map((entry) => ({ input: listed.name, ...entry })));
        if (members.length > 0) found.inputs.push({ ...listed, kind: 'zip', members });
        else if (expected && skipped.length === 0) skip('it is a zip that holds no profile');
      } else {
        const content = await classify(listed, head, () => batch.symbolicator.identify(listed.file));
        if (content.kind === 'look-alike') skip(content.reason);
        else if (content.kind !== 'other') found.inputs.push({ ...listed, ...content });
      }
    } catch (error) {
      const cause = `can't be read: ${errorText(error)}`;
      const message = `${listed.name} ${cause}. Check that the test wrote all of it, and that this user may read it.`;
      if (expected) found.inputs.push({ ...listed, kind: 'broken', message });
      else if (/\.(json|json\.gz|zip)$/.test(listed.name)) skip(`it ${cause}`);
    }
  }
  batch.context.signal.throwIfAborted();
  return found;
}

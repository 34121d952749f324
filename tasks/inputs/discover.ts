import path from 'node:path';
import { errorText, readHead } from '../../base';
import { isZip } from '../archives/zip';
import { classify, type Formats, HEAD_BYTES, isNamedLikeProfile, type Profile } from './classify';
import { type ListedFile, listFiles, type Listing } from './list-files';
import { searchZip, type ZipMember } from './search-zip';
import { isWrittenSince, type Snapshot } from './snapshot';

/** A file that holds profiles. It is `unreadable` if it should, but can't even be opened. */
export type Input = ListedFile &
  (Profile | { kind: 'zip'; members: ZipMember[] } | { kind: 'unreadable'; message: string });

export interface Skipped {
  input: string;
  entry?: string;
  reason: string;
}

export interface Search {
  paths: string[];
  /** The run's own results and symbols. */
  excluded: string[];
  /** Takes only the files that were written after it. */
  since?: Snapshot;
}

export function listCandidates({ paths, excluded, since }: Search): Listing {
  const listing = listFiles(paths, excluded);
  return since ? { ...listing, files: listing.files.filter((file) => isWrittenSince(since, file)) } : listing;
}

/** Finds the profiles among the files, and inside those that are zips, by their content. */
export async function discover(
  listing: Listing,
  formats: Formats,
  tempDir: string,
  signal: AbortSignal,
): Promise<{ inputs: Input[]; skipped: Skipped[] }> {
  const inputs: Input[] = [];
  const skipped: Skipped[] = [...listing.skipped];
  for (const listed of listing.files) {
    signal.throwIfAborted();
    const { file, name, named } = listed;
    const expected = named || isNamedLikeProfile(name);
    const skip = (reason: string): unknown => skipped.push({ input: name, reason });
    try {
      const head = readHead(file, HEAD_BYTES);
      if (isZip(head)) {
        const zip = await searchZip(file, formats, tempDir, signal);
        skipped.push(...zip.skipped.map((entry) => ({ input: name, ...entry })));
        if (zip.members.length > 0) inputs.push({ ...listed, kind: 'zip', members: zip.members });
        else if (expected && zip.skipped.length === 0) skip('it is a zip that holds no profile');
      } else {
        const content = await classify(
          { name, named, head, identify: () => formats.identify(file, path.posix.basename(name)) },
          formats,
        );
        if (content.kind === 'look-alike') skip(content.reason);
        else if (content.kind === 'profile') inputs.push({ ...listed, ...content });
      }
    } catch (error) {
      const cause = `can't be read: ${errorText(error)}`;
      const message = `${name} ${cause}. Check that the test wrote all of it, and that this user may read it.`;
      if (expected) inputs.push({ ...listed, kind: 'unreadable', message });
      else if (/\.(json|json\.gz|zip)$/.test(name)) skip(`it ${cause}`);
    }
  }
  signal.throwIfAborted();
  return { inputs, skipped };
}

export function profilesIn(input: Input): Profile[] {
  return input.kind === 'zip' ? input.members : input.kind === 'profile' ? [input] : [];
}

export const resultGoesBeside = (input: Input): boolean =>
  input.kind === 'profile' && input.result === 'beside';

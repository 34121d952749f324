import path from 'node:path';
import { errorText, readHead, realPath } from '../../base';
import {
  classify,
  type Formats,
  isNamedLikeProfile,
  MAY_HOLD_PROFILES,
  type Profile,
  type Searching,
} from './classify';
import type { Discovered, Input } from './input';
import { type ListedFile, listFiles, type Listing } from './list-files';
import { isRawCapture } from './raw-captures';
import { searchContainer } from './search-container';
import { searchZip } from './search-zip';
import { isWrittenSince, type Snapshot } from './snapshot';
import { WRAPPING_BYTES, wrappingOf } from './wrapping';

export type { Input };

export interface Search {
  paths: string[];
  /** The run's own results and symbols. */
  excluded: string[];
  /** Takes only the files that were written after it. */
  since?: Snapshot;
  /** Takes only these files. */
  only?: string[];
  /** Lets raw captures be copied to --out. */
  keepCaptures?: boolean;
}

type Candidates = Listing & Pick<Search, 'keepCaptures'>;

export function listCandidates({ paths, excluded, since, only, keepCaptures }: Search): Candidates {
  const listing = listFiles(paths, excluded);
  const wanted = only && new Set(only.map(realPath));
  const files = listing.files.filter(
    (listed) => (!since || isWrittenSince(since, listed)) && (!wanted || wanted.has(listed.file)),
  );
  return { ...listing, files, keepCaptures };
}

/** Finds the profiles among the files, and inside those that are containers, by their content. */
export async function discover(
  listing: Candidates,
  formats: Formats,
  tempDir: string,
  signal: AbortSignal,
): Promise<Discovered> {
  const found: Discovered[] = [{ inputs: [], skipped: listing.skipped }];
  for (const listed of listing.files) {
    signal.throwIfAborted();
    found.push(await search(listed, { formats, tempDir, signal }).catch((error) => unopened(listed, error)));
  }
  signal.throwIfAborted();
  const inputs = found.flatMap(({ inputs }) => inputs);
  for (const input of inputs) {
    if (listing.keepCaptures) delete input.withheld;
    else if (isRawCapture(input.name, input)) input.withheld = 'all';
  }
  return { inputs, skipped: found.flatMap(({ skipped }) => skipped) };
}

const isExpected = ({ name, named }: ListedFile): boolean => named || isNamedLikeProfile(name);

async function search(listed: ListedFile, searching: Searching): Promise<Discovered> {
  if (listed.bytePath) return searchContainer(listed, searching);
  const { file, name, named } = listed;
  const { formats } = searching;
  const head = readHead(file, WRAPPING_BYTES);
  const wrapping = wrappingOf(head, name);
  if (wrapping) return (wrapping.kind === 'zip' ? searchWholeZip : searchContainer)(listed, searching);
  const content = await classify(
    { name, named, head, identify: () => formats.identify(file, path.posix.basename(name)) },
    formats,
  );
  return {
    inputs: content.kind === 'profile' ? [{ ...listed, ...content }] : [],
    skipped: content.kind === 'look-alike' ? [{ input: name, reason: content.reason }] : [],
  };
}

/** A zip's own profiles are replaced in it. Those in the containers that it holds get results beside it. */
async function searchWholeZip(listed: ListedFile, searching: Searching): Promise<Discovered> {
  const { members, containers, captures, skipped: entries } = await searchZip(listed.file, searching);
  const held = containers.map(({ entry }) => entry);
  const { inputs, skipped }: Discovered =
    held.length > 0 ? await searchContainer(listed, searching, held) : { inputs: [], skipped: [] };
  for (const entry of entries) skipped.push({ input: listed.name, ...entry });
  const inner = inputs.filter((input) => isRawCapture(input.label!, input)).map(({ label }) => `${label}/`);
  const holders = containers.filter(({ entry }) =>
    inner.some((way) => way.startsWith(`${listed.name}/${entry.name}/`)),
  );
  const withheld = [...captures, ...holders.map(({ index }) => index)];
  if (members.length > 0)
    inputs.push({ ...listed, kind: 'zip', members, ...(withheld.length > 0 && { withheld }) });
  if (isExpected(listed) && inputs.length + skipped.length === 0) {
    skipped.push({ input: listed.name, reason: 'it is a zip that holds no profile' });
  }
  return { inputs, skipped };
}

function unopened(listed: ListedFile, error: unknown): Discovered {
  const cause = `can't be read: ${errorText(error)}`;
  if (!isExpected(listed) || listed.bytePath) {
    const mayHoldProfiles = isExpected(listed) || MAY_HOLD_PROFILES.test(listed.name);
    return { inputs: [], skipped: mayHoldProfiles ? [{ input: listed.name, reason: `it ${cause}` }] : [] };
  }
  const message = `${listed.name} ${cause}. Check that the test wrote all of it, and that this user may read it.`;
  return { inputs: [{ ...listed, kind: 'unreadable', message }], skipped: [] };
}

export function profilesIn(input: Input): Profile[] {
  return input.kind === 'zip' ? input.members : input.kind === 'profile' ? [input] : [];
}

export const resultGoesBeside = (input: Input): boolean =>
  input.kind === 'profile' && input.result === 'beside';

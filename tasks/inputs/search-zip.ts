import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { discard, errorText, isDiskFull } from '../../base';
import type { Identity } from '../../symbolicator';
import { extractZipEntry, listZip, readZipEntry, type ZipEntry } from '../archives/zip';
import {
  brokenProfile,
  type CaptureEvent,
  classify,
  type Content,
  isNamedLikeProfile,
  MAY_HOLD_PROFILES,
  type Profile,
  resultName,
  type Searching,
} from './classify';
import { isRawCapture } from './raw-captures';
import { headOf, isMacAttributes } from './unwrap';
import { WRAPPING_BYTES, wrappingOf } from './wrapping';

/** Holds the `meta` of nearly every profile, so that few entries are unpacked whole to be told. */
const START_BYTES = 256 * 1024;

/** `index` is the entry's place in the zip's list: names can repeat. */
export type ZipMember = Profile & { entry: ZipEntry; index: number };

export interface ZipContents {
  members: ZipMember[];
  /** The entries that must be unwrapped before they can be told. */
  containers: { entry: ZipEntry; index: number }[];
  skipped: { entry: string; reason: string }[];
  /** The indexes of the entries that are raw captures. */
  captures: number[];
}

/** Rejects if the zip as a whole can't be read. */
export async function searchZip(zip: string, searching: Searching): Promise<ZipContents> {
  const contents: ZipContents = { members: [], containers: [], skipped: [], captures: [] };
  const entries = await listZip(zip);
  const names = new Set(entries.map(({ name }) => name));
  for (const [index, entry] of entries.entries()) {
    searching.signal.throwIfAborted();
    if (entry.kind !== 'file' || isMacAttributes(entry.name)) continue;
    const content = await classifyEntry(entry, searching);
    const hasResult =
      content.kind === 'profile' && content.result === 'beside' && names.has(resultEntryName(entry.name));
    if (isRawCapture(entry.name, content)) contents.captures.push(index);
    if (content.kind === 'container') contents.containers.push({ entry, index });
    else if (content.kind === 'look-alike')
      contents.skipped.push({ entry: entry.name, reason: content.reason });
    else if (content.kind === 'profile' && !hasResult) contents.members.push({ ...content, entry, index });
  }
  return contents;
}

/** The name of the entry for a result that goes beside its input. */
export function resultEntryName(input: string, event?: CaptureEvent): string {
  return path.posix.join(path.posix.dirname(input), resultName(path.posix.basename(input), event));
}

async function classifyEntry(
  entry: ZipEntry,
  searching: Searching,
): Promise<Content | { kind: 'container' }> {
  const expected = isNamedLikeProfile(entry.name);
  try {
    const head = await readStart(entry, WRAPPING_BYTES);
    if (wrappingOf(head, entry.name)) return { kind: 'container' };
    const identify = (): Promise<Identity> => identifyEntry(entry, searching);
    return await classify({ name: entry.name, named: false, head, identify }, searching.formats);
  } catch (error) {
    // Unpacking it will fail again, and that becomes its finding.
    if (expected || isDiskFull(error)) return brokenProfile(entry.name.endsWith('.gz'));
    return MAY_HOLD_PROFILES.test(entry.name)
      ? { kind: 'look-alike', reason: `it can't be unpacked: ${errorText(error)}` }
      : { kind: 'other' };
  }
}

async function identifyEntry(entry: ZipEntry, { formats, tempDir, signal }: Searching): Promise<Identity> {
  const [file, name] = [path.join(tempDir, 'entry'), path.posix.basename(entry.name)];
  try {
    const start = await readStart(entry, START_BYTES);
    writeFileSync(file, start);
    const identity = formats.identify(file, name);
    if (identity.kind !== 'unreadable' || start.length === entry.size) return identity;
    await extractZipEntry(entry, file, signal);
    return formats.identify(file, name);
  } finally {
    await discard(file);
  }
}

export const readStart = (entry: ZipEntry, bytes: number): Promise<Buffer> =>
  headOf(readZipEntry(entry, bytes), bytes);

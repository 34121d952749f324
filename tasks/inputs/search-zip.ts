import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { discard, errorText, isDiskFull } from '../../base';
import type { Identity } from '../../symbolicator';
import { extractZipEntry, isZip, listZip, readZipEntry, type ZipEntry } from '../archives/zip';
import {
  brokenProfile,
  classify,
  type Content,
  type Formats,
  HEAD_BYTES,
  isNamedLikeProfile,
  type Profile,
  resultName,
} from './classify';

/** Holds the `meta` of nearly every profile, so that few entries are unpacked whole to be told. */
const START_BYTES = 256 * 1024;

/** `index` is the entry's place in the zip's list: names can repeat. */
export type ZipMember = Profile & { entry: ZipEntry; index: number };

export interface ZipContents {
  members: ZipMember[];
  skipped: { entry: string; reason: string }[];
}

/** Rejects if the zip as a whole can't be read. */
export async function searchZip(
  zip: string,
  formats: Formats,
  tempDir: string,
  signal: AbortSignal,
): Promise<ZipContents> {
  const contents: ZipContents = { members: [], skipped: [] };
  const entries = await listZip(zip);
  const names = new Set(entries.map(({ name }) => name));
  for (const [index, entry] of entries.entries()) {
    signal.throwIfAborted();
    // Finder puts a "._NAME" of attributes beside each file.
    if (entry.kind !== 'file' || entry.name.startsWith('__MACOSX/')) continue;
    const content = await classifyEntry(entry, formats, () => identifyEntry(entry, formats, tempDir, signal));
    const hasResult =
      content.kind === 'profile' && content.result === 'beside' && names.has(resultEntryName(entry.name));
    if (content.kind === 'look-alike') contents.skipped.push({ entry: entry.name, reason: content.reason });
    else if (content.kind === 'profile' && !hasResult) contents.members.push({ ...content, entry, index });
  }
  return contents;
}

/** The name of the entry for a result that goes beside its input. */
export function resultEntryName(input: string): string {
  return path.posix.join(path.posix.dirname(input), resultName(path.posix.basename(input)));
}

async function classifyEntry(
  entry: ZipEntry,
  formats: Formats,
  identify: () => Promise<Identity>,
): Promise<Content> {
  const expected = isNamedLikeProfile(entry.name);
  try {
    const head = await readStart(entry, HEAD_BYTES);
    if (isZip(head) && expected) {
      return {
        kind: 'look-alike',
        reason: "it can't be searched, as a zip inside a zip: unpack the outer one",
      };
    }
    return await classify({ name: entry.name, named: false, head, identify }, formats);
  } catch (error) {
    // Unpacking it will fail again, and that becomes its finding.
    if (expected || isDiskFull(error)) return brokenProfile(entry.name.endsWith('.gz'));
    return /\.json(\.gz)?$/.test(entry.name)
      ? { kind: 'look-alike', reason: `it can't be unpacked: ${errorText(error)}` }
      : { kind: 'other' };
  }
}

async function identifyEntry(
  entry: ZipEntry,
  formats: Formats,
  tempDir: string,
  signal: AbortSignal,
): Promise<Identity> {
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

async function readStart(entry: ZipEntry, bytes: number): Promise<Buffer> {
  let start = Buffer.alloc(0);
  for await (const chunk of readZipEntry(entry, bytes)) {
    start = Buffer.concat([start, chunk]);
    if (start.length >= bytes) break;
  }
  return start;
}

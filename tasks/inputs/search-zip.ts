import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { discard, errorText, isDiskFull } from '../../base';
import type { Identity } from '../../symbolicator';
import { extractZipEntry, isZip, listZip, readZipEntry, type ZipEntry } from '../archives/zip';
import { captureResultName } from '../perf/import';
import type { Batch } from '../pipeline/run-batch';
import { classify, type Content, HEAD_BYTES, isNamedLikeProfile, type Work } from './classify';

/** Holds the `meta` of nearly every profile, so that few entries are unpacked whole to be told. */
const START_BYTES = 256 * 1024;

/** `index` is the entry's place in the zip's list: names can repeat. */
export type ZipMember = Work & { entry: ZipEntry; index: number };

export interface ZipContents {
  members: ZipMember[];
  skipped: { entry: string; reason: string }[];
}

/** Rejects if the zip as a whole can't be read. */
export async function searchZip(zip: string, batch: Batch): Promise<ZipContents> {
  const contents: ZipContents = { members: [], skipped: [] };
  const entries = await listZip(zip);
  const names = new Set(entries.map(({ name }) => name));
  for (const [index, entry] of entries.entries()) {
    batch.context.signal.throwIfAborted();
    // Finder puts a "._NAME" of attributes beside each file.
    if (entry.kind !== 'file' || entry.name.startsWith('__MACOSX/')) continue;
    const content = await classifyEntry(entry, batch);
    const imported = content.kind === 'capture' && names.has(resultEntryName(entry.name));
    if (content.kind === 'look-alike') contents.skipped.push({ entry: entry.name, reason: content.reason });
    else if (content.kind !== 'other' && !imported) contents.members.push({ ...content, entry, index });
  }
  return contents;
}

/** The name of the entry that holds the profile made from a capture. */
export function resultEntryName(capture: string): string {
  return path.posix.join(path.posix.dirname(capture), captureResultName(path.posix.basename(capture)));
}

async function classifyEntry(entry: ZipEntry, batch: Batch): Promise<Content> {
  const expected = isNamedLikeProfile(entry.name);
  try {
    const head = await readStart(entry, HEAD_BYTES);
    if (isZip(head) && expected) {
      return {
        kind: 'look-alike',
        reason: "it can't be searched, as a zip inside a zip: unpack the outer one",
      };
    }
    return await classify({ name: entry.name, named: false }, head, () => identifyEntry(entry, batch));
  } catch (error) {
    // Unpacking it will fail again, and that becomes its finding.
    if (expected || isDiskFull(error)) return { kind: 'profile', gzip: entry.name.endsWith('.gz') };
    return /\.json(\.gz)?$/.test(entry.name)
      ? { kind: 'look-alike', reason: `it can't be unpacked: ${errorText(error)}` }
      : { kind: 'other' };
  }
}

async function identifyEntry(entry: ZipEntry, { symbolicator, tempDir, context }: Batch): Promise<Identity> {
  const file = path.join(tempDir, 'entry');
  try {
    const start = await readStart(entry, START_BYTES);
    writeFileSync(file, start);
    const identity = symbolicator.identify(file);
    if (identity.kind !== 'unreadable' || start.length === entry.size) return identity;
    await extractZipEntry(entry, file, context.signal);
    return symbolicator.identify(file);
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

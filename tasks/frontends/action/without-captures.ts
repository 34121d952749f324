// A raw capture's stack dumps hold the environment, and with it a job's secrets.
import { readHead } from '../../../base';
import { compressionOf, gunzipHead } from '../../archives/compression';
import { rewriteZip } from '../../archives/rewrite-zip';
import { isZip, listZip, readZipEntryHead, type ZipEntry } from '../../archives/zip';
import { WRAPPING_BYTES, wrappingOf } from '../../inputs/wrapping';

/** perf.data, simpleperf's trace and a jitdump, in both byte orders. */
const RAW = /^(PERFILE2|2ELIFREP|SIMPLEPERF|DTiJ|JiTD)/;

/** perf's name for a capture, or for a folder of its parts, which have no mark. */
const RAW_NAME = /(^|\/)perf[^/]*\.data(\.old)?(\/|$)/;

/** True also of an archive, since it may hold one. */
export function mayBeCapture(head: Buffer, name: string): boolean {
  const content = compressionOf(head) === 'gzip' ? gunzipHead(head) : head;
  const wrapping = wrappingOf(head, name);
  return RAW.test(content.toString('latin1', 0, 10)) || (!!wrapping && wrapping.kind !== 'text');
}

export const headOf = (file: string): Buffer => readHead(file, WRAPPING_BYTES);

/** Copies a zip without the entries that may be captures, and gives their names. Undefined if it is no whole zip. */
export async function copyZipWithoutCaptures(
  zip: string,
  target: string,
  signal: AbortSignal,
): Promise<string[] | undefined> {
  const entries = isZip(headOf(zip)) ? await listZip(zip).catch(() => undefined) : undefined;
  if (!entries) return undefined;
  const dropped = entries.flatMap((entry, index) => (isDoubtful(entry) ? { index } : []));
  await rewriteZip(zip, dropped, target, signal);
  return dropped.map(({ index }) => entries[index].name);
}

function isDoubtful(entry: ZipEntry): boolean {
  if (entry.kind !== 'file') return false;
  if (entry.refusal || RAW_NAME.test(entry.name)) return true;
  try {
    return mayBeCapture(readZipEntryHead(entry, WRAPPING_BYTES), entry.name);
  } catch {
    return true;
  }
}

// A raw capture's stack dumps hold the environment, and with it a job's secrets.
import { readHead } from '../../../base';
import { compressionOf, gunzipHead } from '../../archives/compression';
import { rewriteZip } from '../../archives/rewrite-zip';
import { isTar } from '../../archives/tar';
import { isZip, listZip, readZipEntryHead, type ZipEntry } from '../../archives/zip';

const HEAD_BYTES = 4096;
/** perf.data, simpleperf's trace and a jitdump, in both byte orders. */
const RAW = /^(PERFILE2|2ELIFREP|SIMPLEPERF|DTiJ|JiTD)/;

/** True also of an archive, since it may hold one. */
export function mayBeCapture(head: Buffer): boolean {
  const content = compressionOf(head) === 'gzip' ? gunzipHead(head) : head;
  return (
    RAW.test(content.toString('latin1', 0, 10)) ||
    isZip(content) ||
    isTar(content) ||
    !!compressionOf(content)
  );
}

export const headOf = (file: string): Buffer => readHead(file, HEAD_BYTES);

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
  try {
    return entry.kind === 'file' && (!!entry.refusal || mayBeCapture(readZipEntryHead(entry, HEAD_BYTES)));
  } catch {
    return true;
  }
}

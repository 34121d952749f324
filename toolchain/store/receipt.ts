import { lstat, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { listFiles, sha256, type FileDigests } from '../digest';

const RECEIPT_FILE = 'receipt.json';
const RECEIPT_VERSION = 1;
const NANOSECONDS = 1_000_000_000n;

/** What a slot held when it was filled. */
interface Receipt {
  tree: string;
  /** While the folder has this stamp, its files have these digests. */
  stamp?: string;
  files?: FileDigests;
}

export const writeReceipt = (dir: string, receipt: Receipt): Promise<void> =>
  writeFile(path.join(dir, RECEIPT_FILE), `${JSON.stringify({ version: RECEIPT_VERSION, ...receipt })}\n`);

export async function readReceipt(dir: string): Promise<Receipt | undefined> {
  try {
    const { version, tree, stamp, files } = JSON.parse(await readFile(path.join(dir, RECEIPT_FILE), 'utf8'));
    return version === RECEIPT_VERSION ? { tree, stamp, files } : undefined;
  } catch {
    return undefined;
  }
}

/**
 * A digest of what the file system knows of each file. It has the time of the last change, which no program
 * can set back. There is none where times are whole seconds, since a quick change could hide there.
 */
export async function stampOf(dir: string): Promise<string | undefined> {
  const lines = [];
  for (const { name } of await listFiles(dir)) {
    const { ino, size, mtimeNs, ctimeNs } = await lstat(path.join(dir, name), { bigint: true });
    if (ctimeNs % NANOSECONDS === 0n) return undefined;
    lines.push([name, ino, size, mtimeNs, ctimeNs].join(' '));
  }
  return sha256(lines.join('\n'));
}

/** Makes the next run hash the files, if the store can be written. */
export async function dropStamp(dir: string): Promise<void> {
  const receipt = await readReceipt(dir);
  if (receipt?.stamp) await writeReceipt(dir, { tree: receipt.tree }).catch(() => {});
}

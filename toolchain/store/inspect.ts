import path from 'node:path';
import { errorCode, errorText } from '../../base';
import { digestFiles, type FileDigests, treeDigest } from '../digest';
import { readReceipt, stampOf } from './receipt';
import type { Slot } from './slot';
import { upstreamTree } from './upstream';

export type SlotState =
  { state: 'absent' } | { state: 'sound'; files: FileDigests } | { state: 'damaged'; problem: string };

/**
 * Compares what is there with the pin, or else with the receipt. A `quick` look hashes nothing if no file was
 * touched since the install.
 */
export async function inspect(
  slot: Slot | { name: string; dir: string; archive?: never; upstream?: never },
  quick = false,
): Promise<SlotState> {
  const toolDir = path.join(slot.dir, slot.name);
  const receipt = await readReceipt(slot.dir);
  let expected = slot.archive?.tree ?? receipt?.tree;
  try {
    const untouched = quick && receipt?.stamp && receipt.stamp === (await stampOf(toolDir));
    const files = (untouched && receipt.files) || (await digestFiles(toolDir));
    const found = treeDigest(files);
    if (slot.upstream && !untouched) expected = await upstreamTree(slot, slot.upstream);
    if (found === expected) return { state: 'sound', files };
    const problem = expected ? `its tree digest is ${found}, not ${expected}` : 'its receipt is gone';
    return { state: 'damaged', problem };
  } catch (error) {
    const absent = ['ENOENT', 'ENOTDIR'].includes(errorCode(error)) && !receipt;
    return absent ? { state: 'absent' } : { state: 'damaged', problem: errorText(error) };
  }
}

// The store holds one slot for each pinned thing:
//   tools/samply-0.13.1-linux-x64-DIGEST/samply/         the archive's folder
//   tools/samply-0.13.1-linux-x64-DIGEST/receipt.json    what was installed
import { homedir } from 'node:os';
import path from 'node:path';
import { canonicalJson, digestFiles, sha256, treeDigest, type FileDigests } from '../digest';
import { codeOf, messageOf } from '../error';
import { archivesOf, type Archive, type Pin, type Upstream } from '../pins/schema';
import { archivePlatform, entryFile, HOST_PLATFORM, type Platform } from '../platform';
import { readReceipt, stampOf } from './receipt';

export interface Slot {
  name: string;
  pin: Pin;
  /** The name and version, for messages. */
  title: string;
  /** What the pin publishes for this machine. Without it or `upstream`, the slot holds a source build. */
  archive?: Archive;
  upstream?: Upstream;
  dir: string;
  /** The program's path below the tool's folder. */
  entry: string;
}

export type SlotState =
  { state: 'absent' } | { state: 'sound'; files: FileDigests } | { state: 'damaged'; problem: string };

export function storeDir(env: NodeJS.ProcessEnv, platform = process.platform): string {
  if (env.PROFSYM_HOME) return path.resolve(env.PROFSYM_HOME);
  if (env.MOZBUILD_STATE_PATH) return path.resolve(env.MOZBUILD_STATE_PATH, 'profsym');
  const home = (platform === 'win32' ? env.USERPROFILE : env.HOME) || homedir();
  if (platform === 'win32') return path.resolve(env.LOCALAPPDATA || `${home}/AppData/Local`, 'profsym');
  if (platform === 'darwin') return path.resolve(home, 'Library/Caches/profsym');
  return path.resolve(env.XDG_CACHE_HOME || `${home}/.cache`, 'profsym');
}

export const slotsDir = (env: NodeJS.ProcessEnv): string => path.join(storeDir(env), 'tools');

export function slotFor(name: string, pin: Pin, env: NodeJS.ProcessEnv): Slot {
  const platform = archivePlatform(pin.entry);
  const archive = archivesOf(pin).find(([published]) => published === platform)?.[1];
  const digest = archive?.sha256 ?? sha256(canonicalJson([pin.source, pin.entry]));
  const dir = slotDir(name, pin, digest, env);
  return { name, pin, title: `${name} ${pin.version}`, archive, dir, entry: entryFile(pin.entry) };
}

/** The slot of the makers' release, if one is pinned for this machine. */
export function upstreamSlot(slot: Slot, env: NodeJS.ProcessEnv): Slot | undefined {
  const { name, pin } = slot;
  const upstream = pin.upstream?.[HOST_PLATFORM as Platform];
  return upstream && { ...slot, archive: undefined, upstream, dir: slotDir(name, pin, upstream.sha256, env) };
}

const slotDir = (name: string, pin: Pin, digest: string, env: NodeJS.ProcessEnv): string =>
  path.join(slotsDir(env), `${name}-${pin.version}-${archivePlatform(pin.entry)}-${digest.slice(0, 16)}`);

export const programOf = (slot: Slot): string => path.join(slot.dir, slot.name, slot.entry);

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
    if (slot.upstream && !untouched) {
      const { upstreamTree } = await import('./upstream');
      expected = await upstreamTree(slot, slot.upstream);
    }
    if (found === expected) return { state: 'sound', files };
    const problem = expected ? `its tree digest is ${found}, not ${expected}` : 'its receipt is gone';
    return { state: 'damaged', problem };
  } catch (error) {
    const absent = ['ENOENT', 'ENOTDIR'].includes(codeOf(error)) && !receipt;
    return absent ? { state: 'absent' } : { state: 'damaged', problem: messageOf(error) };
  }
}

// The store holds one slot for each pinned thing:
//   tools/samply-0.13.1-linux-x64-DIGEST/samply/         the archive's folder
//   tools/samply-0.13.1-linux-x64-DIGEST/receipt.json    what was installed
import { homedir } from 'node:os';
import path from 'node:path';
import { canonicalJson, sha256 } from '../digest';
import { archivesOf, type Archive, type Pin, type Upstream } from '../pins/schema';
import { archivePlatform, entryFile, HOST_PLATFORM, type Platform } from '../platform';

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

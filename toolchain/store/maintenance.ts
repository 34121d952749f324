import { readdir, lstat } from 'node:fs/promises';
import path from 'node:path';
import { errorCode, removeAll } from '../../base';
import { listFiles } from '../digest';
import { isExecutable } from '../executable';
import type { PinPaths } from '../pins/paths';
import { pinOf } from '../pins/read';
import { matchingNativePin, SAMPLY, SAMPLY_WASM, wasmInUse } from '../pins/samply';
import type { Pins } from '../pins/schema';
import { isNative } from '../platform';
import { inspect } from './inspect';
import { tryLock } from './lock';
import { dropStamp } from './receipt';
import { programOf, type Slot, slotFor, slotsDir, upstreamSlot } from './slot';
import { clearStaging } from './staging';

export interface Install {
  name: string;
  dir: string;
  state: 'absent' | 'sound' | 'damaged';
  problem?: string;
}

/** A slot, its lock or its staging folder. Nothing with another name is ours. */
const SLOT_NAME = /^([\w-]+?)-\d+\.\d+\.\d+.*-[0-9a-f]{16}(?=$|\.lock$|\.tmp-)/;

async function listSlots(env: NodeJS.ProcessEnv): Promise<{ name: string; dir: string }[]> {
  const entries = await readdir(slotsDir(env)).catch((error: unknown) => {
    if (errorCode(error) !== 'ENOENT') throw error;
    return [];
  });
  const slots = new Map(
    entries
      .sort()
      .map((entry) => SLOT_NAME.exec(entry))
      .flatMap((match) => (match ? [[match[0], match[1]]] : [])),
  );
  return [...slots].map(([folder, name]) => ({ name, dir: path.join(slotsDir(env), folder) }));
}

/** Every slot that a run with these pins may use. */
async function pinnedSlots(pins: Pins, pinPaths: PinPaths, env: NodeJS.ProcessEnv): Promise<Slot[]> {
  const slots = Object.entries(pins.tools).map(([name, pin]) => slotFor(name, pin, env));
  const hasLookups = SAMPLY in pins.tools || SAMPLY_WASM in pins.tools;
  const native = hasLookups && matchingNativePin(pins, (await wasmInUse(pins, pinPaths)).pin);
  const others = [...slots.map((slot) => upstreamSlot(slot, env)), native && slotFor(SAMPLY, native, env)];
  const all = [...slots, ...others.flatMap((slot) => slot || [])];
  return all.filter((slot) => all.find(({ dir }) => dir === slot.dir) === slot);
}

/** Checks the pinned tools against the pins, and other versions against their receipts. */
export async function verifyStore(
  pins: Pins,
  { only, pinPaths }: { only: string[]; pinPaths: PinPaths },
  env: NodeJS.ProcessEnv,
): Promise<Install[]> {
  for (const name of only) pinOf(pins, name);
  const isWanted = ({ name }: { name: string }): boolean => only.length === 0 || only.includes(name);
  const installs: Install[] = [];
  const pinned = (await pinnedSlots(pins, pinPaths, env)).filter(isWanted);
  for (const name of new Set(pinned.map((slot) => slot.name))) {
    const all = await Promise.all(pinned.filter((slot) => slot.name === name).map(verifySlot));
    const present = all.filter(({ state }) => state !== 'absent');
    installs.push(...(present.length > 0 ? present : [all[0]]));
  }
  for (const slot of await listSlots(env)) {
    if (installs.some(({ dir }) => dir === slot.dir) || !isWanted(slot)) continue;
    const found = await inspect(slot);
    if (found.state !== 'absent') installs.push({ ...slot, ...found });
  }
  return installs;
}

async function verifySlot(slot: Slot): Promise<Install> {
  const found = await inspect(slot);
  if (found.state === 'damaged') await dropStamp(slot.dir);
  const lostBit = found.state === 'sound' && isNative(slot.entry) && !(await isExecutable(programOf(slot)));
  const state = lostBit ? { state: 'damaged' as const, problem: `${slot.entry} is not executable` } : found;
  return { name: slot.name, dir: slot.dir, ...state };
}

/** Removes every version that the pins don't name, and what killed installs left. An install under way stays. */
export async function pruneStore(
  pins: Pins,
  { dryRun, pinPaths }: { dryRun?: boolean; pinPaths: PinPaths },
  env: NodeJS.ProcessEnv,
): Promise<{ dir: string; bytes: number }[]> {
  const pinned = (await pinnedSlots(pins, pinPaths, env)).map(({ dir }) => dir);
  const removed = [];
  for (const { dir } of await listSlots(env)) {
    const release = await tryLock(dir);
    if (!release) continue;
    try {
      if (!dryRun) await clearStaging(dir);
      const bytes = pinned.includes(dir) ? undefined : await sizeOf(dir).catch(() => undefined);
      if (bytes === undefined) continue;
      if (!dryRun) await removeAll(dir);
      removed.push({ dir, bytes });
    } finally {
      await release();
    }
  }
  return removed;
}

async function sizeOf(dir: string): Promise<number> {
  const stats = await Promise.all((await listFiles(dir)).map(({ name }) => lstat(path.join(dir, name))));
  return stats.reduce((sum, { size }) => sum + size, 0);
}

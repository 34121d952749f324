import { readdir, lstat } from 'node:fs/promises';
import path from 'node:path';
import { listFiles } from '../digest';
import { codeOf } from '../error';
import { isExecutable, remove } from '../files';
import { pinOf } from '../pins/read';
import type { Pins } from '../pins/schema';
import { isScript } from '../platform';
import { tryLock } from './lock';
import { dropStamp } from './receipt';
import { inspect, programOf, slotFor, slotsDir } from './slot';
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
    if (codeOf(error) !== 'ENOENT') throw error;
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

/** Checks the pinned tools against the pins, and other versions against their receipts. */
export async function verifyStore(pins: Pins, only: string[], env: NodeJS.ProcessEnv): Promise<Install[]> {
  const names = only.length > 0 ? only : Object.keys(pins.tools);
  const installs: Install[] = [];
  for (const slot of names.map((name) => slotFor(name, pinOf(pins, name), env))) {
    const found = await inspect(slot);
    if (found.state === 'damaged') await dropStamp(slot.dir);
    const lostBit =
      found.state === 'sound' && !isScript(slot.entry) && !(await isExecutable(programOf(slot)));
    const state = lostBit ? { state: 'damaged' as const, problem: `${slot.entry} is not executable` } : found;
    installs.push({ name: slot.name, dir: slot.dir, ...state });
  }
  for (const slot of await listSlots(env)) {
    if (installs.some(({ dir }) => dir === slot.dir) || (only.length > 0 && !only.includes(slot.name)))
      continue;
    const found = await inspect(slot);
    if (found.state !== 'absent') installs.push({ ...slot, ...found });
  }
  return installs;
}

/** Removes every version that the pins don't name, and what killed installs left. An install under way stays. */
export async function pruneStore(
  pins: Pins,
  dryRun: boolean | undefined,
  env: NodeJS.ProcessEnv,
): Promise<{ dir: string; bytes: number }[]> {
  const pinned = Object.entries(pins.tools).map(([name, pin]) => slotFor(name, pin, env).dir);
  const removed = [];
  for (const { dir } of await listSlots(env)) {
    const release = await tryLock(dir);
    if (!release) continue;
    try {
      if (!dryRun) await clearStaging(dir);
      const bytes = pinned.includes(dir) ? undefined : await sizeOf(dir).catch(() => undefined);
      if (bytes === undefined) continue;
      if (!dryRun) await remove(dir);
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

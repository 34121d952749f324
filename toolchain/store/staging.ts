// An install is put together in a folder beside its slot, which is named for the process that fills it.
import { mkdtemp, readdir } from 'node:fs/promises';
import path from 'node:path';
import { isRunning, removeAll } from '../../base';

export const makeStaging = (slotDir: string): Promise<string> => mkdtemp(`${slotDir}.tmp-${process.pid}-`);

/** Removes what killed installs of a slot left. The caller holds its lock. */
export async function clearStaging(slotDir: string): Promise<void> {
  const parent = path.dirname(slotDir);
  const prefix = `${path.basename(slotDir)}.tmp-`;
  for (const name of await readdir(parent)) {
    if (!name.startsWith(prefix)) continue;
    const pid = parseInt(name.slice(prefix.length));
    if (pid === process.pid || !isRunning(pid)) await removeAll(path.join(parent, name));
  }
}

// An install is put together in a folder beside its slot, which is named for the process that fills it.
import { mkdtemp, readdir } from 'node:fs/promises';
import path from 'node:path';
import { codeOf } from '../error';
import { remove } from '../files';

export const makeStaging = (slotDir: string): Promise<string> => mkdtemp(`${slotDir}.tmp-${process.pid}-`);

/** Removes what killed installs of a slot left. The caller holds its lock. */
export async function clearStaging(slotDir: string): Promise<void> {
  const parent = path.dirname(slotDir);
  const prefix = `${path.basename(slotDir)}.tmp-`;
  for (const name of await readdir(parent)) {
    if (name.startsWith(prefix) && !isAnotherLiveProcess(parseInt(name.slice(prefix.length)))) {
      await remove(path.join(parent, name));
    }
  }
}

function isAnotherLiveProcess(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

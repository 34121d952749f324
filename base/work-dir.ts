import type { ChildProcess } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { UsageError } from './usage-error';
import { errorText } from './errors';
import { findLeftovers, isTemporaryName, temporaryName } from './leftovers';
import { commandLineOf } from './processes';

export interface WorkDir extends Disposable {
  path: string;
  remove(): void;
}

/** Makes a private temporary folder. First it clears those of killed runs, and ends their helpers. */
export function makeWorkDir(): WorkDir {
  const parent = path.resolve(tmpdir());
  findLeftovers(parent).forEach(clear);
  const dir = path.join(parent, temporaryName());
  try {
    mkdirSync(dir, { mode: 0o700 });
  } catch (error) {
    throw new UsageError(
      `Can't make a temporary folder in ${parent}: ${errorText(error)}. Set TMPDIR (TEMP on Windows) to a writable folder.`,
    );
  }
  const remove = (): void => {
    process.off('exit', remove);
    clear(dir);
  };
  process.on('exit', remove);
  return { path: dir, remove, [Symbol.dispose]: remove };
}

export async function withWorkDir<T>(work: (dir: string) => Promise<T>): Promise<T> {
  using dir = makeWorkDir();
  return await work(dir.path);
}

/**
 * Has `child` ended when the work folder that is or holds `dir` is cleared, even by a later run.
 * Its arguments must name something in that folder: that tells it from a later process with its id.
 */
export function recordChild(dir: string, child: ChildProcess): void {
  while (!isTemporaryName(path.basename(dir))) {
    if (dir === path.dirname(dir)) return;
    dir = path.dirname(dir);
  }
  if (child.pid === undefined) return;
  const record = path.join(dir, `${child.pid}.pid`);
  try {
    writeFileSync(record, '');
    child.once('exit', () => rmSync(record, { force: true }));
  } catch {
    // A full disk is reported by whatever needs the space.
  }
}

function clear(dir: string): void {
  try {
    for (const name of readdirSync(dir).filter((name) => /^\d+\.pid$/.test(name))) {
      const pid = parseInt(name);
      if (commandLineOf(pid).includes(path.basename(dir))) process.kill(pid, 'SIGKILL');
    }
  } catch {
    // The folder or the process has just gone.
  }
  try {
    rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
  } catch {
    // The next run tries again.
  }
}

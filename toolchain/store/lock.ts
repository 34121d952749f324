import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf } from '../error';
import type { Host } from '../host';

/** A holder touches its lock every second. One that stops doing so was killed. */
const STALE_MS = 5000;
const POLL_MS = 100;
const POLLS_BEFORE_NOTICE = 20;

type Release = () => Promise<void>;

/** Gives undefined if another process holds the lock. */
export async function tryLock(dir: string): Promise<Release | undefined> {
  const { lock } = await import('proper-lockfile');
  await mkdir(path.dirname(dir), { recursive: true });
  try {
    // The lock only saves double work. Installing is safe without it, so losing it is no error.
    const release = await lock(dir, { realpath: false, stale: STALE_MS, update: 1000, onCompromised() {} });
    return () => release().catch(() => {});
  } catch (error) {
    // ENOENT: another process cleared the same stale lock at the same moment.
    if (['ELOCKED', 'ENOENT'].includes(codeOf(error))) return undefined;
    throw error;
  }
}

/** Waits as long as the holder lives, since it may be compiling. */
export async function waitForLock(dir: string, title: string, host: Host): Promise<Release> {
  for (let polls = 0; ; polls++) {
    const release = await tryLock(dir);
    if (release) return release;
    if (polls === POLLS_BEFORE_NOTICE) host.log.info(`Waiting for another process to install ${title}.`);
    await sleep(POLL_MS, undefined, { signal: host.signal });
  }
}

// A lock only saves double work: an install is safe without it. Lock libraries take over the process's
// signals, which belong to our caller.
import { mkdir, stat, utimes } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Context, errorCode, removeAll } from '../../base';

/** A holder touches its lock every second. One that stops doing so was killed. */
const TOUCH_MS = 1000;
const STALE_MS = 5000;
const POLL_MS = 100;
const POLLS_BEFORE_NOTICE = 20;

type Release = () => Promise<void>;

/** Gives undefined if another process holds the lock. */
export async function tryLock(dir: string): Promise<Release | undefined> {
  const lock = `${dir}.lock`;
  await mkdir(path.dirname(dir), { recursive: true });
  const touched = (await stat(lock).catch(() => undefined))?.mtimeMs;
  if (touched !== undefined && Math.abs(Date.now() - touched) > STALE_MS) await removeAll(lock);
  try {
    await mkdir(lock);
  } catch (error) {
    if (errorCode(error) === 'EEXIST') return undefined;
    throw error;
  }
  const touch = (): void => void utimes(lock, new Date(), new Date()).catch(() => {});
  const timer = setInterval(touch, TOUCH_MS);
  return () => {
    clearInterval(timer);
    return removeAll(lock);
  };
}

/** Waits as long as the holder lives, since it may be compiling. */
export async function waitForLock(dir: string, title: string, context: Context): Promise<Release> {
  for (let polls = 0; ; polls++) {
    const release = await tryLock(dir);
    if (release) return release;
    if (polls === POLLS_BEFORE_NOTICE) context.log.info(`Waiting for another process to install ${title}.`);
    await sleep(POLL_MS, undefined, { signal: context.signal });
  }
}

// Temporary files and folders carry their owner in their name, so that a later run can tell
// what a killed run left from what a live one is using.
import { lstatSync, readdirSync, readlinkSync } from 'node:fs';
import { hostname } from 'node:os';
import path from 'node:path';
import { orUndefined } from './errors';
import { once } from './once';
import { isRunning } from './processes';

const TEMPORARY_NAME = /^\.?profsym-tmp1-([0-9a-z]+)-(\d+)-[0-9a-z]+$/;
const WEEK_MS = 7 * 24 * 3600 * 1000;

/** Names the space in which a process id has a meaning: containers can share folders, but not ids. */
const machineTag = once((): string => {
  // Only Linux has them.
  const namespace = orUndefined(() => readlinkSync('/proc/self/ns/pid')) ?? '';
  const text = Buffer.from(hostname() + namespace);
  return text.reduce((hash, byte) => (hash * 31 + byte) >>> 0, 0).toString(36);
});

export function temporaryName(): string {
  return `profsym-tmp1-${machineTag()}-${process.pid}-${Math.floor(Math.random() * 2 ** 48).toString(36)}`;
}

export function isTemporaryName(name: string): boolean {
  return TEMPORARY_NAME.test(name);
}

/** This user's temporary files and folders in `dir` whose run is gone. */
export function findLeftovers(dir: string): string[] {
  try {
    return readdirSync(dir)
      .filter(isTemporaryName)
      .map((name) => path.join(dir, name))
      .filter(isAbandoned);
  } catch {
    return [];
  }
}

function isAbandoned(file: string): boolean {
  const [, owner, pid] = TEMPORARY_NAME.exec(path.basename(file))!;
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (!stats || stats.isSymbolicLink() || stats.uid !== (process.getuid?.() ?? stats.uid)) return false;
  return owner === machineTag() ? !isRunning(Number(pid)) : Date.now() - stats.mtimeMs > WEEK_MS;
}
